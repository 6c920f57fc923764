import { Refusal, report } from "../../foundry/problems.js";
import { pause } from "../../foundry/time.js";
import { refereeOr } from "../../referee/index.js";
import { actionNamed } from "../actions.js";
import type { Action, Facts } from "../kind.js";
import { cardAt } from "../store.js";
import { revise } from "../write.js";
import { draw } from "./draw.js";
import { forgetFocus, rememberView } from "./view-state.js";

/** Long enough for Foundry to have drawn the card again. */
const REDRAW = 200;

/** By card, row and check: a double click, or one in the log and one in the pop-up, rolls once. */
const busy = new Set<string>();

async function act(id: string, control: HTMLElement, row: string | undefined, shift: boolean): Promise<void> {
  const card = cardAt(id);
  if (!card) throw new Refusal("Cards.Gone");
  // Asked first, so that no check is rolled that the card could not record.
  if (!refereeOr(card.message.author)) throw new Refusal("Referee.Away");
  const { kind, facts } = card;
  const { fdAction: type = "", check = "" } = control.dataset;
  if (type === "retry") return revise(id, null);
  const text = control.matches("input, select") ? (control as HTMLInputElement).value : "";
  const index = row === undefined ? null : Number(row);
  async function send<Target>(action: Action<Facts, Target> | undefined, target: Target): Promise<void> {
    const value = action?.click
      ? await action.click(
          { id, facts, latest: () => cardAt(id)?.facts ?? null, row: index, check, text, shift },
          target,
        )
      : null;
    if (action?.edit && value !== undefined) await revise(id, { type, row: index, value });
  }

  const onRows = actionNamed(kind.rowActions, type);
  const target = facts.rows[index ?? -1];
  if (!onRows) return send(actionNamed(kind.cardActions, type), facts);
  if (!target) return revise(id, { type, row: null });
  const lock = type !== "undo" && kind.lock?.(target, facts);
  if (lock) throw new Refusal(lock);
  return send(onRows, target);
}

async function handle(root: HTMLElement, id: string, event: Event): Promise<void> {
  const control = (event.target as Element).closest<HTMLElement>("[data-fd-action]");
  if (!control || control.matches("input, select") !== (event.type === "change")) return;
  event.preventDefault();
  event.stopPropagation();
  const row = control.closest<HTMLElement>("[data-row]")?.dataset.row;
  const key = [id, row, control.dataset.fdAction, control.dataset.check].join();
  if (event.type === "click" && busy.has(key)) return;
  busy.add(key);
  rememberView(root, id);
  try {
    await act(id, control, row, "shiftKey" in event && event.shiftKey === true);
  } catch (error) {
    report(error);
    // A refused field goes back to the value that the card holds.
    const card = cardAt(id);
    if (card) draw(root, card);
  } finally {
    busy.delete(key);
  }
  await pause(REDRAW);
  forgetFocus(id);
}

export function listen(root: HTMLElement, id: string): void {
  for (const type of ["click", "change"])
    root.addEventListener(type, (event) => void handle(root, id, event));
}
