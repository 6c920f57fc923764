import { tokenAt } from "../../../foundry/documents.js";
import { findInWindows } from "../../../foundry/windows.js";
import { recordOf } from "../state/record.js";
import type { Row } from "./facts.js";

/** A row counts until its creature leaves the water or gets a newer card. */
export function isLatest({ subject }: Row, card: string): boolean {
  const token = tokenAt(subject.token);
  return token !== null && recordOf(token)?.card === card;
}

/** Cards are not drawn again when they are outdated, so their controls are switched off where they are. */
export function closeOldRows(token: TokenDocument): void {
  const latest = recordOf(token)?.card;
  for (const row of findInWindows(`[data-card=swim] [data-swimmer="${token.uuid}"]`)) {
    if (row.closest<HTMLElement>("[data-message-id]")?.dataset.messageId === latest) continue;
    // A stage of drowning can always be taken back.
    for (const control of row.querySelectorAll("[data-fd-action]:not([data-fd-action=undo])")) {
      control.setAttribute("disabled", "");
    }
    row.setAttribute("data-outdated", "");
    const card = row.closest("[data-card]");
    if (!card?.querySelector(".fd-swimmer:not([data-outdated])")) {
      for (const idle of card?.querySelectorAll("[data-fd-action=nextRound], .fd-corrections") ?? [])
        idle.remove();
    }
  }
}
