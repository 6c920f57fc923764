import type { Client, Loose, Source } from "../../types.js";
import { copy, sum } from "./config.js";

/** The system reads this setting on both versions, though version 14 no longer keeps it up. */
export function userRollMode(client: Client): string | null {
  return client.game.release.generation < 14 ? client.game.settings.get("core", "rollMode") : null;
}

/** templates/chat/*.html. Tooltips are drawn as markup, and properties as text on an attack's card alone. */
export function drawCard(client: Client, data: Source): string {
  const text = (value: unknown) => client.foundry.utils.escapeHTML(String(value));
  const word = (key: string) => client.game.i18n.localize(`D35E.${key}`);
  const line = (label: string, part: Source) =>
    `<details><summary>${label} <b class="dice-total">${part.total}</b></summary>${part.tooltip}</details>`;
  const apply = (attack: Source, card: Source) =>
    `<button type="button" data-action="applyDamage" data-json="${text(card.data)}"
      data-normaljson="${text(card.normalDamage ?? "")}" data-roll="${attack.attack.total}"
      data-critroll="${attack.critConfirm.total}" data-natural="${attack.natural20}"
      data-fumble="${attack.fumble}" data-touch="${data.item.vsTouchAc}">${word("Apply")}</button>`;
  const attacks = (data.attacks ?? []).map((attack: Source) =>
    [
      attack.hasAttack ? line(word("Attack"), attack.attack) : "",
      attack.hasDamage ? line(word("Damage"), attack.damage) : "",
      attack.hasCritConfirm ? line(word("CriticalConfirmation"), attack.critConfirm) : "",
      attack.hasCritConfirm && attack.hasDamage ? line(word("DamageCritical"), attack.critDamage) : "",
      `<div class="card-buttons">${attack.cards.map((card: Source) => apply(attack, card)).join("")}</div>`,
    ].join(""),
  );
  const groups = (data.hasProperties ? data.properties : []).map(
    ({ header, value }: Source) =>
      `<div class="property-group"><label>${text(header)}</label>
        ${value.map((tag: string) => `<span class="tag">${data.attacks ? text(tag) : tag}</span>`).join(" ")}</div>`,
  );
  const check = "total" in data ? line(text(data.sklName), data) : "";
  return `<div class="D35E chat-card"><h4>${text(data.name)}</h4>${check}${attacks.join("")}${groups.join("")}</div>`;
}

export function tooltip(rows: { name: string; value: unknown }[]): string {
  const cells = rows.map(({ name, value }) => `<tr><td><b>${name}</b></td><td><b>${value}</b></td></tr>`);
  return `<table>${cells.join("")}</table>`;
}

/** chat.js, `createCustomChatMessage`: the card holds no `rolls`, and an unknown mode is public. */
export async function postCard(actor: Loose, template: string, data: Source, message: Source): Promise<void> {
  const { ChatMessage, game } = actor.client;
  const { rollMode, speaker = ChatMessage.getSpeaker({ actor }) } = message;
  const gms = game.users.filter((user: Loose) => user.isGM).map((user: Loose) => user.id);
  const chatTemplateData = copy({
    ...data,
    actor: { id: actor.id, name: actor.name },
    item: data.item && {
      id: data.item.id,
      name: data.item.name,
      vsTouchAc: data.item.system.ability?.vsTouchAc,
    },
    tokenId: actor.token ? `${actor.token.parent.id}.${actor.token.id}` : null,
  });
  const whisper = { gmroll: gms, blindroll: gms, selfroll: [game.user.id] }[rollMode as string];
  // Before the message, and so before any hook on it.
  for (const roll of (data.attacks ?? []).flatMap(({ rolls }: Source) => rolls))
    await game.dice3d?.showForRoll(roll, game.user, true, whisper, rollMode === "blindroll");
  await ChatMessage.create({
    speaker,
    content: drawCard(actor.client, chatTemplateData),
    whisper: whisper ?? [],
    blind: rollMode === "blindroll",
    flags: { D35E: { template: `systems/D35E/templates/chat/${template}.html`, chatTemplateData } },
  });
}

/** source/damage-types: these too have `damageType: "energy"`. */
const OTHER_ENERGIES = ["damage-untyped-energy", "damage-healing", "damage-repair"];

/** actor/helpers/actorDamageHelper.js: physical damage is at least 1, and each energy at least 0. No resistance is modelled. */
export function damageOf(json: string): number {
  const parts: Source[] = JSON.parse(json);
  const isEnergy = (part: Source) =>
    part.damageTypeUid?.startsWith("energy") === true || OTHER_ENERGIES.includes(part.damageTypeUid);
  const total = (list: Source[]) => sum(list.map((part) => part.roll.total));
  const physical = parts.filter((part) => !isEnergy(part));
  const energies = [...new Set(parts.filter(isEnergy).map((part) => part.damageTypeUid))].map((uid) =>
    Math.max(0, total(parts.filter((part) => part.damageTypeUid === uid))),
  );
  return (physical.length > 0 ? Math.max(1, total(physical)) : 0) + sum(energies);
}

/** `applyDamage`, with its defence dialog left as it opens: the hit is decided here, against the targets. */
async function applyDamage(client: Client, button: DOMStringMap): Promise<void> {
  if (button.fumble === "true") return;
  for (const { actor } of client.game.user.targets) {
    const { hp, ac } = actor.system.attributes;
    const needed = ac[button.touch === "true" ? "touch" : "normal"].total;
    const roll = Number(button.roll);
    if (!actor.isOwner || (roll < needed && roll !== -1337 && button.natural !== "true")) continue;
    const damage = damageOf((Number(button.critroll) < needed && button.normaljson) || (button.json ?? "[]"));
    const absorbed = Math.min(hp.temp ?? 0, damage);
    await actor.update({
      "system.attributes.hp.nonlethal": hp.nonlethal ?? 0,
      "system.attributes.hp.temp": (hp.temp ?? 0) - absorbed,
      "system.attributes.hp.value": Math.max(-100, hp.value - damage + absorbed),
    });
  }
}

/** actor/chat/chatListener.js and item/chat/chatListener.js listen to the whole log, other cards included. */
export function listenToChat(client: Client, log: HTMLElement): void {
  log.addEventListener("click", (event) => {
    const target = event.target as HTMLElement;
    const caught = target.closest<HTMLElement>(
      "button[data-action], .card-buttons button, .item-name, img[data-target]",
    );
    if (!caught?.closest("[data-message-id]")) return;
    event.preventDefault();
    if (!caught.closest(".chat-card")) throw new TypeError("D35E took a click on another package's card.");
    if (caught.dataset.action === "applyDamage") void applyDamage(client, caught.dataset);
  });
}
