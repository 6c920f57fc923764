import type { Loose, Source } from "../../types.js";
import { ChatAttack, type Part } from "./chat-attack.js";
import { postCard, userRollMode } from "./chat.js";
import { copy } from "./config.js";
import { ask, type Answer } from "./dialog.js";

/* item/extensions/use.js. A test answers the attack dialog beforehand through `ev.answer`. */

const BOXES = {
  charge: ["charge", "Charge", 2],
  highground: ["highGround", "High Ground", 1],
  prone: ["prone", "Prone", -4],
} as const;

/** What the dialog offers: the weapon itself when it is thrown, else the first ammunition. */
export function ammunitionFor({ system, actor }: Loose): Loose {
  if (system.actionType !== "rwak") return undefined;
  if (system.thrown) return actor.items.get(system.originalWeaponId);
  return actor.items.find((item: Loose) => item.type === "loot" && item.system.subType === "ammo");
}

function postDescription(item: Loose, rollMode: string | null): Promise<void> {
  const mode = rollMode ?? userRollMode(item.client);
  return postCard(item.actor, "item-card", { name: item.name, item }, { rollMode: mode });
}

/** With no form, no ammunition is spent, no target is listed and the card is public. */
async function rollAttack(item: Loose, full: boolean, form: Answer | null, data: Source, free: boolean) {
  const { actor, client } = item;
  const extraParts: Part[] = [];
  for (const [field, [toggle, name, value]] of Object.entries(BOXES)) {
    if (!form?.[field]) continue;
    data.attackToggles = { ...data.attackToggles, [toggle]: true };
    extraParts.push({ name, value });
  }
  data.cl = data.attributes.spells?.spellbooks.primary.cl.total;

  const attacks: ChatAttack[] = [];
  // One array serves the normal and the critical damage of an attack.
  const damageParts: string[][] = [];
  if (item.hasAttack) {
    const later = full ? item.system.attackParts.map(([bonus, label]: string[]) => ({ bonus, label })) : [];
    const all = [{ bonus: 0, label: "Attack" }, ...later];
    client.Hooks.call("D35E.ItemUse.preRollAllAttacks", item, data, all, client.game.user.id);
    for (const { bonus } of all) {
      const attack = new ChatAttack(item, data);
      const shared = copy(damageParts);
      await attack.addAttack([...(bonus ? [{ name: "Bonus", value: Number(bonus) }] : []), ...extraParts]);
      if (item.hasDamage) await attack.addDamage(shared, false);
      if (item.hasDamage && attack.hasCritConfirm) await attack.addDamage(shared, true);
      attacks.push(attack);
    }
  } else {
    attacks.push(new ChatAttack(item, data));
    await attacks[0].addDamage(damageParts, false);
  }

  if (item.isCharged && !free) await item.addCharges(-1);
  const ammunition = form && ammunitionFor(item);
  if (ammunition) await ammunition.update({ "system.quantity": ammunition.system.quantity - attacks.length });
  if (item.type === "spell" || item.system.isFromSpell) await postDescription(item, form?.rollMode ?? null);
  const targets = (form?.targets ?? []).map(({ id, document }: Loose) => ({ id, name: document.name }));
  const nonLethal = Boolean(form?.nonLethal);
  const card = { name: item.name, item, attacks, targets, nonLethal, properties: [], hasProperties: false };
  await postCard(actor, "attack-roll", card, { rollMode: form?.rollMode ?? null });
  return { rolled: true, rollData: data };
}

/** With no dialog it rolls the full attack, and resolves before the roll does. */
async function useAttack(item: Loose, options: Source, free: boolean): Promise<Loose> {
  const { actor, client } = item;
  if (!actor.isOwner) return client.ui.notifications.warn("You don't have permission to control this actor.");
  const data = { ...copy(actor.getRollData()), item: copy(item.system) };
  if (options.skipDialog) return { wasRolled: true, roll: rollAttack(item, true, null, data, free) };

  const targets = [...client.game.user.targets];
  const rollMode = options.rollModeOverride ?? userRollMode(client);
  // Prone never opens ticked: `isAlreadyProne` reads an `actor` that `ItemUse` does not have.
  const ticked: Source = { nonLethal: item.system.nonLethal };
  const boxes = Object.entries({ ...BOXES, nonLethal: ["nonLethal", "Nonlethal"] }).map(
    ([name, [, label]]) =>
      `<label><input type="checkbox" name="${name}" ${ticked[name] ? "checked" : ""}> ${label}</label>`,
  );
  const buttons = {
    normal: "Single Attack",
    ...(item.system.attackParts.length > 0 && { multi: "Full Attack" }),
  };
  const answer = options.ev?.answer ?? (await ask(client, `Use: ${item.name}`, buttons, boxes.join("")));
  if (answer === null) return { wasRolled: false };
  const roll = rollAttack(item, answer.button === "multi", { ...answer, targets, rollMode }, data, free);
  await roll;
  return { wasRolled: true, roll };
}

/** The slot goes last when the spell rolls something, and first when it does not. */
async function useSpell(item: Loose, options: Source): Promise<void> {
  if (item.charges <= 0) return item.client.ui.notifications.warn("You don't have any more spell slots.");
  const cast = item.actor.items.get(options.replacementId) ?? item;
  if (cast.hasAction) {
    const result = await useAttack(cast, options, true);
    if (!result.wasRolled) return;
    await result.roll;
  }
  await item.addCharges(-1);
  if (!cast.hasAction) await postDescription(cast, options.rollModeOverride);
}

export async function use(item: Loose, given: Source, skipChargeCheck: boolean): Promise<Loose> {
  const { actor, client } = item;
  const defaults = {
    ev: null,
    skipDialog: false,
    replacementId: null,
    rollModeOverride: null,
    temporaryItem: false,
  };
  const options: Source = { ...defaults, ...given, skipChargeCheck, customUse: false };
  client.Hooks.call("D35E.ItemUse.preUseItem", item, actor, options);
  if (options.customUse) return undefined;

  if (item.type === "spell") return useSpell(item, options);
  if (item.hasAction) return useAttack(item, options, skipChargeCheck);
  if (item.type !== "full-attack") return postDescription(item, options.rollModeOverride);
  // Its attacks are not announced by `preUseItem`.
  for (const { id, count } of Object.values<Source>(item.system.attacks ?? {})) {
    for (let done = 0; actor.items.has(id) && done < (count || 1); done++) {
      const result = await useAttack(actor.items.get(id), options, skipChargeCheck);
      await result.roll;
      if (!result.wasRolled) return undefined;
    }
  }
  return undefined;
}
