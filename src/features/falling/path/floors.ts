import type { Spot } from "../../../foundry/movement.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { levelFor, sceneOptions, terrainOf } from "../../../scene/index.js";
import { isAbove, isLevel, leadsBetween, type Stairs, type Terrain } from "../../../terrain/index.js";
import { footprintAt } from "./measure.js";

export function standsOnFloor(
  token: SceneToken,
  spot: Spot,
  terrain: Terrain = terrainOf(token.parent),
): boolean {
  const floor = terrain.floorUnder(footprintAt(token, spot), spot.elevation);
  return floor !== null && isLevel(floor.elevation, spot.elevation);
}

export function isInWater(
  token: SceneToken,
  spot: Spot,
  terrain: Terrain = terrainOf(token.parent),
): boolean {
  return terrain.immersionAt(footprintAt(token, spot), spot.elevation) !== null;
}

/** The stairs that a token touches between two spots, at any height. */
export function stairsAlong(token: SceneToken, from: Spot, to: Spot = from): Stairs[] {
  return terrainOf(token.parent).stairsBetween(footprintAt(token, from), footprintAt(token, to), from.level);
}

/** The stairs of Foundry's or of another module's that a token stands in. They need no floor under them. */
export function passagesAt(token: SceneToken, spot: Spot): Stairs[] {
  return stairsAlong(token, spot).filter((stairs) => stairs.passage && leadsBetween(stairs, spot.elevation));
}

/** The unsprung trap whose lid a token stands on. */
export function trapAt(token: SceneToken, spot: Spot): ReturnType<Terrain["trapUnder"]> {
  return terrainOf(token.parent).trapUnder(footprintAt(token, spot), spot.elevation);
}

/** Lowest first; empty for a scene that lists none. */
function storeysOf(scene: Scene): number[] {
  const { storeys, ground } = sceneOptions(scene);
  return storeys.length > 0 ? [...new Set([ground, ...storeys])].sort((a, b) => a - b) : [];
}

export function isStorey(scene: Scene, elevation: number): boolean {
  return storeysOf(scene).some((storey) => isLevel(storey, elevation));
}

export function isOneStoreyDown(scene: Scene, from: number, to: number): boolean {
  const storeys = storeysOf(scene);
  return storeys.some(
    (storey, index) => isLevel(storey, to) && isLevel(storeys[index + 1] ?? Infinity, from),
  );
}

/** Whether a token is below the ground, in a drawn pit or water. A platform there is a cellar. */
export function isInPit(token: SceneToken, spot: Spot, terrain: Terrain): boolean {
  const floor = terrain.floorUnder(footprintAt(token, spot), spot.elevation);
  const isDug = floor !== null && floor.ground?.kind !== "platform";
  return (
    isDug && isAbove(terrain.groundLevel, spot.elevation) && isAbove(terrain.groundLevel, floor.elevation)
  );
}

/**
 * Where a token stands if it is inside drawn solid ground; else null. One that has left a pit may also be in
 * the rock that nobody drew.
 */
export function topOfGround(token: SceneToken, spot: Spot, hasLeftPit = false): Spot | null {
  const terrain = terrainOf(token.parent);
  const footprint = footprintAt(token, spot);
  const isInRock =
    hasLeftPit &&
    !isInPit(token, spot, terrain) &&
    !standsOnFloor(token, spot) &&
    passagesAt(token, spot).length === 0;
  const floor = terrain.floorUnder(
    footprint,
    Math.max(spot.elevation, isInRock ? terrain.groundLevel : -Infinity),
  );
  if (!floor || !isAbove(floor.elevation, spot.elevation)) return null;
  return { x: spot.x, y: spot.y, elevation: floor.elevation, level: levelFor(token, floor, floor.elevation) };
}
