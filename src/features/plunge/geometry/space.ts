import { isUnseen } from "../../../cards/index.js";
import { spotOf, type Spot } from "../../../foundry/movement.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { exceeds } from "../../../measures/index.js";
import {
  boxOf,
  centreOf,
  isWalledOff,
  overlaps,
  positionOf,
  scaleOf,
  snapped,
  type Scale,
  type TokenBox,
} from "../../../scene/index.js";
import { isAbove, type Box, type Point } from "../../../terrain/index.js";

type Grid = Scene["grid"];

/** What a creature occupies: its squares in pixels, and as much again in height, in metres. */
export interface Space {
  readonly box: TokenBox;
  readonly low: number;
  readonly high: number;
  readonly scale: Scale;
  readonly grid: Grid;
}

export function spaceOf(token: SceneToken, { x, y, elevation }: Spot = spotOf(token)): Space {
  const scale = scaleOf(token.parent);
  const position = { ...positionOf(token), x, y };
  const low = scale.toMetres(elevation);
  const high = low + Math.max(1, position.width) * scale.square;
  return { box: boxOf(token, position), low, high, scale, grid: token.parent.grid };
}

function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** In squares or hexes. Off a square grid's lines, and with no grid, it may be a fraction. */
function squaresBetween({ box: a, grid }: Space, { box: b }: Space): number {
  if (!a.parts || !b.parts) {
    return Math.max(0, a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) / grid.size;
  }
  const theirs = b.parts.map(middleOf);
  const nearest = (from: Point): number =>
    Math.min(...theirs.map((to) => grid.measurePath([from, to], {}).spaces));
  return Math.max(0, Math.min(...a.parts.map(middleOf).map(nearest)) - 1);
}

/** In metres, by whole squares; 0 for neighbours. */
export function gapAcross(a: Space, b: Space): number {
  const squares = squaresBetween(a, b);
  // A half rounds down on a grid, or a creature astride its lines would have no neighbouring square.
  return (a.grid.isGridless ? Math.round(squares) : Math.max(0, Math.ceil(squares - 0.5))) * a.scale.square;
}

/** Beside a creature that is off the grid, the first clear square may be almost a square away. */
export function adjoins(a: Space, b: Space): boolean {
  return !overlaps(a.box, b.box) && (a.grid.isGridless ? gapAcross(a, b) === 0 : squaresBetween(a, b) < 1);
}

function gapUp(a: Space, b: Space): number {
  return Math.max(a.low - b.high, b.low - a.high);
}

export function reachesAcross(a: Space, b: Space, reach: number): boolean {
  return overlaps(a.box, b.box) || exceeds(reach, gapAcross(a, b));
}

export function reaches(a: Space, b: Space, reach: number): boolean {
  return reachesAcross(a, b, reach) && exceeds(reach, gapUp(a, b));
}

export function othersThan(...tokens: [SceneToken, ...SceneToken[]]): SceneToken[] {
  return (tokens[0].parent.tokens.contents as SceneToken[]).filter((other) => !tokens.includes(other));
}

export function isTaken(space: Space, by: readonly SceneToken[]): boolean {
  return by.some((token) => !isUnseen(token) && reaches(space, spaceOf(token), 0));
}

/** Whether a wall parts the target from an attacker that comes down to `bottom`, at the height of the blow. */
export function isBehindWall(target: SceneToken, attacker: SceneToken, bottom: Spot): boolean {
  const theirs = spotOf(target);
  const from = isAbove(bottom.elevation, theirs.elevation) ? bottom : { ...theirs, x: bottom.x, y: bottom.y };
  const [start, end] = [
    centreOf(attacker, { ...positionOf(attacker), x: from.x, y: from.y }),
    centreOf(target),
  ];
  return isWalledOff(attacker, from, { ...from, x: from.x + end.x - start.x, y: from.y + end.y - start.y });
}

/** A shift is counted from the middle of a hex, because a large token's centre may lie between hexes. */
function hexesIn(grid: Grid, { x, y }: Point): number {
  const start = grid.getCenterPoint({ i: 0, j: 0 });
  return grid.measurePath([start, { x: start.x + x, y: start.y + y }], {}).spaces;
}

/** The metres that a step sideways costs. Getting onto the grid is free. */
export function stepLength(token: SceneToken, from: Spot, to: Spot): number {
  const { grid } = token.parent;
  const { square, pixelsToMetres } = scaleOf(token.parent);
  const [start, end] = [snapped(token, from), snapped(token, to)];
  const shift = { x: end.x - start.x, y: end.y - start.y };
  return grid.isHexagonal
    ? hexesIn(grid, shift) * square
    : pixelsToMetres(Math.max(Math.abs(shift.x), Math.abs(shift.y)));
}

/** In pixels, from a square or a hex to each one up to this many away. */
function shiftsWithin(grid: Grid, squares: number): Point[] {
  const steps = Array.from({ length: 2 * squares + 1 }, (_, index) => index - squares);
  const offsets = steps.flatMap((i) => steps.map((j) => ({ i, j })));
  if (!grid.isHexagonal) return offsets.map(({ i, j }) => ({ x: j * grid.size, y: i * grid.size }));
  const start = grid.getCenterPoint({ i: squares, j: squares });
  return offsets
    .map(({ i, j }) => grid.getCenterPoint({ i: squares + i, j: squares + j }))
    .map(({ x, y }) => ({ x: x - start.x, y: y - start.y }))
    .filter((shift) => hexesIn(grid, shift) <= squares);
}

/** The snapped spots on the scene up to this many squares away, nearest first, then those nearest to `toward`. */
export function spotsAround(token: SceneToken, centre: Spot, squares: number, toward: Space): Spot[] {
  const { width, height } = token.parent.dimensions;
  const start = snapped(token, centre);
  const goal = middleOf(toward.box);
  const spots = shiftsWithin(token.parent.grid, squares).flatMap(({ x, y }) => {
    const spot = snapped(token, { ...start, x: start.x + x, y: start.y + y });
    const { box } = spaceOf(token, spot);
    const middle = middleOf(box);
    const apart = Math.hypot(middle.x - goal.x, middle.y - goal.y);
    // In whole pixels, so that the six neighbours of a hex are equally near.
    const step = Math.round(Math.hypot(x, y));
    const isOnScene = box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
    return isOnScene || step === 0 ? { spot, step, apart } : [];
  });
  return spots.sort((a, b) => a.step - b.step || a.apart - b.apart).map(({ spot }) => spot);
}
