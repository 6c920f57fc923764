import type { SystemAdapter } from "../adapter.js";
import { setupAttacks } from "./attacks.js";
import { blows } from "./blows.js";
import { hasCondition, setConditions, setupConditions } from "./conditions.js";
import { setupGrapple } from "./grapple.js";
import { conditionsFrom, isDown, planDamage, planDrowning, pointsUpdate, readHealth } from "./health.js";
import { meleeWeapons } from "./items.js";
import { probes } from "./probes.js";
import { isTrained, modifier, roll, setupRolls } from "./rolls.js";
import { itemWeight, readSheet } from "./sheet.js";
import { setupUses, strike, watchers } from "./uses.js";

/** D&D 3.5, from release 3.1.0 of the system. */
export const d35eAdapter: SystemAdapter = {
  id: "D35E",
  setup(conditions) {
    setupConditions(conditions);
    setupRolls();
    setupUses();
    setupAttacks();
    setupGrapple();
  },
  probes,
  readSheet,
  itemWeight,
  readHealth,
  planDamage,
  isDown,
  conditionsFrom,
  planDrowning,
  pointsUpdate,
  hasCondition,
  setConditions,
  modifier,
  isTrained,
  testName: (test) => test,
  roll,
  blows,
  attacks: { watch: (watcher) => void watchers.push(watcher), meleeWeapons, strike },
};
