import { numberAt, valueAt } from "../foundry/data.js";
import type { Spot } from "../foundry/movement.js";
import type { SceneToken } from "../foundry/token-input.js";
import { isAbove, type Point } from "../terrain/index.js";
import { centreOf, positionOf } from "./positions.js";

/** v14 deprecates the old name (#13441). */
export function wallDirectionsName(): "EDGE_DIRECTIONS" | "WALL_DIRECTIONS" {
  return (CONST as { EDGE_DIRECTIONS?: object }).EDGE_DIRECTIONS ? "EDGE_DIRECTIONS" : "WALL_DIRECTIONS";
}

function stopsMovement({ move, door, ds }: WallDocument): boolean {
  const isOpen = door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  return move !== CONST.WALL_MOVEMENT_TYPES.NONE && !isOpen;
}

/** A wall that names no level is on all of them, and so is every wall of v13. */
function isOnLevel(wall: WallDocument, level: string | undefined): boolean {
  const levels = [...(wall.levels ?? [])];
  return level === undefined || levels.length === 0 || levels.includes(level);
}

function heightsCount(scene: Scene): boolean {
  const isActive = game.modules.get("wall-height")?.active === true;
  return isActive && valueAt(scene, "flags.wall-height.advancedVision") !== false;
}

/** The Wall Height module stores both ends in the scene's unit, and leaves an endless one empty. */
function standsBetween(wall: WallDocument, feet: number, head: number): boolean {
  const top = numberAt(wall, "flags.wall-height.top") ?? Infinity;
  const bottom = numberAt(wall, "flags.wall-height.bottom") ?? -Infinity;
  return isAbove(top, feet) && isAbove(head, bottom);
}

/** A one-way wall stops what comes from the side that it names, as seen on screen from its first end. */
function cuts(wall: WallDocument, start: Point, end: Point): boolean {
  const [ax, ay, bx, by] = wall.c;
  const a = { x: ax, y: ay };
  const b = { x: bx, y: by };
  const side = foundry.utils.orient2dFast(a, b, start);
  // A token that stands on a wall may leave it to either side.
  if (side === 0 || !foundry.utils.lineSegmentIntersects(start, end, a, b)) return false;
  const { LEFT, RIGHT } = CONST[wallDirectionsName() as "WALL_DIRECTIONS"];
  return wall.dir !== (side > 0 ? RIGHT : LEFT);
}

/**
 * Whether a wall stops the token's centre from going straight across, at the elevation and on the level of
 * `from`. It reads the documents, because the canvas may show another scene or level.
 */
export function isWalledOff(token: SceneToken, from: Spot, to: Spot): boolean {
  const position = positionOf(token);
  const start = centreOf(token, { ...position, x: from.x, y: from.y });
  const end = centreOf(token, { ...position, x: to.x, y: to.y });
  const head = from.elevation + position.width * token.parent.grid.distance;
  return token.parent.walls.some(
    (wall) =>
      cuts(wall, start, end) &&
      stopsMovement(wall) &&
      isOnLevel(wall, from.level) &&
      (!heightsCount(token.parent) || standsBetween(wall, from.elevation, head)),
  );
}
