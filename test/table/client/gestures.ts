import { DEMO_ROW } from "../../../src/features/setup/welcome/demo-terrain.js";
import { drag, keyStep, undoMove } from "../../host/movement/gestures.js";
import type { Loose } from "../../host/types.js";
import { h, isDrag } from "../dom.js";
import { placeAt } from "./pawn.js";
import { attempt, lengthText, type Seat } from "./seat.js";
import { levelAt, shareOf, type Section } from "./section.js";

const STEPS: Record<string, object> = {
  ArrowLeft: { dx: -1 },
  ArrowRight: { dx: 1 },
  ArrowUp: { dz: 1 },
  ArrowDown: { dz: -1 },
  e: { dz: 1 },
  q: { dz: -1 },
};

export interface Stage {
  readonly element: HTMLElement;
  section: Section;
}

/** The square that a drag has reached. A token dropped into rock stands on top of it. */
function squareAt(
  { element, section }: Stage,
  token: Loose,
  start: PointerEvent,
  now: PointerEvent,
): number[] {
  const { width, height } = element.getBoundingClientRect();
  const { size, distance } = token.parent.grid;
  const count = section.columns.length;
  const from = Math.min(token._source.x / size, count - token.width);
  const asked = Math.round(from + ((now.clientX - start.clientX) / width) * count);
  const column = Math.max(0, Math.min(asked, count - token.width));
  const level = token._source.elevation / distance;
  const rise = (start.clientY - now.clientY) / height;
  // A hand that drifts a little still walks on the level.
  const wanted = Math.abs(rise) < shareOf(0.8) - shareOf(0) ? level : levelAt(shareOf(level) + rise);
  return [column, Math.max(wanted, section.columns[column].ground)];
}

function followDrag(seat: Seat, stage: Stage, pawn: HTMLElement, token: Loose, start: PointerEvent): void {
  const { size, distance } = token.parent.grid;
  const ghost = h("div.pawn.ghost", { style: `--squares:${token.width}` });
  const listeners = new AbortController();
  const listen = (type: string, listener: (event: Loose) => void): void =>
    pawn.addEventListener(type, listener, { signal: listeners.signal });
  pawn.setPointerCapture(start.pointerId);
  listen("pointermove", (now: PointerEvent) => {
    if (!ghost.isConnected && !isDrag(start, now)) return;
    const [column, level] = squareAt(stage, token, start, now);
    seat.client.canvas.tokens.hud.close();
    placeAt(ghost, column, level);
    ghost.replaceChildren(h("span.height", {}, lengthText(seat, level * distance)));
    stage.element.append(ghost);
  });
  listen("pointerup", (now: PointerEvent) => {
    if (!ghost.isConnected) return;
    const [column, level] = squareAt(stage, token, start, now);
    void attempt(seat, () =>
      drag(token, { x: column * size, y: DEMO_ROW * size, elevation: level * distance }),
    );
  });
  listen("lostpointercapture", () => {
    ghost.remove();
    listeners.abort();
  });
}

/** A new target replaces the others, unless Shift is held. */
export function toggleTarget({ object }: Loose, { shiftKey = false } = {}): void {
  object.setTarget(!object.isTargeted, { releaseOthers: !shiftKey && !object.isTargeted });
}

function pressKey(seat: Seat, token: Loose, event: KeyboardEvent): void {
  const { tokens } = seat.client.canvas;
  const step = STEPS[event.key];
  if (event.key.toLowerCase() === "t") toggleTarget(token, event);
  else if (event.key === "z" && event.ctrlKey)
    for (const { document } of tokens.controlled) void attempt(seat, () => undoMove(document));
  else if (step)
    for (const { document } of tokens.controlled) void attempt(seat, () => keyStep(document, step));
  else return;
  event.preventDefault();
}

/** A token of one's own is selected, dragged and has a HUD. Any other is targeted by a click. */
export function bindPawn(seat: Seat, stage: Stage, pawn: HTMLElement, token: Loose): void {
  const select = ({ shiftKey }: MouseEvent): void => {
    if (token.isOwner) token.object.control({ releaseOthers: !shiftKey });
    else toggleTarget(token, { shiftKey });
  };
  pawn.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    select(event);
    if (token.isOwner) followDrag(seat, stage, pawn, token, event);
  });
  pawn.addEventListener("click", (event) => event.detail === 0 && select(event));
  // Keys go to the token under the pointer, unless the user is filling in a form.
  pawn.addEventListener("pointerenter", () => {
    if (!pawn.ownerDocument.activeElement?.closest("input, textarea, dialog, form"))
      pawn.focus({ preventScroll: true });
  });
  pawn.addEventListener("keydown", (event) => pressKey(seat, token, event));
  pawn.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!token.isOwner) return toggleTarget(token, event);
    token.object.control({ releaseOthers: !token.object.controlled });
    void attempt(seat, () => seat.client.canvas.tokens.hud.bind(token.object));
  });
}
