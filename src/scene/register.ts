import { MODULE_ID } from "../foundry/module.js";
import { guarded } from "../foundry/problems.js";
import { registerBehaviors } from "./behaviors.js";
import { rememberTerrain, terrainChanged } from "./terrain-cache.js";
import { warnOfVisibleTrap } from "./traps.js";

/** Foundry writes a removed or replaced key with a prefix, such as `-=grid`. */
function touches(changes: unknown, ...names: string[]): boolean {
  return Object.keys(changes ?? {}).some((key) => names.includes(key.replace(/^[-=]=/, "")));
}

function regionEdited(region: RegionDocument, userId: string, changes?: object): void {
  // In v14 every spell's template is a region, and some follow their token at each step.
  if (!region.parent || (region.behaviors.size === 0 && !touches(changes, "behaviors"))) return;
  terrainChanged(region.parent, userId);
  if (!changes || touches(changes, "visibility", "ownership")) warnOfVisibleTrap(region, userId);
}

function behaviorEdited({ parent: region }: RegionBehavior, userId: string): void {
  if (!region?.parent) return;
  terrainChanged(region.parent, userId);
  warnOfVisibleTrap(region, userId);
}

function sceneUpdated(scene: Scene, changes: Scene.UpdateData, _options: unknown, userId: string): void {
  if (touches(changes, "regions", "levels", "grid") || touches(changes.flags, MODULE_ID)) {
    terrainChanged(scene, userId);
  }
}

/** Call in `init`. */
export function registerTerrain(): void {
  registerBehaviors();
  const region = guarded("terrain", regionEdited);
  const behavior = guarded("terrain", behaviorEdited);
  const level = guarded("terrain", ({ parent }: LevelDocument, user: string) => terrainChanged(parent, user));
  for (const verb of ["create", "delete"] as const) {
    Hooks.on(`${verb}Region`, (document: RegionDocument, _: unknown, user: string) => region(document, user));
    Hooks.on(`${verb}RegionBehavior`, (document: RegionBehavior, _: unknown, user: string) =>
      behavior(document, user),
    );
    Hooks.on(`${verb}Level`, (document, _options, user) => level(document, user));
  }
  Hooks.on("updateRegion", (document, changes, _options, user) => region(document, user, changes));
  Hooks.on("updateRegionBehavior", (document, _changes, _options, user) => behavior(document, user));
  Hooks.on("updateLevel", (document, _changes, _options, user) => level(document, user));
  Hooks.on("updateScene", guarded("terrain", sceneUpdated));
  Hooks.on("createScene", guarded("terrain", rememberTerrain));
  Hooks.once(
    "ready",
    guarded("terrain", () => game.scenes.forEach(rememberTerrain)),
  );
}
