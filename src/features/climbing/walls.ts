/** What the map says of the walls around a token. No actor is read here. */
import { isSameSpot, isSameSquare, type Spot } from "../../foundry/movement.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { isWalledOff, snapped, terrainOf } from "../../scene/index.js";
import { isAbove, leadsBetween, type Wall } from "../../terrain/index.js";
import {
  footprintAt,
  isInPit,
  stairsAlong,
  standsOnFloor,
  topOfGround,
  type Grip,
} from "../falling/index.js";

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

/** The face in reach that has a DC, halfway between this spot and the `other` elevation. */
export function wallBeside(token: SceneToken, spot: Spot, other = spot.elevation): Wall | null {
  const { parent: scene } = token;
  const middle = (spot.elevation + other) / 2;
  return terrainOf(scene).faceBeside(footprintAt(token, spot), middle, scene.grid.size)?.wall ?? null;
}

export function gripOn(wall: Wall): Grip {
  return { ...wall, foot: null, top: null };
}

/** The floor or the water under a spot; null under the ground, where nothing is drawn. */
export function floorAt(token: SceneToken, spot: Spot): number | null {
  return terrainOf(token.parent).landingUnder(footprintAt(token, spot), spot.elevation)?.elevation ?? null;
}

/** Stairs and ladders are never checked. */
export function isByStairs(token: SceneToken, from: Spot, to = from): boolean {
  return stairsAlong(token, from, to).some((stairs) => leadsBetween(stairs, from.elevation, to.elevation));
}

/** Whether a large token would have some of its squares in the rock here. */
export function isAstride(token: SceneToken, spot: Spot): boolean {
  const terrain = terrainOf(token.parent);
  const isClear = footprintAt(token, spot).map(
    (point) => !isAbove(terrain.floorUnder([point], spot.elevation)?.elevation ?? Infinity, spot.elevation),
  );
  return isClear.includes(true) && isClear.includes(false);
}

/** Whether only a wall could keep a creature at this spot. */
export function isOffTheGround(token: SceneToken, spot: Spot, grip: Grip | null): boolean {
  if (standsOnFloor(token, spot) || (grip?.top && isSameSpot(grip.top, spot))) return false;
  return isAbove(spot.elevation, grip?.foot ?? floorAt(token, spot) ?? Infinity) && !isByStairs(token, spot);
}

/** Where a step from `foot` into this square would stand the token, if that is higher. */
export function topFrom(token: SceneToken, foot: Spot, { x, y }: Spot, held: Grip | null): Spot | null {
  const next = { ...foot, x, y };
  if (held?.top && isSameSquare(held.top, next) && isAbove(held.top.elevation, foot.elevation))
    return held.top;
  return topOfGround(token, next, isInPit(token, foot, terrainOf(token.parent)));
}

/** The places beside a token that share none of its space, sides before corners. */
export function placesAround(token: SceneToken, spot: Spot): Spot[] {
  const { width, height } = token._source;
  const step = (squares: number): number => Math.ceil(squares) * token.parent.grid.size;
  return SIDES.map(([across, down]) =>
    snapped(token, { ...spot, x: spot.x + across * step(width), y: spot.y + down * step(height) }),
  ).filter((place) => !isWalledOff(token, spot, place));
}
