import { expect, it } from "vitest";
import { leapChecks, leapResult, leapSpeedModifier, PRESETS } from "../../src/rules/index.js";
import { ALL_PRESETS } from "./helpers.js";

it.each([
  ["house", 30, 15],
  ["srd35", 30, 15],
  ["pf1", 15, 20],
] as const)("in %s, a 15 ft gap after a 10 ft run is DC %d, and its edge Reflex %d", (preset, dc, grabDC) => {
  expect(leapChecks({ preset, distance: 4.5, runUp: 3 })).toMatchObject({ dc, grabDC, pullUpDC: 15 });
});

it("explains a running leap and a standing one", () => {
  const gap = { key: "gap", distance: 3, dc: 10 };
  expect(leapChecks({ distance: 3, runUp: 5.9999999 })).toMatchObject({
    ...{ dc: 10, hasRunUp: true, steps: [gap, { key: "running", needed: 6 }] },
  });
  expect(leapChecks({ distance: 3 })).toMatchObject({
    ...{ dc: 20, hasRunUp: false, steps: [gap, { key: "standing", needed: 6, dc: 20 }] },
  });
});

it.each([
  [3, true, 10],
  [3, false, 20],
  [3, 5.9, 20],
  [3.0000001, true, 10],
  [3.1, true, 11],
  [2.1, true, 7],
  [0, true, 0],
])("a gap of %d m with a run-up of %s is DC %d", (distance, runUp, dc) => {
  expect(leapChecks({ distance, runUp }).dc).toBe(dc);
});

it.each(ALL_PRESETS)("in %s, against DC 15, 11 may grab the edge and 10 falls", (preset) => {
  const results = [15, 14, 11, 10].map((total) => leapResult({ preset, total, dc: 15 }));
  expect(results).toEqual(["clears", "short", "short", "falls"]);
});

it.each([
  [9, 0, 0],
  [7.5, 0, 0],
  [6, -6, -4],
  [3, -12, -8],
  [10.5, 0, 0],
  [15, 8, 8],
])("a speed of %d m gives %d in srd35 and %d in pf1", (speed, srd35, pf1) => {
  expect(leapSpeedModifier({ preset: "srd35", speed })).toBe(srd35);
  expect(leapSpeedModifier({ preset: "pf1", speed })).toBe(pf1);
});

it("gives an earlier release's preset object the leaps of the preset that it was", () => {
  expect(leapChecks({ preset: { ...PRESETS.pf1, leaping: undefined }, distance: 3 }).grabDC).toBe(20);
});

it.each([
  ["distance", undefined],
  ["distance", -3],
  ["runUp", "yes"],
  ["runUp", null],
])("refuses a %s of %s by its name", (field, value) => {
  expect(() => leapChecks({ distance: 3, [field]: value })).toThrow(new RegExp(`^${field} must be`));
});
