import { tokenAt } from "../../../foundry/documents.js";
import { findInWindows } from "../../../foundry/windows.js";
import { recordOf } from "../state/record.js";
import type { Row } from "./facts.js";

/** A row counts until its creature leaves the water or gets a newer one. */
export function isLatest({ subject, request }: Row, card: string): boolean {
  const token = tokenAt(subject.token);
  const record = token && recordOf(token);
  return record?.card === card && record.request === request;
}

/** Cards are not drawn again when they are outdated, so their controls are switched off where they are. */
export function closeOldRows(tokens: readonly TokenDocument[]): void {
  const latest = new Map<unknown, unknown>(tokens.map((token) => [token.uuid, recordOf(token)?.card]));
  const cards = new Set<Element | null>();
  for (const row of findInWindows("[data-card=swim] [data-swimmer]:not([data-outdated])")) {
    const swimmer = row.getAttribute("data-swimmer");
    const card = row.closest<HTMLElement>("[data-message-id]");
    if (!latest.has(swimmer) || card?.dataset.messageId === latest.get(swimmer)) continue;
    // A stage of drowning can always be taken back.
    for (const control of row.querySelectorAll("[data-fd-action]:not([data-fd-action=undo])")) {
      control.setAttribute("disabled", "");
    }
    row.setAttribute("data-outdated", "");
    cards.add(card);
  }
  for (const card of cards) {
    if (card?.querySelector(".fd-swimmer:not([data-outdated])")) continue;
    for (const idle of card?.querySelectorAll(".fd-clock, .fd-corrections") ?? []) idle.remove();
  }
}
