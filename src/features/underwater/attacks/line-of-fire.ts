import { presetName } from "../../../foundry/settings.js";
import { presetOf } from "../../../rules/index.js";
import { footprintOf, positionOf, scaleOf, terrainOf } from "../../../scene/index.js";
import type { Point, Point3 } from "../../../terrain/index.js";
import { waterAround } from "../state/water.js";

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The square of a token that is nearest to a point: a large creature's own body is not water. */
function nearestSquare(token: TokenDocument, to: Point): Point3 {
  const nearest = footprintOf(token).reduce((best, next) =>
    apart(next, to) < apart(best, to) ? next : best,
  );
  return { ...nearest, elevation: positionOf(token).elevation };
}

/** Under the Illegal diagonal rule, Foundry's path takes two squares for each diagonal (foundryvtt#11566). */
function spacesBetween({ grid }: Scene, from: Point, to: Point): number {
  if (grid.isSquare)
    return Math.round(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / grid.size);
  return grid.measurePath(
    [from, to].map(({ x, y }) => ({ x, y })),
    {},
  ).spaces;
}

/** The metres of water between two tokens, as the rules count them. */
export function waterBetween(attacker: TokenDocument, target: TokenDocument): number {
  const scene = attacker.parent;
  const ends = [waterAround(attacker), waterAround(target)];
  // From shore to shore a shot flies over the lake, although both stand level with its surface.
  if (!scene || scene !== target.parent || ends.every((end) => end === null)) return 0;

  const from = nearestSquare(
    attacker,
    nearestSquare(target, footprintOf(attacker)[0] ?? positionOf(attacker)),
  );
  const to = nearestSquare(target, from);
  const { pixelsToMetres, toMetres, square } = scaleOf(scene);
  const rise = toMetres(Math.abs(to.elevation - from.elevation));
  // A diagonal square counts as one, across the map or up and down.
  const length = scene.grid.isGridless
    ? Math.hypot(pixelsToMetres(apart(from, to)), rise)
    : Math.max(spacesBetween(scene, from, to) * square, rise);
  const bothWet = !ends.includes(null);
  if (bothWet && ends.some((end) => !end?.drawn)) return length;

  const water = length * terrainOf(scene).shareInWater(from, to);
  // Rules that count only the squares between take off half a square at each end, even the dry one.
  const countsBetween = !presetOf(presetName()).underwater.countsTargetSquare;
  return !bothWet && countsBetween ? water + square / 2 : water;
}
