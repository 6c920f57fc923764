/** The way that a climb goes, from a move or from the macro. No actor is read here, so a level move costs none. */
import { isSameSquare, isTeleport, spotOf, type Spot } from "../../foundry/movement.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { atLeast, exceeds, tidy } from "../../measures/index.js";
import { isClimb } from "../../rules/index.js";
import { levelFor, scaleOf, terrainOf } from "../../scene/index.js";
import { isAbove, isLevel } from "../../terrain/index.js";
import { footprintAt, squaresAlong, standsOnFloor, type Grip, type Move } from "../falling/index.js";
import { climbRules } from "./settings.js";
import {
  floorAt,
  gripOn,
  isAstride,
  isByStairs,
  isOffTheGround,
  placesAround,
  topFrom,
  wallBeside,
} from "./walls.js";

/** From `start` it gets onto the wall at `from`, climbs to `to`, and steps off at `end`. */
export interface Route {
  readonly start: Spot;
  readonly from: Spot;
  readonly to: Spot;
  readonly end: Spot;
  readonly grip: Grip;
}

/** In metres. */
export function lengthOf(token: SceneToken, { from, to }: Pick<Route, "from" | "to">): number {
  const { toMetres, pixelsToMetres } = scaleOf(token.parent);
  const across = pixelsToMetres(Math.hypot(to.x - from.x, to.y - from.y));
  return tidy(Math.max(toMetres(Math.abs(to.elevation - from.elevation)), across));
}

function upTo(foot: Spot, end: Spot): Omit<Route, "grip"> {
  return { start: foot, from: foot, to: { ...foot, elevation: end.elevation }, end };
}

/** A step that meets no wall. It comes down from ground that it went over, but no lower than it set off. */
function stepOn(token: SceneToken, origin: Spot, foot: Spot, { x, y }: Spot): Spot {
  const floor = floorAt(token, { ...foot, x, y }) ?? origin.elevation;
  const next = isAbove(floor, origin.elevation) ? { ...foot, x, y, elevation: floor } : { ...origin, x, y };
  return isAstride(token, next) ? foot : next;
}

/** The first wall with a DC that the move goes up and over. */
function overAWall(token: SceneToken, move: Move, held: Grip | null, isDeclared: boolean): Route | null {
  const { origin, corners } = move;
  const last = corners.at(-1) ?? origin;
  const rest = topFrom(token, { ...origin, elevation: last.elevation }, last, held) ?? last;
  if (!isDeclared && !isAbove(rest.elevation, origin.elevation)) return null;
  // One that is dragged over a gap to the wall waits before the gap.
  let [foot, start] = [origin, origin];
  for (const square of squaresAlong(token, move)) {
    const top = topFrom(token, foot, square, held);
    // A drag through a tower to somewhere lower goes round.
    if (top && !isDeclared && isAbove(top.elevation, rest.elevation)) continue;
    const own = foot === origin ? held : null;
    const wall = top && (own ?? wallBeside(token, foot, top.elevation));
    if (top && wall) {
      const rise = scaleOf(token.parent).toMetres(top.elevation - foot.elevation);
      const isAsked = isDeclared || own || isClimb({ preset: { climbing: climbRules() }, rise });
      if (isAsked && !isByStairs(token, foot, top))
        return {
          ...upTo(foot, isLevel(rest.elevation, top.elevation) ? rest : top),
          start,
          grip: own ?? gripOn(wall),
        };
    }
    foot = top ?? stepOn(token, origin, foot, square);
    if (!isOffTheGround(token, foot, null)) start = foot;
  }
  return null;
}

/** Up, down or along one wall. */
function alongAWall(token: SceneToken, { origin, corners }: Move, held: Grip | null): Route | null {
  const { x, y, elevation, level } = corners.at(-1) ?? origin;
  const end = { x, y, elevation, ...(level !== undefined && { level }) };
  const own = isSameSquare(origin, end) ? held : null;
  const over = { ...end, elevation: origin.elevation };
  const wall = own ?? wallBeside(token, over, elevation);
  if (!wall) return null;
  const grip = own ?? gripOn(wall);
  if (!isOffTheGround(token, over, grip) && !isOffTheGround(token, end, grip)) return null;
  // One that walks to the foot of the wall first stays there if it fails.
  const start = !held && !isOffTheGround(token, over, grip) ? over : origin;
  const bottom = grip.foot ?? floorAt(token, over) ?? elevation;
  const to = { ...end, elevation: Math.max(elevation, bottom) };
  return { start, from: held ? origin : over, to, end, grip };
}

