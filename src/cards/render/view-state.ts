/** Foundry replaces a message's element at each update. This keeps what the user had opened and focused. */
interface ViewState {
  readonly id: string;
  readonly open: readonly string[];
  readonly focus: string | null;
}

/** Only the card last touched, so nothing grows with the log. */
let last: ViewState | null = null;

function keyOf(element: HTMLElement): string {
  const { fdAction, check } = element.dataset;
  const row = element.closest<HTMLElement>("[data-row]")?.dataset.row;
  return [element.tagName, element.className, row, fdAction, check].join();
}

export function rememberView(root: HTMLElement, id: string): void {
  const focused = root.ownerDocument.activeElement as HTMLElement | null;
  last = {
    id,
    open: [...root.querySelectorAll<HTMLElement>("details[open]")].map(keyOf),
    focus: focused && root.contains(focused) ? keyOf(focused) : null,
  };
}

function refocus(root: HTMLElement, key: string): void {
  const { activeElement, body } = root.ownerDocument;
  if (!root.isConnected || activeElement !== body) return;
  const controls = [...root.querySelectorAll<HTMLElement>("[data-fd-action], summary")];
  (controls.find((control) => keyOf(control) === key) ?? root).focus({ preventScroll: true });
}

export function restoreView(root: HTMLElement, id: string): void {
  if (last?.id !== id) return;
  const { open, focus } = last;
  for (const details of root.querySelectorAll("details")) details.open ||= open.includes(keyOf(details));
  // The new element is in the page only after the hook that draws it.
  if (focus !== null) setTimeout(() => refocus(root, focus));
}

/** The user has gone elsewhere, so a later update must not pull the focus back. */
export function forgetFocus(id: string): void {
  if (last?.id === id) last = { ...last, focus: null };
}
