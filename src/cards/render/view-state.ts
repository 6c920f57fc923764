/** Foundry replaces a message's element at each update. This hands on what the user had opened, typed and focused. */
import { MODULE_ID } from "../../foundry/module.js";

const CARDS_KEPT = 20;

interface Touched {
  root: HTMLElement;
  focus: HTMLElement | null;
  readonly observer: MutationObserver;
}

/** By message: only the cards last touched, so nothing grows with the log. */
const touched = new Map<string, Touched>();

function keyOf(element: HTMLElement): string {
  const { fdAction, check } = element.dataset;
  const row = element.closest<HTMLElement>("[data-row]")?.dataset.row;
  return [element.tagName, element.className, row, fdAction, check].join();
}

function twinOf<Found extends HTMLElement>(old: Found, root: HTMLElement): Found | undefined {
  return [...root.querySelectorAll<Found>(old.tagName)].find((element) => keyOf(element) === keyOf(old));
}

function handOn(state: Touched, root: HTMLElement): void {
  const { root: old, focus } = state;
  for (const details of old.querySelectorAll("details")) {
    const twin = twinOf(details, root);
    if (twin) twin.open = details.open;
  }
  for (const input of old.querySelectorAll("input")) {
    const twin = twinOf(input, root);
    if (twin && input.value !== input.defaultValue) twin.value = input.value;
    twin?.setSelectionRange(input.selectionStart, input.selectionEnd);
  }
  state.root = root;
  const { activeElement, body } = root.ownerDocument;
  if (focus && activeElement === body) (twinOf(focus, root) ?? root).focus({ preventScroll: true });
}

function follow(root: HTMLElement, id: string): Touched | undefined {
  const known = touched.get(id);
  const log = root.closest("[data-message-id]")?.parentElement;
  if (known?.root === root || !log) return known;
  const state: Touched = {
    root,
    focus: null,
    // It runs before the next key press, so none is lost.
    observer: new MutationObserver(() => {
      const next = log.querySelector<HTMLElement>(`[data-message-id="${id}"] .${MODULE_ID}[data-card]`);
      if (next && !state.root.isConnected) handOn(state, next);
    }),
  };
  state.observer.observe(log, { childList: true });
  const [oldest = ""] = touched.keys();
  const dropped = known ? id : touched.size >= CARDS_KEPT ? oldest : "";
  touched.get(dropped)?.observer.disconnect();
  touched.delete(dropped);
  touched.set(id, state);
  return state;
}

export function keepView(root: HTMLElement, id: string): void {
  for (const type of ["click", "input", "change"]) root.addEventListener(type, () => follow(root, id), true);
  root.addEventListener("focusin", ({ target }) => {
    const state = follow(root, id);
    if (state) state.focus = target as HTMLElement;
  });
  // An element that is being replaced loses the focus too, and is gone a moment later.
  root.addEventListener("focusout", ({ target }) =>
    queueMicrotask(() => {
      const state = touched.get(id);
      if (state?.focus === target && root.isConnected) state.focus = null;
    }),
  );
}
