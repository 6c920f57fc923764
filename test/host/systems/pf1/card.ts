import type { Client, Loose, Source } from "../../types.js";
import { word } from "./words.js";

function attackHtml(client: Client, attack: Loose, index: number): string {
  const escape = client.foundry.utils.escapeHTML;
  const heading = (title: string): string =>
    word(client, title) + (client.game.i18n.lang === "fr" ? "&nbsp;:" : ":");
  const line = (title: string, roll: Loose): string =>
    roll ? `<p>${heading(title)} <b>${roll.total}</b> <small>${escape(roll.formula)}</small></p>` : "";
  const damage = (title: string, type: string, { total, rolls }: Loose): string =>
    rolls.length === 0
      ? ""
      : `<p>${heading(title)} <b>${total}</b> <a class="inline-action" data-action="applyDamage" data-type="${type}"
          data-value="${total}" data-tags="${attack.nonlethal ? "nonlethal" : ""}">${word(client, "Apply")}</a>
          <small>${rolls.map((roll: Loose) => escape(roll.formula)).join(", ")}</small></p>`;
  return `<div class="chat-attack" data-index="${index}">
    ${line("Attack", attack.attack)}${damage("Damage", "normal", attack.damage)}
    ${line("Confirmation", attack.critConfirm)}${damage("Critical", "critical", attack.critDamage)}</div>`;
}

/**
 * `ActionUse#getMessageData` and templates/chat/attack-roll.hbs. The buttons hold the totals, the message's data
 * holds the rolls, and footnotes are drawn as HTML.
 */
export function cardData({ shared, item, action, actor, token }: Loose): Source {
  const { ChatMessage, foundry } = item.client;
  const { escapeHTML } = foundry.utils;
  const json = (rolls: Loose[]): Loose[] => rolls.map((roll) => roll.toJSON());
  const notes = shared.templateData.footnotes.map(({ text }: Loose) => `<span class="tag">${text}</span>`);
  return {
    type: "action",
    speaker: ChatMessage.getSpeaker({ actor, token }),
    content: `<div class="pf1 chat-card item-card">
      <h3 class="item-name">${escapeHTML(item.name)}</h3><div class="card-content"></div>
      ${shared.chatAttacks.map((attack: Loose, index: number) => attackHtml(item.client, attack, index)).join("")}
      <footer class="footnotes gm-sensitive">${notes.join(" ")}</footer></div>`,
    system: {
      actor: actor.uuid,
      item: { id: item.id },
      action: { id: action.id },
      targets: shared.targets.map((target: Loose) => target.document.uuid),
      config: { sl: shared.rollData.sl, ...(action.nonlethal && { nonlethal: true }) },
      rolls: {
        attacks: shared.chatAttacks.map(({ attack, critConfirm, damage, critDamage }: Loose) => ({
          attack: attack?.toJSON() ?? null,
          critConfirm: critConfirm?.toJSON() ?? null,
          damage: json(damage.rolls),
          critDamage: json(critDamage.rolls),
        })),
      },
    },
  };
}

/** utils/chat.mjs and `handleChatMessage` in pf1.mjs. They act on every message, a module's included. */
export function listenToChat(client: Client, message: Loose, html: HTMLElement): void {
  const { game, canvas } = client;
  const remove = (selector: string): void => html.querySelectorAll(selector).forEach((each) => each.remove());
  const speaker = client.ChatMessage.getSpeakerActor(message.speaker);
  if (!game.user.isGM && !message.isAuthor && !speaker?.testUserPermission(game.user, "OBSERVER")) {
    remove(".gm-sensitive");
  }
  if (game.settings.get("pf1", "hideChatButtons")) remove(".card-buttons");
  html.querySelector(".item-name")?.addEventListener("click", () => {
    (html.querySelector(".card-content") as HTMLElement).classList.toggle("hidden");
  });
  for (const button of html.querySelectorAll<HTMLElement>("button[data-action], a[data-action]")) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      const { action, value, tags } = button.dataset;
      if (action !== "applyDamage") return;
      for (const { actor } of canvas.tokens.controlled) {
        void actor?.applyDamage(Number(value), { asNonlethal: tags === "nonlethal" });
      }
    });
  }
}
