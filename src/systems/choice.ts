import type { SystemAdapter } from "./adapter.js";
import { d35eAdapter } from "./d35e/index.js";
import { genericAdapter } from "./generic/index.js";
import { pf1Adapter } from "./pf1/index.js";

/** By the game system's id. A new system is one more entry here. */
export const ADAPTERS: Readonly<Record<string, SystemAdapter>> = { pf1: pf1Adapter, D35E: d35eAdapter };

export function adapter(): SystemAdapter {
  return ADAPTERS[game.system.id] ?? genericAdapter;
}
