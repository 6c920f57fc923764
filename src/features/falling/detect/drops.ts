/** Where a move takes a token down, by the map alone. No actor is read here, so a level move costs none. */
import { isSameSquare, isTeleport, type Spot } from "../../../foundry/movement.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { atLeast } from "../../../measures/index.js";
import { scaleOf, terrainOf, withinLimit } from "../../../scene/index.js";
import { isAbove, isLevel, leadsBetween } from "../../../terrain/index.js";
import { isInWater, isOneStoreyDown, passagesAt, stairsAlong, trapAt } from "../path/floors.js";
import { footprintAt, measureFall } from "../path/measure.js";
import { fallRules, type Start } from "../start.js";
import { isSafe, tallestDrop, type Gesture, type Leg, type Waypoint } from "./legs.js";
import { isHeld, levelRuns, walkAlong } from "./walk.js";

export interface Drop {
  readonly start: Pick<Start, "cause" | "lowered" | "trap" | "floor">;
  /** From its top to its bottom, with the action that took the token there. */
  readonly leg: Leg;
  /** Stairs, one storey, or too short a way. */
  readonly isGentle: boolean;
  readonly leavesStairs: boolean;
  /** It began in the air. */
  readonly wasUnheld: boolean;
}

const PLAIN = { isGentle: false, leavesStairs: false, wasUnheld: false };

/** Foundry does not say that a region made a move, so code is given the whole height of the one it starts in. */
function isOnStairs(token: SceneToken, { method }: Gesture, { from, to }: Leg): boolean {
  return stairsAlong(token, from, to).some(
    (stairs) =>
      leadsBetween(stairs, from.elevation, to.elevation) ||
      (method === "api" && stairs.passage !== null && leadsBetween(stairs.passage.range, from.elevation)),
  );
}

export function lowering(token: SceneToken, gesture: Gesture): Drop | null {
  const scene = token.parent;
  const leg = tallestDrop(gesture.legs, scene.grid.distance / scene.grid.size);
  if (!leg || isInWater(token, leg.from)) return null;
  const { from, to } = leg;
  const { x, y, elevation, level } = to;
  const start = {
    cause: "lowered",
    lowered: { from: from.elevation, to: { x, y, elevation, level } },
  } as const;
  if (isOneStoreyDown(scene, from.elevation, elevation) || isOnStairs(token, gesture, leg))
    return { ...PLAIN, start, leg, isGentle: true };
  return { ...PLAIN, start, leg };
}

/** Apart from `lowering`, since it refuses a scene whose unit is unknown, and a flyer needs no unit. */
export function heightOf(token: SceneToken, { leg: { from, to } }: Drop): number {
  const { toMetres, unit } = scaleOf(token.parent);
  withinLimit(toMetres(from.elevation - to.elevation), unit);
  return measureFall(token, { ...to, elevation: from.elevation }, to.elevation).height;
}

function fromFirstHold(token: SceneToken, run: readonly Leg[]): [Leg, ...Leg[]] | null {
  const index = run.findIndex(({ from }) => isHeld(token, from));
  const first = run[index];
  return first ? [first, ...run.slice(index + 1)] : null;
}

function intoTrap(trap: NonNullable<Start["trap"]>, action: string): Drop {
  return {
    ...PLAIN,
    start: { cause: "trap", trap },
    leg: { from: trap.inside, to: { ...trap.inside, action } },
  };
}

/** The first trap that the token walks onto, or the one that it comes down on. */
export function trapOnTheWay(token: SceneToken, { legs }: Gesture): Drop | null {
  const last = legs.at(-1);
  if (!last || !terrainOf(token.parent).hasTraps) return null;
  for (const run of levelRuns(legs)) {
    const held = fromFirstHold(token, run);
    const trap = held && walkAlong(token, held).trap;
    if (trap) return intoTrap(trap, "walk");
  }
  const { action, ...spot } = last.to;
  const setsFoot = action === "climb" || !isSafe(last);
  const found = setsFoot && !isLevel(last.from.elevation, spot.elevation) ? trapAt(token, spot) : null;
  const inside = found && { ...spot, elevation: found.lid };
  return inside && intoTrap({ edge: inside, inside }, action);
}

function floorAt(token: SceneToken, spot: Spot): number {
  return (
    terrainOf(token.parent).landingUnder(footprintAt(token, spot), spot.elevation)?.elevation ??
    spot.elevation
  );
}

/** A user who changes the elevation on the way has said where the token stands, so only the last run counts. */
export function ledge(token: SceneToken, gesture: Gesture, end: Waypoint): Drop | null {
  const run = levelRuns(gesture.legs).at(-1) ?? [];
  const [first, ...rest] = run;
  const last = run.at(-1);
  if (!first || !last || isSafe(last) || !isAbove(end.elevation, floorAt(token, end))) return null;
  const held = fromFirstHold(token, run);
  const goesOnFromUndo = gesture.followsUndo && run.length === gesture.legs.length;
  if ((!held && !goesOnFromUndo) || passagesAt(token, end).length > 0) return null;

  const { feet, leftStairsAt } = walkAlong(token, held ?? [first, ...rest]);
  const { height, bottom } = measureFall(token, { x: end.x, y: end.y, elevation: feet, level: end.level });
  const isGentle =
    !atLeast(height, fallRules().step) || isOneStoreyDown(token.parent, feet, bottom.elevation);
  const leavesStairs = isGentle && leftStairsAt !== null;
  const top = leavesStairs ? leftStairsAt : feet;
  // The level is that of the floor, which the stairs may have reached already.
  const { level } = measureFall(token, end, bottom.elevation).bottom;
  return {
    start: { cause: "ledge", ...(!isLevel(top, end.elevation) && { floor: top }) },
    leg: { from: { ...end, elevation: top }, to: { ...bottom, level, action: end.action } },
    isGentle,
    leavesStairs,
    wasUnheld: !held,
  };
}

/** A teleport region moves a token by code, with no action that says so. */
export function isTeleportByRegion(token: SceneToken, { method, origin, legs }: Gesture): boolean {
  const end = legs.at(-1)?.to;
  if (method !== "api" || !end || isTeleport(end.action) || isSameSquare(origin, end)) return false;
  const isOneStep = Math.hypot(end.x - origin.x, end.y - origin.y) < 1.5 * token.parent.grid.size;
  return (
    !isOneStep &&
    stairsAlong(token, origin).some(
      ({ passage }) => passage?.teleports && leadsBetween(passage.range, origin.elevation),
    )
  );
}
