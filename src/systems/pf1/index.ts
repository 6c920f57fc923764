import type { SystemAdapter } from "../adapter.js";
import { attacks } from "./attacks.js";
import { blows } from "./blows.js";
import { isTrained, modifier, roll, testName } from "./checks.js";
import { hasCondition, setConditions, setup } from "./conditions.js";
import { isDown, planDamage, planDrowning, pointsUpdate, readHealth } from "./health.js";
import { probes } from "./probes.js";
import { joinRegistry } from "./registry.js";
import { itemWeight, readSheet } from "./sheet.js";

export const pf1Adapter: SystemAdapter = {
  id: "pf1",
  prepare: joinRegistry,
  setup,
  probes,
  readSheet,
  itemWeight,
  readHealth,
  planDamage,
  isDown,
  // The system sets no condition from damage.
  conditionsFrom: () => [],
  planDrowning,
  pointsUpdate,
  hasCondition,
  setConditions,
  modifier,
  isTrained,
  testName,
  roll,
  attacks,
  blows,
};
