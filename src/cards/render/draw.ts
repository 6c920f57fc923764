import { t } from "../../foundry/i18n.js";
import { MODULE_ID, modulePath } from "../../foundry/module.js";
import { findInWindows } from "../../foundry/windows.js";
import { refereeOr } from "../../referee/index.js";
import { buttonsFor, buttonsForAll } from "../actions.js";
import { shownName } from "../audience.js";
import { checkViews } from "../checks/view.js";
import { pendingClaims } from "../effects.js";
import { controls, isCancelled } from "../row.js";
import { cardAt, KINDS, type Card } from "../store.js";

const ROOTS = `.${MODULE_ID}[data-card]`;
const SHARED_PARTIALS = ["notice", "dice", "result", "buttons", "checks", "totals"];

const templates = new Map<string, (data: unknown) => string>();

export async function loadTemplates(): Promise<void> {
  const own = [...KINDS.values()].flatMap(({ kind, partials = [] }) => [kind, ...partials]);
  const names = [...new Set([...SHARED_PARTIALS, ...own])];
  const paths = names.map((name) => [`fd-${name}`, modulePath(`templates/cards/${name}.hbs`)] as const);
  const compiled = await foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  compiled.forEach((template, index) => templates.set(names[index] ?? "", template));
}

export function fill(name: string, data: unknown): string {
  return templates.get(name)?.(data) ?? "";
}

/** Whether damage was dealt is read from the actors, so the card cannot claim what did not happen. */
function noticeFor(card: Card): string {
  if (!game.user.isGM && !card.facts.rows.some(({ subject }) => controls(game.user, subject))) return "";
  if (!refereeOr(card.message.author)) return fill("notice", { kind: "away", text: t("Referee.Away") });
  if (pendingClaims(card).length === 0) return "";
  return fill("notice", { kind: "pending", text: t("Cards.Pending"), retry: true });
}

export function draw(root: HTMLElement, card: Card): void {
  const { kind, facts } = card;
  const rows = facts.rows.flatMap((row, index) => {
    const own = kind.rowView?.(row, facts);
    if (own === null) return [];
    const shared = {
      index,
      name: shownName(row.subject),
      cancelled: isCancelled(row),
      checks: checkViews(kind, row, facts),
    };
    return Object.assign(shared, buttonsFor(kind, kind.rowActions, row, row, facts), own);
  });
  const buttons = buttonsFor(kind, kind.cardActions, facts, null, facts);
  const view = Object.assign({ rows, forAll: buttonsForAll(kind, facts) }, buttons, kind.view(facts));
  root.innerHTML = fill(kind.kind, view) + noticeFor(card);
}

function cardOf(element: Element): Card | null {
  return cardAt(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");
}

/** The points follow the card by a moment. Only the notice goes then, and the card is not drawn again. */
export function clearSettledNotices(): void {
  for (const notice of findInWindows(`${ROOTS} [data-notice=pending]`)) {
    const card = cardOf(notice);
    if (card && pendingClaims(card).length === 0) notice.remove();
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
