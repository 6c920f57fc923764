import type { ColumnAt } from "./columns.js";
import { isAbove, isLevel } from "./heights.js";
import type { Footprint, Step, Terrain, Walk } from "./model.js";
import { leadsBetween } from "./stairs.js";

/** A trap swallows a token that stands on its lid, and that nothing would hold once it is open. */
export function trapUnder(
  terrain: Terrain,
  columnAt: ColumnAt,
  footprint: Footprint,
  elevation: number,
): ReturnType<Terrain["trapUnder"]> {
  const lid = terrain.floorUnder(footprint, elevation)?.elevation;
  if (lid === undefined || isAbove(elevation, lid)) return null;
  const trap = footprint
    .flatMap((point) => columnAt(point).traps)
    .find(({ id }) => isAbove(lid, terrain.withTrapSprung(id).floorUnder(footprint, lid)?.elevation ?? lid));
  return trap ? { trap, lid } : null;
}

/** A dragged token keeps its elevation, so its feet are followed: down any steps, and back up onto its floor. */
export function walk(
  terrain: Terrain,
  steps: readonly Step[],
  elevation: number,
  shortestFall: number,
  level?: string,
): Walk {
  let [feet, edge] = [elevation, 0];
  let leftStairsAt: number | null = null;
  for (const [index, { footprint, treads }] of steps.entries()) {
    const before = steps[index - 1]?.footprint;
    if (!before) continue;
    const highest = terrain.landingUnder(footprint, elevation)?.elevation ?? elevation;
    const floor = isLevel(highest, elevation)
      ? elevation
      : (terrain.landingUnder(footprint, feet)?.elevation ?? highest);
    if (!isAbove(shortestFall, feet - floor)) {
      const leadDownFrom = (start: Footprint): boolean =>
        terrain.stairsBetween(start, footprint, level).some((stairs) => leadsBetween(stairs, feet, floor));
      if (!leadDownFrom(before)) continue;
      if (!leadDownFrom(footprint)) leftStairsAt = feet;
    }
    feet = Math.min(floor, elevation);
    const found = treads ? terrain.trapUnder(footprint, feet) : null;
    if (found) return { trap: { ...found, edge, inside: index }, feet, leftStairsAt };
    if (treads) edge = index;
  }
  return { trap: null, feet, leftStairsAt };
}
