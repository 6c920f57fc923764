import { listAt, numberAt, textAt, valueAt } from "../../foundry/data.js";
import type { Blows, Damage, Hit } from "../adapter.js";
import { facesIn, reachesDefence } from "../rolls.js";
import { amount, invoke, isSet } from "./bridge.js";
import { CARD, isAttackCard } from "./cards.js";
import { contest, manoeuvre } from "./manoeuvres.js";

const ATTACK = `${CARD}.attacks.0`;
/** What the card's Apply button holds. After a threat, its `data` is the critical's damage. */
const BUTTON = `${ATTACK}.cards.0`;

function parsed(card: ChatMessage | null, field: string): unknown {
  const json = textAt(card, `${BUTTON}.${field}`);
  return json ? JSON.parse(json) : null;
}

function partsOf(card: ChatMessage | null, critical: boolean): unknown[] {
  const parts = (critical ? null : parsed(card, "normalDamage")) ?? parsed(card, "data");
  return Array.isArray(parts) ? parts : [];
}

/** The routine behind that button, which counts DR, resistances, regeneration and being incorporeal. */
function damageTo(target: Actor.Implementation, { card, critical, extra }: Hit): Damage {
  const parts = partsOf(card, critical);
  const damageTypeUid = parts.length > 0 ? valueAt(parts[0], "damageTypeUid") : "damage-bludg";
  const result = invoke(
    game,
    "D35E.ActorDamageHelper.calculateDamageToActor",
    target,
    [...parts, { damageTypeUid, roll: { total: extra } }],
    parsed(card, "material"),
    parsed(card, "alignment"),
    amount(card, `${BUTTON}.enh`),
    isSet(card, `${CARD}.nonLethal`),
    false,
    isSet(card, `${BUTTON}.incorporeal`),
    false,
  );
  return { lethal: Math.max(0, amount(result, "damage")), nonlethal: amount(result, "nonLethalDamage") };
}

/** As the button does, it gives fortification its chance in a hundred. */
async function confirms(
  card: ChatMessage,
  target: Actor.Implementation,
  armorClass: number,
): Promise<boolean | null> {
  if (!isSet(card, `${ATTACK}.hasCritConfirm`)) return null;
  const natural = isSet(card, `${ATTACK}.natural20Crit`)
    ? 20
    : isSet(card, `${ATTACK}.fumbleCrit`)
      ? 1
      : null;
  if (!reachesDefence(amount(card, `${ATTACK}.critConfirm.total`), natural, armorClass)) return false;
  const fortification = amount(target, "system.attributes.fortification.total");
  if (fortification === 0) return true;
  const roll = await new Roll("1d100").evaluate({ allowInteractive: false });
  return (numberAt(roll, "total") ?? 0) > fortification;
}

export const blows: Blows = {
  isAttackCard,
  extraDice(card, label) {
    const name = foundry.utils.escapeHTML(label);
    const part = partsOf(card, false).find((each) => textAt(each, "damageType") === name);
    return facesIn(listAt(part, "roll.terms"));
  },
  confirms,
  damageTo,
  manoeuvre,
  contest,
};
