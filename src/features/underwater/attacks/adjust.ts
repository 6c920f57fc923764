import { isUnseen } from "../../../cards/index.js";
import { plural, t } from "../../../foundry/i18n.js";
import { failures } from "../../../foundry/problems.js";
import { presetName } from "../../../foundry/settings.js";
import {
  coverFromLand,
  surfaceBlocksFire,
  UNBALANCED_BONUS,
  underwaterAttack,
  type AttackStep,
  type UnderwaterAttackResult,
} from "../../../rules/index.js";
import { adapter, creatureOf, type AttackAdjustment, type ItemUse } from "../../../systems/index.js";
import { engineApplies } from "../compat.js";
import { isOn } from "../settings.js";
import { swimmerOf, UNBALANCED } from "../state/swimmer.js";
import { waterBetween } from "./line-of-fire.js";
import { isRanged, weaponOf, type Weapon } from "./weapon-form.js";

export const UNCHANGED: AttackAdjustment = { modifiers: [], halved: null, notes: [] };

export function modifiesRolls(): boolean {
  return adapter().attacks !== null && isOn("waterAttacks") && !failures().has("system");
}

/** Any distance at which water would hinder a shot, in metres. */
const FAR = 30;

/** The metres of water to each target. */
function distances({ token, targets }: ItemUse): number[] {
  return token ? targets.map((target) => waterBetween(token, target)) : [];
}

/** Null when the water has no part in this attack. With several targets, the nearest one counts. */
function ruling(use: ItemUse, weapon: Weapon): UnderwaterAttackResult | null {
  const attacker = swimmerOf(use.token);
  const intoWater = use.targets.length > 0 && use.targets.every((target) => swimmerOf(target));
  if (!attacker && !(use.token && intoWater && isRanged(weapon.kind))) return null;
  return underwaterAttack({
    preset: presetName(),
    ...weapon,
    // On land nothing hampers the attacker, and its powder is dry.
    state: attacker?.state ?? "free",
    dryPowder: weapon.dryPowder || !attacker,
    distance: distances(use).sort((a, b) => a - b)[0] ?? 0,
  });
}

export function refusalOf(use: ItemUse): UnderwaterAttackResult["refusal"] {
  const weapon = isOn("waterAttacks") ? weaponOf(use) : null;
  return (weapon && ruling(use, weapon)?.refusal) ?? null;
}

function labelOf(step: AttackStep): string {
  return step.key === "distance"
    ? plural("Underwater.Attack.Squares", step.squares)
    : t(`Underwater.Attack.Steps.${step.key}`);
}

/** The sheet cannot tell how far a shot goes with no target, or with several. */
function distanceNotes(use: ItemUse, weapon: Weapon): string[] {
  const penaltyAt = (distance: number): number =>
    underwaterAttack({ preset: presetName(), ...weapon, state: "free", distance }).attack;
  const unsure =
    use.targets.length === 0
      ? swimmerOf(use.token) !== null && penaltyAt(FAR) < penaltyAt(0)
      : new Set(distances(use).map(penaltyAt)).size > 1;
  return unsure ? [t("Underwater.Attack.NoSingleTarget")] : [];
}

function coverNotes({ token, actor, targets }: ItemUse, { kind }: Weapon): string[] {
  // The note is on the system's card, which players read.
  const swimmers = targets.flatMap((target) => (isUnseen(target) ? null : swimmerOf(target)) ?? []);
  if (!token || swimmers.length === 0 || swimmerOf(token)) return [];
  const isFree = creatureOf(actor)?.freedomOfMovement;
  return swimmers.flatMap(({ submerged }) => {
    const found = coverFromLand({ preset: presetName(), submerged });
    // Freedom of movement lifts total cover, and improved cover in melee.
    if (!found || (isFree && (submerged || !isRanged(kind)))) return [];
    return t(`Underwater.Attack.Cover.${found.cover}`, found);
  });
}

/** A fire spell from the land, at a target under the surface. */
export function isFireBlocked({ spell, token, targets }: ItemUse): boolean {
  if (!spell?.fire || !token || !isOn("waterSpells") || !surfaceBlocksFire({ preset: presetName() }))
    return false;
  return !swimmerOf(token) && targets.some((target) => !isUnseen(target) && swimmerOf(target)?.submerged);
}

export function adjustmentOf(use: ItemUse): AttackAdjustment {
  const weapon = isOn("waterAttacks") ? weaponOf(use) : null;
  if (!weapon) return UNCHANGED;
  const steps = (ruling(use, weapon)?.steps ?? []).filter(({ key }) =>
    key === "distance"
      ? !engineApplies("ranged", use)
      : !(weapon.kind === "melee" && engineApplies("melee", use)),
  );
  const modifiers = steps.map((step) => ({ label: labelOf(step), value: step.attack }));
  const notes = [...distanceNotes(use, weapon), ...coverNotes(use, weapon)];
  if (isFireBlocked(use)) notes.push(t("Underwater.Stopped.Reasons.fire"));

  const unbalanced = use.targets.filter(({ actor }) => actor && adapter().hasCondition(actor, UNBALANCED));
  if (unbalanced.length > 0 && unbalanced.length === use.targets.length) {
    modifiers.push({ label: t("Underwater.Attack.Unbalanced"), value: UNBALANCED_BONUS });
    notes.push(t("Underwater.Attack.OffGuard"));
  } else if (unbalanced.length > 0) {
    notes.push(t("Underwater.Attack.SomeUnbalanced", { bonus: UNBALANCED_BONUS }));
  }

  const isHalved = steps.some(({ damageMultiplier }) => damageMultiplier < 1);
  return { modifiers, halved: isHalved ? t("Underwater.Attack.Halved") : null, notes: [...new Set(notes)] };
}
