import { expect, test } from "vitest";
import {
  fallSchedule,
  FLOAT_STEP_KEYS,
  floatDown,
  floatingDice,
  losesFlight,
  PRESET_NAMES,
  PRESETS,
  trapChecks,
  trapDamage,
} from "../../src/rules/index.js";

test.each(PRESET_NAMES)("in %s, fly dispelled at 200 ft with a 2 floats 120 ft, then deals 8d6", (preset) => {
  expect(floatingDice({ preset })).toEqual({ count: 1, faces: 6 });
  expect(floatDown({ preset, height: 60, rounds: 2 })).toEqual({
    floated: 36,
    left: 24,
    steps: [
      { key: "floats", speed: 18, rounds: 2, height: 36 },
      { key: "thenFalls", height: 24 },
    ],
  });
  expect(trapDamage({ preset, height: 60, floatingRounds: 2 }).lethal).toEqual({ count: 8, faces: 6 });
});

test.each([10, 36, 36.0000001])("from %d m, two rounds of floating reach the ground", (height) => {
  expect(floatDown({ height, rounds: 2 })).toEqual({
    floated: height,
    left: 0,
    steps: [{ key: "floats", speed: 18, rounds: 2, height }, { key: "touchesDown" }],
  });
  const fall = { height, floatingRounds: 2, spikes: 2 };
  expect([trapDamage(fall).lethal.count, trapChecks(fall)]).toEqual([0, []]);
});

test("with no round of floating, all of it is a fall", () => {
  expect(floatDown({ height: 9, rounds: 0 })).toEqual({ floated: 0, left: 9, steps: [] });
  expect(FLOAT_STEP_KEYS).toEqual(["floats", "thenFalls", "touchesDown"]);
});

test("slow fall and a dive count only what is left", () => {
  expect(trapDamage({ height: 30, floatingRounds: 1, ignoredHeight: 6 }).lethal.count).toBe(2);
  const dive = { height: 60, floatingRounds: 2, manner: "dive", surface: "water", depth: 9 } as const;
  expect(trapChecks(dive)).toEqual([{ id: "dive", dc: 20 }]);
});

test("a preset floats by its own numbers", () => {
  const floating = { speed: 10, rounds: { count: 2, faces: 4 } };
  const preset = { falls: { ...PRESETS.house.falls, floating } };
  expect([floatingDice({ preset }), floatingDice()]).toEqual([floating.rounds, { count: 1, faces: 6 }]);
  expect(trapDamage({ preset, height: 26, floatingRounds: 2 }).lethal.count).toBe(2);
  expect(fallSchedule({ preset, height: 26, floatingRounds: 2 })).toEqual([0, 10, 10, 6]);
});

test.each([
  ["house", 200, [0, 18, 18, 45, 90, 29]],
  ["srd35", 200, [0, 18, 18, 45, 90, 29]],
  ["pf1", 200, [0, 18, 18, 150, 14]],
  ["pf1", 20, [0, 18, 2]],
] as const)("in %s, two rounds of floating from %d m go by %j", (preset, height, schedule) => {
  expect(fallSchedule({ preset, height, floatingRounds: 2 })).toEqual(schedule);
});

test.each([
  ["house", { helpless: true }, true],
  ["house", { stunned: true }, false],
  ["srd35", { stunned: true }, false],
  ["pf1", { stunned: true }, true],
  ["pf1", {}, false],
] as const)("in %s, a flyer that is %j falls: %s", (preset, state, falls) => {
  expect(losesFlight({ preset, ...state })).toBe(falls);
});

test.each([
  ["rounds", () => floatDown({ height: 9, rounds: 1.5 })],
  ["height", () => floatDown({ height: -1, rounds: 1 })],
  ["floatingRounds", () => trapDamage({ height: 9, floatingRounds: -1 })],
  ["floatingRounds", () => fallSchedule({ height: 9, floatingRounds: NaN })],
])("a bad %s is named", (field, call) => {
  expect(call).toThrow(`${field} must be`);
});
