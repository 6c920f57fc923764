import { isSameSquare, isTeleport, type Spot } from "../../../foundry/movement.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { isWalledOff, scaleOf, snapped, terrainOf } from "../../../scene/index.js";
import { isAbove, isLevel, type Walk } from "../../../terrain/index.js";
import { isInWater, passagesAt, standsOnFloor } from "../path/floors.js";
import { footprintAt } from "../path/measure.js";
import { fallRules, type Start } from "../start.js";
import { isSafe, isVertical, straightened, type Leg } from "./legs.js";

/** What a stretch of a move did to a token on foot. */
export interface Walked extends Omit<Walk, "trap"> {
  readonly trap: Start["trap"];
}

interface Square {
  readonly spot: Spot;
  readonly treads: boolean;
}

/** The stretches of a move that keep to one elevation. A teleport ends one, and belongs to none. */
export function levelRuns(legs: readonly Leg[]): Leg[][] {
  const runs: Leg[][] = [[]];
  for (const leg of legs) {
    const isLevelLeg = !isVertical(leg) && isLevel(leg.from.elevation, leg.to.elevation);
    if (isLevelLeg && !isTeleport(leg.to.action)) runs.at(-1)?.push(leg);
    else runs.push([]);
  }
  return runs;
}

/** On a floor, inside ground that will lift it, in water, or on stairs beside a floor at its own height. */
export function isHeld(token: SceneToken, spot: Spot): boolean {
  const terrain = terrainOf(token.parent);
  const floor = terrain.floorUnder(footprintAt(token, spot), spot.elevation);
  return (
    standsOnFloor(token, spot) ||
    // A trap's victim may set off before the trap has opened.
    (floor === null && standsOnFloor(token, spot, terrain.withTrapSprung())) ||
    (floor !== null && isAbove(floor.elevation, spot.elevation)) ||
    isInWater(token, spot) ||
    passagesAt(token, spot).some(({ floors }) => floors.some((height) => isLevel(height, spot.elevation)))
  );
}

/** On the grid, unless a wall stands between the token and its square. */
function onGrid(token: SceneToken, spot: Spot): Spot {
  const square = snapped(token, spot);
  return isSameSquare(square, spot) || !isWalledOff(token, spot, square) ? square : spot;
}

/** A jump clears all but the square where it lands. */
export function squaresOf(token: SceneToken, leg: Leg): Square[] {
  const { from, to } = leg;
  const { size, isSquare } = token.parent.grid;
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = isSquare ? Math.max(Math.abs(across), Math.abs(down)) : Math.hypot(across, down);
  // A hair over a whole number of squares is a rounded pixel.
  const count = to.action === "jump" ? 1 : Math.max(1, Math.ceil(length / size - 0.05));
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 1) / count;
    const spot = {
      x: Math.round(from.x + across * share),
      y: Math.round(from.y + down * share),
      elevation: from.elevation,
      ...(from.level !== undefined && { level: from.level }),
    };
    return { spot: index + 1 < count ? onGrid(token, spot) : spot, treads: !isSafe(leg) };
  });
}

/** Follows a level stretch square by square, from a corner at which the token stood. */
export function walkAlong(token: SceneToken, run: readonly [Leg, ...Leg[]]): Walked {
  const start = run[0].from;
  const squares = [
    { spot: start, treads: true },
    ...straightened(run).flatMap((leg) => squaresOf(token, leg)),
  ];
  const terrain = terrainOf(token.parent);
  const { trap, ...walk } = terrain.walk(
    squares.map(({ spot, treads }) => ({ footprint: footprintAt(token, spot), treads })),
    start.elevation,
    scaleOf(token.parent).fromMetres(fallRules().step),
    start.level,
  );
  const [edge, inside] = [squares[trap?.edge ?? -1]?.spot, squares[trap?.inside ?? -1]?.spot];
  if (!trap || !edge || !inside) return { ...walk, trap: undefined };

  // A drag may be stopped on a border. Snapping must not take its victim off the trap, nor off the edge.
  const place = ({ x, y, level }: Spot, isOnTrap: boolean): Spot => {
    const spot = { x, y, elevation: trap.lid, ...(level !== undefined && { level }) };
    const square = onGrid(token, spot);
    return (terrain.trapUnder(footprintAt(token, square), trap.lid) !== null) === isOnTrap ? square : spot;
  };
  const side = place(edge, false);
  const floor = terrain.landingUnder(footprintAt(token, side), start.elevation);
  return {
    ...walk,
    trap: { edge: { ...side, elevation: floor?.elevation ?? trap.lid }, inside: place(inside, true) },
  };
}
