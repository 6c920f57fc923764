/** Gaps and run-ups, as the map shows them. No actor is read here. */
import {
  isSameSpot,
  isSameSquare,
  isTeleport,
  OWN_ACTION,
  spotOf,
  type Spot,
} from "../../foundry/movement.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { atLeast, tidy } from "../../measures/index.js";
import { centreOf, isWalledOff, levelFor, positionOf, scaleOf, terrainOf } from "../../scene/index.js";
import { isAbove, isLevel } from "../../terrain/index.js";
import {
  fallRules,
  footprintAt,
  squaresAlong,
  standsOnFloor,
  straightLegs,
  type Move,
} from "../falling/index.js";

/** An edge is looked for this many times in each square, and then to the pixel. */
const LOOKS = 4;
const BISECTIONS = 8;

/** In squares: how far from a gap the macro finds it, and the longest run-up and the widest gap that it measures. */
const NEAREST = 4;
const LONGEST_RUN = 8;
const WIDEST = 12;

export interface Gap {
  /** The last square before it, and the first after it, each on its floor. */
  readonly edge: Spot;
  readonly far: Spot;
  /** Where the leap ends, which may be further on. */
  readonly end: Spot;
  /** Over the gap, at the height of the take-off: its middle square, and its last. */
  readonly middle: Spot;
  readonly last: Spot;
  /** In metres. */
  readonly distance: number;
  readonly runUp: number;
}

function onFloor(token: SceneToken, spot: Spot): Spot | null {
  const floor = terrainOf(token.parent).floorUnder(footprintAt(token, spot), spot.elevation);
  if (!floor) return null;
  const level = isLevel(floor.elevation, spot.elevation)
    ? undefined
    : levelFor(token, floor, floor.elevation);
  return { ...spot, elevation: floor.elevation, ...(level !== undefined && { level }) };
}

function pixelsBetween(a: Spot, b: Spot): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

/** To the nearest 10 cm, of which a foot has three. */
function rounded(token: SceneToken, pixels: number): number {
  return tidy(Math.round(scaleOf(token.parent).pixelsToMetres(pixels) * 10) / 10);
}

