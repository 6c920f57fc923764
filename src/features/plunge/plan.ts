import { isUnseen, subjectOf } from "../../cards/index.js";
import { isSameSpot, isStillAt, spotOf, type Spot } from "../../foundry/movement.js";
import { Refusal } from "../../foundry/problems.js";
import { presetName } from "../../foundry/settings.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { exceeds, tidy } from "../../measures/index.js";
import { plunge, PRESETS, type PlungeRules } from "../../rules/index.js";
import { scaleOf, showLength, withinLimit } from "../../scene/index.js";
import { adapter, creatureOf, type Creature, type Weapon } from "../../systems/index.js";
import { isAbove } from "../../terrain/index.js";
import { clockFor, isFalling, movementLeft, phaseOf, spotFor, type Row } from "../falling/index.js";
import type { Attack, Intent } from "./card/facts.js";
import { chooseDescent, squareBeside, type Approach } from "./geometry/descents.js";
import { opportunitiesOn } from "./geometry/opportunities.js";
import { stepLength } from "./geometry/space.js";

/** Who plunges at whom. */
export interface Encounter {
  readonly attacker: SceneToken;
  readonly target: SceneToken;
  /** The fall that it is part of, when a card tells of that already. */
  readonly fall: Row | null;
  /** The attack as it was declared, a turn ago. */
  readonly declared: Attack | null;
}

export interface PlungePlan {
  readonly attack: Attack;
  /** Where it starts to fall, and the metres that it goes sideways to get there. */
  readonly top: Spot;
  readonly step: number;
}

export function attackerOf({ actor, name }: TokenDocument): Creature {
  const creature = creatureOf(actor);
  if (!creature) throw new Refusal("Plunge.NoCreature", { name });
  return creature;
}

export function weaponsOf({ actor }: TokenDocument): Weapon[] {
  return (actor && adapter().attacks?.meleeWeapons(actor)) ?? [];
}

function weaponOf(attacker: SceneToken, id: string | null): Weapon | null {
  const weapon = weaponsOf(attacker).find((known) => known.id === id);
  if (id !== null && !weapon) throw new Refusal("Plunge.WeaponGone");
  return weapon ?? null;
}

export function requireSound({ attacker, target, fall }: Encounter): void {
  if (attacker === target) throw new Refusal("Plunge.Self");
  if (attacker.parent !== target.parent) throw new Refusal("Plunge.OtherScene");
  const { name } = attacker;
  const { helpless } = attackerOf(attacker);
  const { unit } = scaleOf(attacker.parent);
  if (!fall) {
    if (isFalling(attacker)) throw new Refusal("Fall.AlreadyFalling", { name });
    if (helpless) throw new Refusal("Plunge.Helpless", { name });
    return;
  }
  const spot = spotFor(fall, unit);
  if (!["air", "landed"].includes(phaseOf(fall)) || fall.trap) throw new Refusal("Plunge.TooLate");
  if (!spot || !isStillAt(attacker, spot)) throw new Refusal("Fall.HasMoved", { name });
}

/** Nothing steers in mid-air. */
function stepAllowed(
  { attacker, fall, declared }: Encounter,
  { manner }: Intent,
  { ledge }: PlungeRules,
): number {
  if (declared || fall?.stage === "air") return 0;
  if (fall || manner === "drop") return ledge;
  return Math.max(ledge, clockFor(attacker) ? movementLeft(attacker) : attackerOf(attacker).landSpeed);
}

function approachOf(encounter: Encounter, intent: Intent, rules: PlungeRules): Approach {
  const { attacker, target, fall, declared } = encounter;
  const from = fall?.path?.top ?? spotOf(attacker);
  const isHeightGiven = intent.height !== null;
  if (!isHeightGiven && !isAbove(from.elevation, spotOf(target).elevation))
    throw new Refusal("Plunge.NotAbove");
  return {
    attacker,
    target,
    from,
    step: stepAllowed(encounter, intent, rules),
    reach: intent.reach ?? weaponOf(attacker, intent.weapon)?.reach ?? attackerOf(attacker).reach,
    known: fall?.path && !declared ? { ...fall, bottom: fall.path.bottom } : null,
    isHeightGiven,
  };
}

/** Reads the whole attack from the map and the sheets. It refuses, with the cause, one that cannot be made. */
export function planPlunge(encounter: Encounter, intent: Intent): PlungePlan {
  requireSound(encounter);
  const { attacker, target, declared } = encounter;
  const rules = declared?.rules ?? PRESETS[presetName()].plunge;
  const { unit, toMetres } = scaleOf(attacker.parent);
  const approach = approachOf(encounter, intent, rules);
  const targetAt = spotOf(target);
  // A target that has moved since the attack was declared is met wherever it now is.
  const wanted = declared && !isSameSpot(declared.targetAt, targetAt) ? null : intent.ending;
  const descent = chooseDescent(approach, wanted);
  const {
    top,
    ending,
    landing: { bottom },
  } = descent;

  const below = tidy(toMetres(targetAt.elevation - bottom.elevation));
  // What stops the attacker above its target adds nothing to the blow.
  const height = intent.height ?? tidy(Math.max(0, descent.landing.height - Math.max(0, below)));
  const further = ending === "past" ? (intent.further ?? below) : below;
  if (ending === "past" && !exceeds(further, 0)) throw new Refusal("Plunge.NeedsFurther");

  const creature = attackerOf(attacker);
  const weight = intent.weight ?? creature.weight;
  const sizes = { attackerSize: creature.size, targetSize: creatureOf(target.actor)?.size ?? "medium" };
  const result = plunge({ preset: { plunge: rules }, height, weight, above: intent.above, ending, ...sizes });
  if (!result.canCharge && (intent.manoeuvre === "charge" || intent.manoeuvre === "overrun")) {
    throw new Refusal("Plunge.TooShortToCharge", { needed: showLength(result.chargeHeight, unit) });
  }

  const flight = { attacker, target, from: approach.from, bottom, ending };
  const attack: Attack = {
    row: declared?.row ?? 0,
    rules,
    intent,
    target: subjectOf(target),
    targetAt,
    weaponName: weaponOf(attacker, intent.weapon)?.name ?? null,
    height,
    weight,
    ending,
    bonus: result.attackBonus,
    extra: result.extra,
    heightNeeded: result.heightNeeded,
    steps: [...result.steps],
    landing: { ...descent.landing, height: withinLimit(tidy(height + Math.max(0, further)), unit) },
    fits: result.sharesSpace,
    aside: ending === "onTarget" ? squareBeside(approach, descent) : null,
    opportunities: opportunitiesOn(flight, (token) => token === target || !isUnseen(token)),
    stage: "pending",
    hit: null,
    secret: false,
    dice: [],
  };
  return { attack, top, step: stepLength(attacker, approach.from, top) };
}
