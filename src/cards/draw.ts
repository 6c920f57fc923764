import { t } from "../foundry/i18n.js";
import { MODULE_ID } from "../foundry/module.js";
import { findInWindows } from "../foundry/windows.js";
import { refereeOr } from "../referee/index.js";
import { outOfLine } from "./effects.js";
import { cardAt, type Card } from "./stored.js";
import { controls } from "./subject.js";
import { fill } from "./templates.js";
import { restoreView } from "./view-state.js";

const ROOTS = `.${MODULE_ID}[data-card]`;

function hasStake({ kind, facts }: Card): boolean {
  return game.user.isGM || kind.subjects(facts).some((subject) => controls(game.user, subject));
}

/** Whether damage was dealt is read from the actors, so the card cannot claim what did not happen. */
function noticeFor(card: Card): string {
  if (!hasStake(card)) return "";
  if (!refereeOr(card.message.author)) return fill("notice", { kind: "away", text: t("Referee.Away") });
  if (outOfLine(card).length === 0) return "";
  return fill("notice", { kind: "pending", text: t("Cards.Pending"), retry: true });
}

export function draw(root: HTMLElement, card: Card): void {
  root.innerHTML = fill(card.kind.kind, card.kind.view(card.facts)) + noticeFor(card);
  restoreView(root, card.id);
}

function cardOf(element: Element): Card | null {
  return cardAt(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");
}

/** The points follow the card by a moment. Only the notice goes then, and the card is not drawn again. */
export function clearSettledNotices(): void {
  for (const notice of findInWindows(`${ROOTS} [data-notice=pending]`)) {
    const card = cardOf(notice);
    if (card && outOfLine(card).length === 0) notice.remove();
  }
}

/** For when a referee comes or goes. */
export function refreshNotices(): void {
  for (const root of findInWindows(ROOTS)) {
    const card = cardOf(root);
    root.querySelector("[data-notice]")?.remove();
    if (card) root.insertAdjacentHTML("beforeend", noticeFor(card));
  }
}
