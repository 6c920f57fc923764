import { isInScene } from "../../../foundry/token-input.js";
import { atLeast } from "../../../measures/index.js";
import { isUnderwater, SWIM_DC } from "../../../rules/index.js";
import {
  footprintOf,
  positionOf,
  scaleOf,
  sceneOptions,
  terrainOf,
  tokenOptions,
  vesselUnder,
  type Position,
} from "../../../scene/index.js";
import { creatureOf } from "../../../systems/index.js";
import type { Terrain, Water } from "../../../terrain/index.js";

/** The water around a token. Lengths are in metres. */
export interface WaterAround {
  readonly dc: number;
  /** From the surface down to the token's feet; infinite where there is no air. */
  readonly below: number;
  /** From its feet down to the bottom; null where no bottom is known. */
  readonly clearance: number | null;
  /** False for water that only a switch puts there. */
  readonly drawn: boolean;
  /** Its speed is in the scene's unit. */
  readonly current?: Water["current"];
}

/** The tokens that this client has found dry only through water walk. They get wet when it ends. */
export const waterWalkers = new Set<TokenDocument>();

function walksOnWater(token: TokenDocument, below: number): boolean {
  const walks = atLeast(0, below) && creatureOf(token.actor)?.waterWalk === true;
  if (walks) waterWalkers.add(token);
  return walks;
}

/** Tables often leave a flyer at elevation 0, which is also where a lake's surface is. */
function isSkimming({ movementAction, actor }: TokenDocument, below: number): boolean {
  return movementAction === "fly" && atLeast(0, below) && creatureOf(actor)?.helpless !== true;
}

/** A boat that has gone under keeps no one dry. */
function isOnBoat(token: TokenDocument, position: Position, surface: number): boolean {
  return isInScene(token) && vesselUnder(token, position, surface) !== null;
}

/** Null on land, in the air and in shallows. On land it reads no actor, since it is asked at every move. */
export function waterAround(
  token: TokenDocument,
  position: Position = positionOf(token),
  earlier?: Terrain,
): WaterAround | null {
  const scene = token.parent;
  if (!scene) return null;
  const terrain = earlier ?? terrainOf(scene);
  const wholeScene = sceneOptions(scene).underwater;
  const switched = wholeScene || tokenOptions(token).underwater;
  if (terrain.isBare && !switched) return null;

  const { elevation } = position;
  const footprint = footprintOf(token, position);
  const found = terrain.immersionAt(footprint, elevation);
  if (!found && !switched) return null;

  const { toMetres } = scaleOf(scene);
  const heightOver = (floor: number): number => toMetres(Math.max(0, elevation - floor));
  if (found && (wholeScene || isUnderwater(toMetres(found.water.surface - found.bottom)))) {
    const { dc, flooded, surface, current } = found.water;
    const below = flooded || wholeScene ? Infinity : toMetres(surface - elevation);
    if (!switched && (isSkimming(token, below) || isOnBoat(token, position, surface))) return null;
    if (!switched && walksOnWater(token, below)) return null;
    return { dc, below, clearance: heightOver(found.bottom), drawn: !wholeScene, current };
  }
  if (wholeScene) {
    const floor = terrain.floorUnder(footprint, elevation);
    // The hold of a wreck keeps its air.
    if (floor?.ground?.dry) return null;
    return { dc: SWIM_DC, below: Infinity, clearance: floor && heightOver(floor.elevation), drawn: false };
  }
  // A token's own switch makes the scene's ground level the surface of water with no bottom.
  const below = toMetres(terrain.groundLevel - elevation);
  return switched ? { dc: SWIM_DC, below, clearance: null, drawn: false } : null;
}
