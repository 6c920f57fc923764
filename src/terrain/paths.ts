import type { ColumnAt } from "./columns.js";
import { FINE_STEP, shifted, stepsAlong } from "./geometry.js";
import { immersionAt } from "./landing.js";
import type { Point3 } from "./model.js";

/** A vertical line has no length in pixels, and may still cross a floor and a surface. */
const FEWEST_SAMPLES = 32;
const BISECTIONS = 40;

/** Each shore is found by bisection, because a ranged attack counts whole squares of water. */
export function shareInWater(columnAt: ColumnAt, from: Point3, to: Point3): number {
  const offset = { x: to.x - from.x, y: to.y - from.y };
  const rise = to.elevation - from.elevation;
  const isWet = (share: number): boolean =>
    immersionAt(columnAt, [shifted(from, offset, share)], from.elevation + rise * share) !== null;
  const shoreBetween = (start: number, end: number, startsWet: boolean): number => {
    for (let count = 0; count < BISECTIONS; count++) {
      const middle = (start + end) / 2;
      if (isWet(middle) === startsWet) start = middle;
      else end = middle;
    }
    return end;
  };

  const steps = Math.max(FEWEST_SAMPLES, stepsAlong(offset, FINE_STEP));
  let total = 0;
  let wet = isWet(0);
  for (let step = 1; step <= steps; step++) {
    if (isWet(step / steps) === wet) continue;
    const shore = shoreBetween((step - 1) / steps, step / steps, wet);
    total += wet ? shore : -shore;
    wet = !wet;
  }
  return wet ? total + 1 : total;
}
