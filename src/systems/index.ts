import { guarded } from "../foundry/problems.js";
import { adapter, ADAPTERS } from "./choice.js";
import { OWN_CONDITIONS } from "./conditions.js";
import { registerPaths } from "./generic/paths.js";

export type * from "./adapter.js";
export { adapter } from "./choice.js";
export { OWN_CONDITIONS } from "./conditions.js";
export { creatureOf, withOverrides, type Creature } from "./creature.js";
export { SOFTENER_IDS } from "./softeners.js";
export { NO_OVERRIDES, overridesOf, setOverrides, type Overrides } from "./overrides.js";

/** While the script loads. The system is not known yet, but each one's `prepare` listens only to its own. */
export function prepareSystems(): void {
  for (const system of Object.values(ADAPTERS)) guarded("system", () => system.prepare?.(OWN_CONDITIONS))();
}

/** In `init`. */
export function registerSystems(): void {
  registerPaths({ shown: !(game.system.id in ADAPTERS) });
  // After every other package's own `setup` hook, any of which may replace the list of status effects.
  Hooks.once("setup", () => queueMicrotask(guarded("system", () => adapter().setup(OWN_CONDITIONS))));
}
