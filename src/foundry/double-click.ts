/** The longest double click that operating systems allow by default, and how far a hand drifts in one. */
export const DOUBLE_CLICK = 500;
const DRIFT = 12;

interface Clicked {
  readonly event: MouseEvent;
  readonly control: Element;
  readonly group: string;
}

let last: Clicked | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * Whether a click is the second of a double click, which may land on whatever the first has drawn there. A key
 * press has no position, so it is one if it is in the same `group`, on the same control or on one drawn since.
 */
export function isSecondClick(event: MouseEvent, control: Element, group: string): boolean {
  const first = last;
  last = { event, control, group };
  clearTimeout(timer);
  timer = setTimeout(() => (last = null), DOUBLE_CLICK);
  // The browser's own count holds even when this tab was too busy to keep time.
  if (event.detail > 1) return true;
  if (!first) return false;
  if (event.detail === 0)
    return group === first.group && (control === first.control || !first.control.isConnected);
  return Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) <= DRIFT;
}
