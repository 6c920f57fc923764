import { describe, expect, it } from "vitest";
import { climbChecks, climbProgress, climbResult, isClimb, PRESETS } from "../../src/rules/index.js";
import { ALL_PRESETS } from "./helpers.js";

describe.each(ALL_PRESETS)("climbing, in %s", (preset) => {
  it.each([
    [20, false, "climbs"],
    [19, false, "stuck"],
    [16, false, "stuck"],
    [15, false, "falls"],
    [20, true, "climbs"],
    [19, true, "falls"],
  ])("against DC 20, a total of %d (after damage: %s) %s", (total, damaged, result) => {
    expect(climbResult({ preset, total, dc: 20, damaged })).toBe(result);
  });

  it("covers a quarter of the speed with each check", () => {
    expect(climbChecks({ preset, height: 9, dc: 15, speed: 6 })).toEqual({
      ...{ count: 6, stretch: 1.5, mayTake10: true, keepsDexterity: false },
      steps: [{ key: "stretches", stretch: 1.5, count: 6 }],
    });
  });

  it("makes a climb of a walk that rises 3 m", () => {
    expect([2.9, 2.9999999, 3, -6].map((rise) => isClimb({ preset, rise }))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });
});

const WALL = { height: 9, dc: 15 };

it.each([
  [9, 4],
  [9.0000001, 4],
  [9.1, 5],
  [2.25, 1],
  [0, 1],
])("asks a creature of unknown speed that climbs %d m for %d checks", (height, count) => {
  expect(climbChecks({ ...WALL, height })).toMatchObject({ count, stretch: 2.25 });
  expect(climbChecks({ ...WALL, height, speed: 0 }).count).toBe(count);
});

it.each([
  [{}, true],
  [{ inCombat: true }, false],
  [{ damaged: true }, false],
  [{ inCombat: true, climbSpeed: 6 }, true],
  [{ damaged: true, spiderClimb: true }, true],
])("with %j, may take 10: %s", (more, mayTake10) => {
  expect(climbChecks({ ...WALL, ...more }).mayTake10).toBe(mayTake10);
});

it.each([
  ["a climb speed, where 10 is enough", { climbSpeed: 6, modifier: 5 }, 0, "tenIsEnough"],
  ["a climb speed, where it is not", { climbSpeed: 6, modifier: 4 }, 2, "stretches"],
  ["a climb speed and no known modifier", { climbSpeed: 9, dc: 5 }, 1, "stretches"],
  ["a climb speed, once hurt", { climbSpeed: 6, modifier: 5, damaged: true }, 0, "tenIsEnough"],
  ["spider climb, on any wall", { spiderClimb: true, modifier: 0 }, 0, "spiderClimb"],
  ["spider climb, once hurt", { spiderClimb: true, modifier: 4, damaged: true }, 1, "damaged"],
])("a creature with %s keeps its Dexterity", (_, more, count, key) => {
  expect(climbChecks({ ...WALL, ...more })).toMatchObject({ count, keepsDexterity: true, steps: [{ key }] });
});

it("asks a skilled creature with no climb speed all the same", () => {
  expect(climbChecks({ ...WALL, modifier: 30 }).count).toBe(4);
  expect(climbChecks({ ...WALL, modifier: 30, damaged: true })).toMatchObject({
    ...{ count: 1, keepsDexterity: false, steps: [{ key: "damaged" }] },
  });
});

it("gets no further than the top", () => {
  const after = (passed: number): number => climbProgress({ height: 5, stretch: 2.25, passed });
  expect([0, 1, 2, 3].map(after)).toEqual([0, 2.25, 4.5, 5]);
  expect(climbProgress({ height: 5, stretch: 0.1, passed: 3 })).toBe(0.3);
});

it("takes a preset's own numbers, and the default ones from a preset that has none", () => {
  const preset = { climbing: { speedShare: 0.5, fallsBy: 10, lowestWall: 1 } };
  expect(climbChecks({ ...WALL, preset }).count).toBe(2);
  expect(climbResult({ preset, total: 6, dc: 15 })).toBe("stuck");
  expect(isClimb({ preset, rise: 1 })).toBe(true);
  expect(climbChecks({ ...WALL, preset: { ...PRESETS.pf1, climbing: undefined } }).count).toBe(4);
});

it.each([
  ["height", -1],
  ["dc", "15"],
  ["speed", NaN],
  ["climbSpeed", -6],
  ["modifier", Infinity],
  ["spiderClimb", 1],
  ["preset", "gurps"],
])("refuses a bad %s by its name", (field, value) => {
  expect(() => climbChecks({ ...WALL, [field]: value })).toThrow(new RegExp(`^${field} must be`));
});
