import { lineSegmentIntersection, orient2dFast, type Point } from "../canvas/geometry.js";
import type { Loose, Source } from "../types.js";
import { between, type Leg } from "./legs.js";

const [LEFT, RIGHT, OPEN] = [1, 2, 1];

/**
 * How far along the line the first wall stands, from 0 to 1. A one-way wall stops what starts on the
 * side that `dir` names (caewok/fvtt-elevation-ruler). Unverified: that a wall under the start never blocks.
 */
function firstWall(scene: Loose, from: Point, to: Point, levelId?: string): number {
  let first = Infinity;
  // Most walls lie outside the box round the line, which is quick to tell.
  const [left, right] = [Math.min(from.x, to.x) - 1, Math.max(from.x, to.x) + 1];
  const [top, bottom] = [Math.min(from.y, to.y) - 1, Math.max(from.y, to.y) + 1];
  for (const wall of scene.walls) {
    const { c } = wall;
    if (Math.max(c[0], c[2]) < left || Math.min(c[0], c[2]) > right) continue;
    if (Math.max(c[1], c[3]) < top || Math.min(c[1], c[3]) > bottom) continue;
    const { move, door, ds, dir } = wall;
    if (!move || (door && ds === OPEN) || !wall._isOn(levelId)) continue;
    const [a, b] = [0, 2].map((at) => ({ x: c[at], y: c[at + 1] }));
    const side = orient2dFast(a, b, from);
    if (side === 0 || dir === (side < 0 ? LEFT : RIGHT)) continue;
    first = Math.min(first, lineSegmentIntersection(from, to, a, b)?.t0 ?? Infinity);
  }
  return first;
}

/** Whether a wall stops a token whose centre goes straight from one point to the other. v14 needs the level. */
export function wallBlocks(scene: Loose, from: Point, to: Point, levelId?: string): boolean {
  if (scene.levels && !scene.levels.has(levelId)) throw new Error(`The scene has no level "${levelId}".`);
  return firstWall(scene, from, to, levelId) <= 1;
}

/**
 * A snapped leg ends on a grid space, unless its start is off the grid, even in elevation alone (#14707).
 * An early v13 left a drag against the wall (#12177), and so does the contrary profile.
 */
function endsOnGrid(token: Loose, { from, to }: Leg, method: string): boolean {
  const { contrary, options } = token._tab;
  if (!to.snapped || token.parent.grid.isGridless) return false;
  if (contrary && options.foundry < 14 && method === "dragging") return false;
  const { x, y, elevation } = token.getSnappedPosition(from);
  return Math.round(x) === from.x && Math.round(y) === from.y && Math.abs(elevation - from.elevation) < 1e-8;
}

/** The waypoints that are left of a leg which meets a wall, or null if it meets none. */
export function cutAtWall(token: Loose, leg: Leg, method: string): Source[] | null {
  const { from, to } = leg;
  const scene = token.parent;
  // Unverified: walls apply only on the scene that the mover views; on the contrary profile, on any.
  if (!scene.isView && !token._tab.contrary) return null;
  const wallBefore = (position: Source): number =>
    firstWall(scene, token.getCenterPoint(from), token.getCenterPoint(position), from.level);
  const reach = wallBefore(to);
  if (reach > 1) return null;

  const snapped = endsOnGrid(token, leg, method);
  const steps = snapped
    ? scene.grid._spacesBetween(token.getCenterPoint(from), token.getCenterPoint(to))
    : Math.hypot(to.x - from.x, to.y - from.y);
  for (let step = Math.ceil(reach * steps) - 1; step > 0; step--) {
    const place = between(leg, step / steps);
    const { x, y } = snapped ? token.getSnappedPosition(place) : place;
    const stop = { ...place, x: Math.round(x), y: Math.round(y), snapped };
    if (wallBefore(stop) > 1) return [stop];
  }
  return [];
}
