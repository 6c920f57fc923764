import type { SceneToken } from "../../../foundry/token-input.js";
import { terrainOf } from "../../../scene/index.js";
import { isAbove, isLevel } from "../../../terrain/index.js";
import { isStorey } from "../path/floors.js";
import { footprintAt } from "../path/measure.js";
import { isSafe, isVertical, type Gesture } from "./legs.js";

/** Key presses closer together than this are one descent. */
const MERGE_WITHIN = 800;

const descents = new Map<SceneToken, { gesture: Gesture; timer: ReturnType<typeof setTimeout> }>();

/** A sideways key press may round the elevation to the grid, which is no step up or down. */
export function withoutRounding(token: SceneToken, gesture: Gesture): Gesture {
  const { distance } = token.parent.grid;
  const [leg, another] = gesture.legs;
  if (gesture.method !== "keyboard" || !leg || another || isVertical(leg)) return gesture;
  const roundsToEnd = (elevation: number): boolean =>
    isLevel(leg.to.elevation, Math.round(elevation / distance) * distance);
  if (!roundsToEnd(leg.from.elevation)) return gesture;
  // The press before this one may have lifted it off its floor already.
  const floor = terrainOf(token.parent).floorUnder(footprintAt(token, leg.from), leg.from.elevation);
  const { elevation } = floor && roundsToEnd(floor.elevation) ? floor : leg.from;
  const from = { ...leg.from, elevation };
  return { ...gesture, origin: from, legs: [{ from, to: { ...leg.to, elevation } }] };
}

/** Hands each gesture to `conclude`: at once, or for key steps up and down, as one when they stop. */
export function mergeKeySteps(
  token: SceneToken,
  gesture: Gesture,
  conclude: (gesture: Gesture) => void,
): void {
  const open = descents.get(token);
  const [step] = gesture.legs;
  const isKeyStep = gesture.method === "keyboard" && step && isVertical(step) && !isSafe(step);
  clearTimeout(open?.timer);
  descents.delete(token);
  if (!isKeyStep || (!open && !isAbove(step.from.elevation, step.to.elevation))) {
    if (open) conclude(open.gesture);
    conclude(gesture);
    return;
  }

  const first = open?.gesture ?? gesture;
  const merged = { ...first, legs: [{ from: first.origin, to: step.to }] };
  if (isStorey(token.parent, step.to.elevation)) {
    conclude(merged);
    return;
  }
  const timer = setTimeout(() => {
    descents.delete(token);
    conclude(merged);
  }, MERGE_WITHIN);
  descents.set(token, { gesture: merged, timer });
}
