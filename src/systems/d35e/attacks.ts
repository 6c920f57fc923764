import { listAt, textAt, valueAt } from "../../foundry/data.js";
import { underUserMode } from "../../foundry/roll-mode.js";
import type { AttackAdjustment, StrikeOptions } from "../adapter.js";
import { invoke, isSet, listen } from "./bridge.js";
import { addToCard, CARD, isAttackCard } from "./cards.js";
import { halvingParts, type DamagePart } from "./halve.js";
import { resultOf } from "./rolls.js";
import { cardUse, startedUse, watchers } from "./uses.js";

type Modifiers = AttackAdjustment["modifiers"];

/** Those that were ticked in the system's dialog are already counted. Being prone costs 4 only through its box. */
function strikeModifiers({ higherGround, charge, notYetProne }: StrikeOptions, data: unknown): Modifiers {
  return [
    higherGround && !isSet(data, "attackToggles.highGround") ? higherGround : [],
    charge && !isSet(data, "attackToggles.charge")
      ? { label: game.i18n.localize("D35E.Charge"), value: 2 }
      : [],
    notYetProne && isSet(data, "attackToggles.prone") ? { label: notYetProne, value: 4 } : [],
  ].flat();
}

function onAttacks(item: Item.Implementation, data: Record<string, unknown>, attacks: unknown[]): void {
  const record = startedUse(textAt(data, "uuid"), item);
  if (record === undefined) return;
  const use = record.view(item);
  const adjustments = use.attack ? watchers.map((watcher) => watcher.adjusts(use)) : [];
  const modifiers = adjustments.flatMap((adjustment) => adjustment.modifiers);
  if (record.strike) {
    attacks.splice(0, Infinity, { bonus: 0, label: game.i18n.localize("D35E.Attack") });
    modifiers.push(...strikeModifiers(record.strike.options, data));
  }

  // The system evaluates a value that is text, and draws a name as markup.
  data.featAttackBonusList = [
    ...listAt(data, "featAttackBonusList"),
    ...modifiers.map(({ label, value }) => ({ value, sourceName: foundry.utils.escapeHTML(label) })),
  ];
  record.halved = adjustments.find((adjustment) => adjustment.halved !== null)?.halved ?? null;
  record.notes = adjustments.flatMap((adjustment) => adjustment.notes);
}

/** The label under which the damage that an item is rolling now is halved. */
const halving = new WeakMap<object, string | null>();

/** The system's record of the latest strike, whose `rolls` it shows in 3D before it posts the card. */
let lastStrike: { attack: object; options: StrikeOptions } | undefined;

function beforeDamage(
  attack: { item: object },
  values: { extraParts: unknown[]; multiattack: number },
): void {
  const record = isSet(attack, "hasAttack")
    ? startedUse(textAt(attack, "rollData.uuid"), attack.item)
    : undefined;
  halving.set(attack.item, record?.halved ?? null);
  if (record?.strike === undefined) return;
  record.strike.result = resultOf(valueAt(attack, "rolls.0"));
  lastStrike = { attack, options: record.strike.options };
  const extra = record.strike.options.extraDamage;
  if (extra === null || extra.count === 0) return;
  // A new array, as the system passes the same one again for the critical damage, which replaces this one.
  const part = [`${extra.count}d${extra.faces}`, foundry.utils.escapeHTML(extra.label), "base"];
  values.extraParts = [...values.extraParts, part];
}

function afterDamage(item: object, parts: DamagePart[]): void {
  const label = halving.get(item);
  if (typeof label === "string") parts.push(...halvingParts(parts, label));
}

/** Null leaves it to the system. With no dialog that posts in public, whatever the roll mode. */
function audienceOf({ token, target, secret, withDialog }: StrikeOptions): object | null {
  if (secret || token.hidden || target.hidden)
    return { whisper: game.users.filter((user) => user.isGM).map((user) => user.id) };
  return withDialog ? null : underUserMode({});
}

function beforeCard(message: unknown): void {
  const record = isAttackCard(message) ? cardUse(message) : undefined;
  if (record === undefined) return;
  // The system runs attack notes as code, whereas it shows a card's properties as text.
  addToCard(message, record.notes);
  // A non-lethal weapon only ticks a box in the dialog, and the card reads nothing but that box.
  if (record.strike?.options.withDialog === false && isSet(record.use.item, "system.nonLethal")) {
    invoke(message, "updateSource", { [`${CARD}.nonLethal`]: true });
  }
  const audience = record.strike && audienceOf(record.strike.options);
  if (audience) invoke(message, "updateSource", audience);
}

/** Dice So Nice shows a roll to `users`, or to all if there are none. */
function beforeDice(_messageId: unknown, shown: { roll: unknown; users: unknown; blind: unknown }): void {
  if (!lastStrike || !listAt(lastStrike.attack, "rolls").includes(shown.roll)) return;
  const audience = audienceOf(lastStrike.options);
  const users = listAt(audience, "whisper");
  if (users.length > 0) Object.assign(shown, { users, blind: isSet(audience, "blind") });
}

export function setupAttacks(): void {
  listen("D35E.ItemUse.preRollAllAttacks", onAttacks);
  listen("D35E.ChatAttack.preAddDamage", beforeDamage);
  listen("D35E.ItemRolls.postRollDamage", afterDamage);
  listen("D35E.ItemRolls.postRollAlternativeDamage", afterDamage);
  listen("preCreateChatMessage", beforeCard);
  listen("diceSoNiceRollStart", beforeDice);
}
