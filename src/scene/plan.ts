import { Refusal } from "../foundry/problems.js";
import type { Ground, Plan, Water } from "../terrain/index.js";
import { areaOf, rangeOf } from "./areas.js";
import { isGround, isWater } from "./behaviors.js";
import { readGround, readWater, type Site } from "./fields.js";
import { levelsHolding, levelsOf, spanOf, type Level } from "./levels.js";
import { baseOf, holesIn, levelFloors, surfaceFloors, type Opening } from "./native-floors.js";
import { sceneOptions } from "./options.js";
import { activeBehaviors, passagesOf } from "./passages.js";

export const MAX_REGIONS = 5000;

function heightsOf(region: RegionDocument, levels: readonly Level[]): Pick<Site, "bottom" | "top" | "range"> {
  const range = rangeOf(region);
  const finite = (height: number): number | null => (Number.isFinite(height) ? height : null);
  // A range that only repeats a level's would turn a haystack into a cliff as high as the storey.
  const repeatsLevel = levels.some(({ bottom, top }) => bottom === range.bottom && top === range.top);
  return repeatsLevel
    ? { range, bottom: null, top: null }
    : { range, bottom: finite(range.bottom), top: finite(range.top) };
}

/** Reads the regions, surfaces and levels of a scene into plain values that no later edit can change. */
export function planOf(scene: Scene): Plan {
  const regions = scene.regions.filter((region) =>
    activeBehaviors(region).some((behavior) => isGround(behavior) || isWater(behavior)),
  );
  if (regions.length > MAX_REGIONS) {
    throw new Refusal("Terrain.TooManyRegions", {
      scene: scene.name,
      count: regions.length,
      max: MAX_REGIONS,
    });
  }

  const groundLevel = sceneOptions(scene).ground;
  const levels = levelsOf(scene);
  const grounds: Ground[] = [];
  const waters: Water[] = [];
  const openings: Opening[] = [];
  for (const region of regions) {
    const holding = levelsHolding(region, levels);
    const level = holding.length === 1 ? (holding[0] ?? null) : null;
    const site: Site = {
      area: areaOf(region),
      baseline: (level && baseOf(level, levels)) ?? groundLevel,
      span: spanOf(holding, levels),
      square: scene.grid.distance,
      ...heightsOf(region, levels),
    };
    // Water of no stated depth fills the pit that it shares a region with.
    let { bottom } = site;
    for (const { uuid, system } of activeBehaviors(region).filter(isGround)) {
      const ground = readGround(uuid, system, site);
      grounds.push(ground);
      openings.push({ id: uuid, bottom: ground.elevation, level });
      if (ground.kind === "solid") bottom = ground.elevation;
    }
    for (const { uuid, system } of activeBehaviors(region).filter(isWater)) {
      const water = readWater(uuid, system, { ...site, bottom });
      waters.push(water);
      openings.push({ id: uuid, bottom: water.surface - water.depth, level });
    }
  }

  // Where a GM has drawn surfaces, a gap between them is meant, and the levels' bases must not fill it.
  const surfaces = surfaceFloors(scene);
  const native = surfaces.length ? surfaces : levelFloors(levels, groundLevel, openings);
  return {
    groundLevel,
    grounds: [...grounds, ...native],
    waters,
    passages: passagesOf(scene, levels),
    holes: holesIn(surfaces, groundLevel),
    square: { pixels: scene.grid.size, distance: scene.grid.distance },
  };
}
