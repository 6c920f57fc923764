import { listAt, textAt, valueAt } from "../../foundry/data.js";
import type { Blows, Chances, Damage, Hit } from "../adapter.js";
import { facesIn, reachesDefence } from "../rolls.js";
import { amount, invoke, isSet } from "./bridge.js";
import { CARD, isAttackCard } from "./cards.js";
import { contest, manoeuvre } from "./manoeuvres.js";

const ATTACK = `${CARD}.attacks.0`;
/** What the card's Apply button holds. After a threat, its `data` is the critical's damage. */
const BUTTON = `${ATTACK}.cards.0`;

/** In a hundred, that a magic weapon passes through an incorporeal creature. */
const INCORPOREAL_MISS = 50;

function parsed(card: ChatMessage | null, field: string): unknown {
  const json = textAt(card, `${BUTTON}.${field}`);
  return json ? JSON.parse(json) : null;
}

function partsOf(card: ChatMessage | null, critical: boolean): unknown[] {
  const parts = (critical ? null : parsed(card, "normalDamage")) ?? parsed(card, "data");
  return Array.isArray(parts) ? parts : [];
}

async function drawChances(): Promise<Chances> {
  const d100 = async (): Promise<number> =>
    amount(await new Roll("1d100").evaluate({ allowInteractive: false }), "total");
  return { fortification: await d100(), incorporeal: await d100() };
}

function isFortified(target: Actor.Implementation, chances: Chances | null): boolean {
  return chances !== null && chances.fortification <= amount(target, "system.attributes.fortification.total");
}

/** The routine behind that button, which counts DR, resistances and regeneration. */
function calculate(target: Actor.Implementation, hit: Hit, touchesIncorporeal: boolean): unknown {
  const { card, critical, extra, chances } = hit;
  // Parsed for each call, as the routine adds them up in place.
  const parts = partsOf(card, critical);
  const damageTypeUid = parts.length > 0 ? valueAt(parts[0], "damageTypeUid") : "damage-bludg";
  // A GM who grants the critical hit has overruled fortification.
  const noPrecision = !critical && isFortified(target, chances);
  return invoke(
    game,
    "D35E.ActorDamageHelper.calculateDamageToActor",
    target,
    [...parts, { damageTypeUid, roll: { total: extra } }],
    parsed(card, "material"),
    parsed(card, "alignment"),
    amount(card, `${BUTTON}.enh`),
    isSet(card, `${CARD}.nonLethal`),
    noPrecision,
    touchesIncorporeal,
    false,
  );
}

/** The routine tosses its own coin for an incorporeal target at each call, so the drawn chance takes its place. */
function damageTo(target: Actor.Implementation, hit: Hit): Damage {
  let result = calculate(target, hit, isSet(hit.card, `${BUTTON}.incorporeal`));
  if (isSet(result, "incorporealRolled")) {
    const isMagic = amount(hit.card, `${BUTTON}.enh`) >= 1;
    if (!isMagic || (hit.chances?.incorporeal ?? 0) <= INCORPOREAL_MISS) return { lethal: 0, nonlethal: 0 };
    // Passing for ghost touch spares the toss, but must not get the weapon past DR/incorporeal.
    invoke(Hooks, "once", "D35E.DamageRoll.preCalculateDamage", (_actor: unknown, values: unknown) => {
      invoke(values, "bypassedDr.delete", "incorporeal");
    });
    result = calculate(target, hit, true);
  }
  return { lethal: Math.max(0, amount(result, "damage")), nonlethal: amount(result, "nonLethalDamage") };
}

function confirms(
  card: ChatMessage,
  target: Actor.Implementation,
  armorClass: number,
  chances: Chances | null,
): boolean | null {
  if (!isSet(card, `${ATTACK}.hasCritConfirm`)) return null;
  const natural = isSet(card, `${ATTACK}.natural20Crit`)
    ? 20
    : isSet(card, `${ATTACK}.fumbleCrit`)
      ? 1
      : null;
  const total = amount(card, `${ATTACK}.critConfirm.total`);
  return reachesDefence(total, natural, armorClass) && !isFortified(target, chances);
}

export const blows: Blows = {
  isAttackCard,
  extraDice(card, label) {
    const name = foundry.utils.escapeHTML(label);
    const part = partsOf(card, false).find((each) => textAt(each, "damageType") === name);
    return facesIn(listAt(part, "roll.terms"));
  },
  drawChances,
  confirms,
  damageTo,
  manoeuvre,
  contest,
};
