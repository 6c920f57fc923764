import { readColumns } from "./columns.js";
import { faceBeside } from "./faces.js";
import { floorUnder, immersionAt, landingUnder } from "./landing.js";
import type { Footprint, Ground, Plan, Terrain } from "./model.js";
import { shareInWater } from "./paths.js";
import { readStairs } from "./stairs.js";
import { trapUnder, walk } from "./walk.js";

export function buildTerrain(plan: Plan): Terrain {
  const { groundLevel, grounds, waters } = plan;
  const columnAt = readColumns(plan);
  const hasTraps = grounds.some(({ trap }) => trap);
  const sprung = new Map<string | undefined, Terrain>();
  const filled = new Map<string, Terrain>();

  function rimOf({ id, elevation }: Ground, footprint: Footprint): number {
    const without =
      filled.get(id) ?? buildTerrain({ ...plan, grounds: grounds.filter((ground) => ground.id !== id) });
    filled.set(id, without);
    return without.floorUnder(footprint, elevation)?.elevation ?? groundLevel;
  }

  function withTrapSprung(id?: string): Terrain {
    if (!hasTraps) return terrain;
    const opened =
      sprung.get(id) ??
      buildTerrain({
        ...plan,
        grounds: grounds.map((ground) =>
          ground.id === (id ?? ground.id) ? { ...ground, trap: false } : ground,
        ),
      });
    sprung.set(id, opened);
    return opened;
  }

  const terrain: Terrain = {
    isBare: grounds.length === 0 && waters.length === 0,
    hasTraps,
    hasWater: waters.length > 0,
    groundLevel,
    floorUnder: (footprint, elevation) => floorUnder(columnAt, footprint, elevation),
    landingUnder: (footprint, elevation) => landingUnder(columnAt, footprint, elevation),
    immersionAt: (footprint, elevation) => immersionAt(columnAt, footprint, elevation),
    stairsBetween: readStairs(plan, columnAt),
    trapUnder: (footprint, elevation) =>
      hasTraps ? trapUnder(terrain, columnAt, footprint, elevation) : null,
    walk: (...path) => walk(terrain, ...path),
    isOverHole: (footprint) => footprint.every((point) => columnAt(point).isHole),
    faceBeside: (footprint, elevation, reach) => faceBeside(columnAt, footprint, elevation, reach),
    shareInWater: (from, to) => shareInWater(columnAt, from, to),
    rimOf,
    withTrapSprung,
  };
  return terrain;
}