/** Over the edge, down to the foot of the wall, and on along the ground. */
function downAndAway(token: SceneToken, move: Move, held: Grip | null): Route | null {
  const { origin, corners } = move;
  const { x, y, elevation, level } = corners.at(-1) ?? origin;
  const end = { x, y, elevation, ...(level !== undefined && { level }) };
  if (!isAbove(origin.elevation, elevation)) return null;
  const squares = squaresAlong(token, move).map((square) => ({ ...origin, x: square.x, y: square.y }));
  const from = held ? origin : squares.find((square) => !standsOnFloor(token, square));
  if (!from || !isLevel(held?.foot ?? floorAt(token, from) ?? Infinity, elevation)) return null;
  const [to, wall] = [{ ...from, elevation }, wallBeside(token, from, elevation)];
  const grip = held ?? (wall && gripOn(wall));
  return grip && !isByStairs(token, from, to) ? { start: origin, from, to, end, grip } : null;
}

/** Null for a move that is no climb. `held` is the wall that it set off from. A GM's plain drag is never one. */
export function routeOfMove(token: SceneToken, move: Move, held: Grip | null, isByGM: boolean): Route | null {
  const { origin, corners } = move;
  if (!held && terrainOf(token.parent).isBare) return null;
  const actions = corners.map(({ action }) => action);
  if (actions.some((action) => action === "fly" || action === "burrow" || isTeleport(action))) return null;
  const isDeclared = actions.includes("climb");
  if (isByGM && !isDeclared) return null;
  // A player who lowers a climber by any other action lets go.
  const keepsHold =
    held !== null && !isAbove(origin.elevation, corners.at(-1)?.elevation ?? origin.elevation);
  return (
    overAWall(token, move, held, isDeclared) ??
    (isDeclared || keepsHold ? alongAWall(token, move, held) : null) ??
    (isDeclared ? downAndAway(token, move, held) : null)
  );
}

/** A climb that the macro asks for. What is null is read from the map. */
export interface Asked {
  readonly height: number | null;
  readonly dc: number | null;
  readonly down: boolean | null;
}

/** The whole of the nearest wall that the map shows. */
interface Sighted extends Omit<Route, "grip"> {
  readonly grip: Grip | null;
}

function wayUp(token: SceneToken, start: Spot, held: Grip | null): Sighted | null {
  if (held?.top) return { ...upTo(start, held.top), grip: held };
  const tops = placesAround(token, start).flatMap((place) => topFrom(token, start, place, held) ?? []);
  const hasDC = (top: Spot): boolean =>
    terrainOf(token.parent).floorUnder(footprintAt(token, top), top.elevation)?.ground?.wall != null;
  const top = tops.find(hasDC) ?? tops[0];
  const wall = top && wallBeside(token, start, top.elevation);
  return top ? { ...upTo(start, top), grip: held ?? (wall ? gripOn(wall) : null) } : null;
}

function wayDown(token: SceneToken, start: Spot, held: Grip | null): Sighted | null {
  const ways = (held ? [start] : placesAround(token, start)).flatMap((from): Sighted[] => {
    const elevation = held?.foot ?? floorAt(token, from) ?? Infinity;
    if (!isAbove(start.elevation, elevation)) return [];
    const [wall, level] = [wallBeside(token, from, elevation), levelFor(token, null, elevation)];
    const to = { ...from, elevation };
    const end = { ...to, ...(level !== undefined && { level }) };
    return [{ start, from, to, end, grip: held ?? (wall && gripOn(wall)) }];
  });
  return ways.find(({ grip }) => grip) ?? ways[0] ?? null;
}

/** What the map offers a token that is asked to climb: up if it can, or else down. */
export function sight(
  token: SceneToken,
  held: Grip | null,
  asked: Asked,
): { down: boolean; way: Sighted | null } {
  const start = spotOf(token);
  const [up, below] = [wayUp(token, start, held), wayDown(token, start, held)];
  const down = asked.down ?? (asked.height === null && !up?.grip && !held && Boolean(below?.grip));
  return { down, way: down ? below : up };
}

/** Null while the height or the DC is unknown. A wall that the map does not show is climbed on the spot. */
export function routeAsked(token: SceneToken, held: Grip | null, asked: Asked): Route | null {
  const { down, way } = sight(token, held, asked);
  const whole = way && lengthOf(token, way);
  const [height, dc] = [asked.height ?? whole, asked.dc ?? way?.grip?.dc ?? held?.dc];
  if (height === null || dc === undefined) return null;
  const shifted = (spot: Spot): Spot => ({
    ...spot,
    elevation: tidy(spot.elevation + scaleOf(token.parent).fromMetres(height) * (down ? -1 : 1)),
  });
  const plain = gripOn({ dc, slope: false });
  // A step beside a painted cliff is not the wall that is meant.
  if (way && whole !== null && (way.grip || !exceeds(height, whole))) {
    const grip = { ...(way.grip ?? plain), dc };
    const to = shifted(way.from);
    return atLeast(height, whole) ? { ...way, grip } : { ...way, to, end: to, grip };
  }
  const start = spotOf(token);
  const to = shifted(start);
  const lowest = down ? to : start;
  const isMapped = !isAbove(floorAt(token, start) ?? Infinity, lowest.elevation);
  const foot = isMapped && (down || standsOnFloor(token, start)) ? null : lowest.elevation;
  return { start, from: start, to, end: to, grip: { ...(held ?? { ...plain, foot }), dc } };
}
