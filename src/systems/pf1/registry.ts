import { MODULE_ID } from "../../foundry/module.js";
import { guarded } from "../../foundry/problems.js";
import type { OwnCondition } from "../adapter.js";
import { type ConditionRegistry } from "./system.js";

/**
 * The system's flag takes Dexterity off AC alone, and dodge bonuses off AC and CMD. As a dodge modifier, this one
 * leaves the flat-footed CMD as it is.
 */
const DEXTERITY_OFF_CMD = { formula: "-(max(0, @abilities.dex.mod))", target: "cmd", type: "dodge" };

export function register(registry: ConditionRegistry, { id, name, img, losesDexToAC }: OwnCondition): void {
  const mechanics = losesDexToAC
    ? { changes: [{ ...DEXTERITY_OFF_CMD }], flags: ["loseDexToAC"] }
    : { changes: [], flags: [] };
  registry.register(MODULE_ID, id, { name, texture: img, mechanics });
}

/** The system builds its registry inside its own `init`, which runs before a module's. */
export function joinRegistry(conditions: readonly OwnCondition[]): void {
  Hooks.on(
    "pf1RegisterConditions",
    guarded("system", (registry) => {
      for (const condition of conditions) if (!registry.has(condition.id)) register(registry, condition);
    }),
  );
}
