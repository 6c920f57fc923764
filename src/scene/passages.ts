import { textAt } from "../foundry/data.js";
import { MODULE_ID } from "../foundry/module.js";
import type { Passage } from "../terrain/index.js";
import { areaOf, rangeOf } from "./areas.js";
import { levelsHolding, spanOf, type Level } from "./levels.js";

/** Foundry's own two types, and what other modules call theirs. Only the part after a module's id counts. */
const PASSAGE_TYPE = /teleport|level|stair|ladder|ramp|elevat/i;
/** The Levels module makes its stairs and lifts as scripts that call this handler. */
const LEVELS_SCRIPT = /\bRegionHandler\.(stair|elevator)/;

/** In v14, hiding a region switches its behaviours off. */
export function activeBehaviors(region: RegionDocument): RegionBehavior[] {
  return region.hidden ? [] : region.behaviors.filter(({ disabled }) => !disabled);
}

export function foreignBehaviors(region: RegionDocument): RegionBehavior[] {
  return activeBehaviors(region).filter(({ type }) => !type.startsWith(`${MODULE_ID}.`));
}

function isPassage(behavior: RegionBehavior): boolean {
  const type: string = behavior.type;
  if (type === "executeScript") return LEVELS_SCRIPT.test(textAt(behavior, "system.source") ?? "");
  // Its name has "level" in it, and it moves no one.
  return type !== "adjustDarknessLevel" && PASSAGE_TYPE.test(type.slice(type.lastIndexOf(".") + 1));
}

/** The stairs that Foundry or another module runs. */
export function passagesOf(scene: Scene, levels: readonly Level[]): Passage[] {
  return scene.regions.contents.flatMap((region) =>
    foreignBehaviors(region)
      .filter(isPassage)
      .map((behavior) => {
        const holding = levelsHolding(region, levels);
        return {
          area: areaOf(region),
          range: rangeOf(region),
          span: spanOf(holding, levels),
          levels: holding.map(({ id }) => id),
          teleports: /teleport/i.test(behavior.type),
        };
      }),
  );
}
