import { isSecondClick } from "../../foundry/double-click.js";
import { Refusal, report } from "../../foundry/problems.js";
import { refereeOr } from "../../referee/index.js";
import { actionNamed, lockOn } from "../actions.js";
import type { Action, Facts } from "../kind.js";
import { cardAt } from "../store.js";
import { revise } from "../write.js";

/** By card, row and control: a click that is still at work, over a slow line, is not made again. */
const busy = new Set<string>();

type Field = HTMLInputElement | HTMLSelectElement;

function rowOf(control: HTMLElement): string | undefined {
  return control.closest<HTMLElement>("[data-row]")?.dataset.row;
}

async function act(id: string, control: HTMLElement, text: string, shift = false): Promise<void> {
  const card = cardAt(id);
  if (!card) throw new Refusal("Cards.Gone");
  // Asked first, so that no check is rolled that the card could not record.
  if (!refereeOr(card.message.author)) throw new Refusal("Referee.Away");
  const { kind, facts } = card;
  const { fdAction: type = "", check = "" } = control.dataset;
  if (type === "retry") return revise(id, null);
  const row = rowOf(control);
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
  const lock = lockOn(kind, type, target, facts);
  if (lock) throw new Refusal(lock);
  return send(onRows, target);
}

async function onClick(id: string, event: MouseEvent): Promise<void> {
  const control = (event.target as Element).closest<HTMLElement>("[data-fd-action]:not(input, select)");
  if (!control) return;
  event.preventDefault();
  event.stopPropagation();
  const key = [id, rowOf(control), control.dataset.fdAction, control.dataset.check].join();
  if (isSecondClick(event, control, [id, rowOf(control)].join()) || busy.has(key)) return;
  busy.add(key);
  await act(id, control, "", event.shiftKey).catch(report);
  busy.delete(key);
}

/** Saves a field. `released` waits for a button that is being clicked, which a redraw would take from under it. */
async function save(id: string, field: Field, released: Promise<unknown> | null): Promise<void> {
  // A browser also reports a change when a half-typed field is replaced, and that field is gone a moment later.
  const wasShown = field.isConnected;
  await Promise.resolve();
  const isText = "defaultValue" in field;
  const { value } = field;
  const before = isText ? field.defaultValue : field.querySelector<HTMLOptionElement>("[selected]")?.value;
  if (wasShown !== field.isConnected || (isText && value === before)) return;
  if (isText) field.defaultValue = value;
  try {
    await released;
    await act(id, field, value);
  } catch (error) {
    report(error);
    // A refused field goes back to the value that the card holds.
    if (isText) field.defaultValue = before ?? "";
    field.value = before ?? "";
  }
}

export function listen(root: HTMLElement, id: string): void {
  let released: Promise<unknown> | null = null;
  root.addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest("button, summary")) return;
    const ends = ["pointerup", "pointercancel"].map(
      (type) =>
        new Promise((resolve) =>
          root.ownerDocument.addEventListener(type, resolve, { once: true, capture: true }),
        ),
    );
    released = Promise.race(ends).then(() => (released = null));
  });
  root.addEventListener("click", (event) => void onClick(id, event));
  // Text that was handed on from an earlier drawing fires no change of its own.
  for (const type of ["change", "focusout", "keydown"]) {
    root.addEventListener(type, (event) => {
      const field = event.target as Field;
      if (
        !field.matches(
          type === "change" ? "input[data-fd-action], select[data-fd-action]" : "input[data-fd-action]",
        )
      )
        return;
      if (type === "change") event.stopPropagation();
      if (type !== "keydown" || (event as KeyboardEvent).key === "Enter") void save(id, field, released);
    });
  }
}