/** From edge to edge, along the line of the token's centre. */
function widthOf(token: SceneToken, edge: Spot, far: Spot): number {
  const terrain = terrainOf(token.parent);
  const length = pixelsBetween(edge, far);
  const lowest = Math.min(edge.elevation, far.elevation);
  const centre = centreOf(token, { ...positionOf(token), x: edge.x, y: edge.y });
  const isOpen = (pixels: number): boolean => {
    const share = pixels / length;
    const point = { x: centre.x + (far.x - edge.x) * share, y: centre.y + (far.y - edge.y) * share };
    return isAbove(lowest, terrain.floorUnder([point], edge.elevation)?.elevation ?? lowest);
  };
  // A large token stands with its centre over the gap already.
  const overhang =
    ((Math.max(token._source.width, token._source.height, 1) - 1) * token.parent.grid.size) / 2;
  const step = token.parent.grid.size / LOOKS;
  const looks = Array.from(
    { length: Math.ceil((length + 2 * overhang) / step) + 1 },
    (_, index) => index * step - overhang,
  );
  const open = looks.filter(isOpen);
  const rim = (inside: number, outside: number): number => {
    for (let count = 0; count < BISECTIONS; count++) {
      const middle = (inside + outside) / 2;
      if (isOpen(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  const [first, last] = [open[0], open.at(-1)];
  if (first === undefined || last === undefined) return rounded(token, length);
  return rounded(token, rim(last, last + step) - rim(first, first - step));
}

/** The first gap on a straight line of squares at the height of the take-off, from `index` on. */
function gapAmong(token: SceneToken, squares: readonly Spot[], index: number): Gap | null {
  const floors = squares.map((square) => onFloor(token, square));
  const heightAt = (place: number): number => floors[place]?.elevation ?? -Infinity;
  const takeOff = squares[0]?.elevation ?? 0;
  const first = floors.findIndex((_, place) => place > index && isAbove(takeOff, heightAt(place)));
  if (first < 0) return null;
  const landing = Math.min(takeOff, heightAt(floors.length - 1));
  const beyond = floors.findIndex((_, place) => place >= first && !isAbove(landing, heightAt(place)));
  const [edge, far, last] = [floors[first - 1], floors[beyond], squares[beyond - 1]];
  const middle = squares[Math.floor((first + beyond - 1) / 2)];
  if (
    beyond <= first ||
    !edge ||
    !far ||
    !last ||
    !middle ||
    !standsOnFloor(token, squares[first - 1] ?? edge)
  )
    return null;
  // A wall that high is climbed, and water is no floor.
  const isTooHigh = atLeast(scaleOf(token.parent).toMetres(far.elevation - takeOff), fallRules().step);
  if (isTooHigh || terrainOf(token.parent).landingUnder(footprintAt(token, far), takeOff)?.water) return null;

  const after = floors.findIndex((_, place) => place > beyond && !isLevel(heightAt(place), far.elevation));
  const before = floors.findLastIndex((_, place) => place < first && !isLevel(heightAt(place), takeOff));
  const runUp = rounded(token, pixelsBetween(squares[before + 1] ?? edge, edge));
  const end = floors.at(after < 0 ? -1 : after - 1) ?? far;
  return { edge, far, end, middle, last, runUp, distance: widthOf(token, edge, far) };
}

/** In combat, a run that came before this move in the same turn is part of it. */
function withRun(token: SceneToken, move: Move): Move {
  const history = token.movementHistory;
  const start = history.findLastIndex((spot) => isSameSpot(spot, move.origin));
  const put = history.findLastIndex(
    ({ action }, index) => index <= start && (action === OWN_ACTION || isTeleport(action)),
  );
  const [origin, ...run] = history
    .slice(Math.max(0, put), start + 1)
    .map(({ x, y }) => ({ ...move.origin, x, y, action: "walk" }));
  return origin
    ? { origin: { ...move.origin, x: origin.x, y: origin.y }, corners: [...run, ...move.corners] }
    : move;
}

/** The first gap that a move jumps over. A drag of any other action is never a leap. */
export function gapOfMove(token: SceneToken, given: Move): Gap | null {
  const jumps = given.corners.some(({ action }) => action === "jump");
  if (!jumps || terrainOf(token.parent).isBare) return null;
  const { origin, corners } = withRun(token, given);
  const points = [origin, ...corners];
  for (const [index, corner] of corners.entries()) {
    const from = points[index];
    if (!from || corner.action !== "jump" || corners[index - 1]?.action === "jump") continue;
    const stop = corners.findIndex(({ action }, place) => place > index && action !== "jump");
    const level = { ...origin, elevation: from.elevation };
    const run = straightLegs({ origin: level, corners: corners.slice(0, index) });
    const legs = straightLegs({ origin: level, corners: corners.slice(0, stop < 0 ? undefined : stop) });
    for (const [place, { from: start, to }] of legs.entries()) {
      if (place < run.length - 1) continue;
      const squares = [start, ...squaresAlong(token, { origin: start, corners: [to] })].map(({ x, y }) => ({
        ...level,
        x,
        y,
      }));
      // What was walked before the jump began is a run-up, and no leap.
      const walked = place < run.length ? pixelsBetween(start, from) - token.parent.grid.size / 2 : 0;
      const gap = gapAmong(
        token,
        squares,
        squares.findLastIndex((square) => pixelsBetween(start, square) <= Math.max(0, walked)),
      );
      if (gap) return gap;
    }
  }
  return null;
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** For the macro: the nearest gap straight ahead that has a floor beyond it. Its run-up is the room that there is. */
export function gapNearby(token: SceneToken): Gap | null {
  const start = spotOf(token);
  if (terrainOf(token.parent).isBare || !standsOnFloor(token, start)) return null;
  const { size } = token.parent.grid;
  const gaps = SIDES.flatMap(([across, down]): Gap[] => {
    const at = (count: number): Spot => ({
      ...start,
      x: start.x + across * size * count,
      y: start.y + down * size * count,
    });
    const isFloor = (count: number): boolean =>
      standsOnFloor(token, at(count)) && !isWalledOff(token, start, at(count));
    let [back, ahead] = [0, 0];
    while (back > -LONGEST_RUN && isFloor(back - 1)) back--;
    while (ahead < NEAREST && isFloor(ahead + 1)) ahead++;
    for (let width = 1; width <= WIDEST && !isFloor(ahead + 1); width++) {
      const line = Array.from({ length: ahead + width + 2 - back }, (_, index) => at(back + index));
      const gap = gapAmong(token, line, -back);
      if (gap) return isSameSquare(gap.edge, at(ahead)) && !isWalledOff(token, start, gap.far) ? [gap] : [];
    }
    return [];
  });
  return (
    gaps.sort(
      (a, b) => pixelsBetween(start, a.edge) - pixelsBetween(start, b.edge) || a.distance - b.distance,
    )[0] ?? null
  );
}
