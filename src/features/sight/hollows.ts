/** Whether a token under the map's height is in a pit or in water that lies open to the eye. */
import { numberAt, textAt } from "../../foundry/data.js";
import { Refusal } from "../../foundry/problems.js";
import {
  footprintOf,
  levelsOf,
  sceneOptions,
  terrainOf,
  tokenOptions,
  type Position,
} from "../../scene/index.js";
import { isAbove, type Footprint, type Terrain } from "../../terrain/index.js";

/** Less than any height that a GM would type. */
const HAIR = 0.001;

/** Where the background image and the floor tiles are drawn: on v14, those of the token's own level. */
export function mapElevation(token: TokenDocument, scene: Scene): number {
  const { ground } = sceneOptions(scene);
  const id = textAt(token, "_source.level");
  const level = levelsOf(scene).find((known) => known.id === id);
  // The Levels module moves the background of a v13 scene.
  if (!level) return Math.max(ground, numberAt(canvas, "primary.background.elevation") ?? 0);
  const base = level.base ?? 0;
  return isAbove(level.top, ground) ? Math.max(base, ground) : base;
}

/** A cellar's ceiling, a trap's lid and a bridge at ground level each cover a token. Stairs do not. */
function isOpenAbove(terrain: Terrain, square: Footprint, feet: number, from: number): boolean {
  const floor = terrain.floorUnder(square, from);
  if (!floor || !isAbove(floor.elevation, feet)) return true;
  return floor.ground?.kind === "stairs" && isOpenAbove(terrain, square, feet, floor.elevation - HAIR);
}

/** Only drawn ground and the bed of a water hold feet that are below everything. */
function isDug(terrain: Terrain, square: Footprint): boolean {
  return terrain.floorUnder(square, -Number.MAX_SAFE_INTEGER) !== null;
}

function readTerrain(scene: Scene): Terrain | null {
  try {
    return terrainOf(scene);
  } catch (error) {
    // A move on this scene tells the user why. A hover must not.
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function isInHollow(token: TokenDocument, scene: Scene, position: Position, map: number): boolean {
  const terrain = readTerrain(scene);
  if (!terrain) return false;
  const { elevation } = position;
  const footprint = footprintOf(token, position);
  const isOpen = (square: Footprint): boolean =>
    isDug(terrain, square) && isOpenAbove(terrain, square, elevation, map);
  if (footprint.some((point) => isOpen([point]))) return true;
  if (!tokenOptions(token).underwater && !sceneOptions(scene).underwater) return false;
  // A switch puts water anywhere but in a cellar. Where a scene has levels, a cellar is one of them.
  return levelsOf(scene).length > 1 || terrain.floorUnder(footprint, elevation)?.ground?.kind !== "platform";
}
