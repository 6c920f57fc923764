import { EVERYWHERE, isAbove, isLevel, type Area, type Ground } from "../terrain/index.js";
import { areaOf } from "./areas.js";
import type { Level } from "./levels.js";

/** One of our grounds or waters, as a level's floor sees it. */
export interface Opening {
  readonly id: string;
  readonly bottom: number;
  /** The level that its region is in, if there is just one. */
  readonly level: Level | null;
}

function platform(id: string, area: Area, elevation: number): Ground {
  const plain = { soft: false, dry: false, wall: null, trap: false, reflexDC: null, spikes: 0 };
  return { id, area, kind: "platform", elevation, ...plain };
}

/** The surfaces of a v14 scene that block movement. */
export function surfaceFloors(scene: Scene): Ground[] {
  const surfaces = scene.getSurfaces?.({ type: "move" }) ?? [];
  return surfaces
    .filter((surface) => Number.isFinite(surface.elevation) && !surface.region.hidden)
    .map(({ region, elevation }) => platform(region.uuid, areaOf(region), elevation));
}

/** What a surface at the ground's level leaves out within its own bounds. Beyond them, nothing was drawn. */
export function holesIn(surfaces: readonly Ground[], groundLevel: number): Area[] {
  return surfaces
    .filter(({ elevation }) => isLevel(elevation, groundLevel))
    .map(({ area }) => ({ bounds: area.bounds, contains: (point) => !area.contains(point) }));
}

/** Every v14 scene has a level at 0 that nobody asked for, which says nothing of its floors. */
export function baseOf(level: Level, levels: readonly Level[]): number | null {
  return levels.length === 1 && level.base === 0 ? null : level.base;
}

/**
 * The base of each level is a floor across the whole map. It gives way to what is drawn in that level alone
 * and, underground, to a pit or a water that goes deeper.
 */
export function levelFloors(
  levels: readonly Level[],
  groundLevel: number,
  openings: readonly Opening[],
): Ground[] {
  return levels.flatMap((level) => {
    const base = baseOf(level, levels);
    if (base === null || isLevel(base, groundLevel)) return [];
    const cuts = openings.filter(
      (opening) => opening.level === level || (base < groundLevel && isAbove(base, opening.bottom)),
    );
    return [{ ...platform(level.uuid, EVERYWHERE, base), cutBy: new Set(cuts.map(({ id }) => id)) }];
  });
}
