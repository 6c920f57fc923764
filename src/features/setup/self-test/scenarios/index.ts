import type { Scenario } from "../model.js";
import { check, falseFalls, hidden, lowering, rounds, unlinked } from "./falls.js";
import { object, plunge } from "./from-above.js";
import { climb, leap } from "./climb-and-leap.js";
import { drawOrder } from "./sight.js";
import { bridge, cliff, lake, stairs, swim, trap } from "./terrain.js";

export { runScenarios } from "../runner.js";

export const SCENARIOS: readonly Scenario[] = [
  lowering,
  check,
  unlinked,
  hidden,
  falseFalls,
  cliff,
  stairs,
  trap,
  lake,
  bridge,
  drawOrder,
  rounds,
  swim,
  object,
  plunge,
  climb,
  leap,
];
