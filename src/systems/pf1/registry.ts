import { MODULE_ID } from "../../foundry/module.js";
import { guarded } from "../../foundry/problems.js";
import type { OwnCondition } from "../adapter.js";
import { type ConditionRegistry } from "./system.js";

/**
 * The system's flag takes Dexterity off AC alone, and dodge bonuses off AC and CMD. As a dodge modifier, this one
 * leaves the flat-footed CMD as it is.
 */
const DEXTERITY_OFF_CMD = { formula: "-(max(0, @abilities.dex.mod))", target: "cmd", type: "dodge" };

/**
 * A condition's mechanics are the same for everyone. So one that spares some creatures has none, and its effect
 * carries this second, unlisted status for the others.
 */
export const NO_DEX = "fdNoDexToAC";

export function register(registry: ConditionRegistry, condition: OwnCondition): void {
  const { id, name, img: texture, losesDexToAC, keepsDex } = condition;
  const loss = { changes: [{ ...DEXTERITY_OFF_CMD }], flags: ["loseDexToAC"] };
  const mechanics = losesDexToAC && !keepsDex ? loss : { changes: [], flags: [] };
  registry.register(MODULE_ID, id, { name, texture, mechanics });
  if (!keepsDex || registry.has(NO_DEX)) return;
  const unlisted = { showInBuffsTab: false, showInAction: false, showInDefense: false };
  registry.register(MODULE_ID, NO_DEX, { name, texture, mechanics: loss, ...unlisted });
}

/** The system's token HUD fails on a status that it does not offer, so this one is offered and then taken out. */
export function hideNoDex(_hud: unknown, html: HTMLElement): void {
  html.querySelector(`[data-status-id="${NO_DEX}"]`)?.remove();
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
