import { expect, test } from "vitest";
import { plungeLanding, succeeds, trapChecks, trapDamage } from "../../src/rules/index.js";

const PIT = { height: 6, reflexDC: 20, spikes: 2 };

test("a trap offers its save before the fall's own checks, and a plain fall offers none", () => {
  expect(trapChecks(PIT).map(({ id }) => id)).toEqual(["reflex", "cushion"]);
  expect(trapChecks(PIT)[0].dc).toBe(20);
  expect(trapChecks({ height: 6 }).map(({ id }) => id)).toEqual(["cushion"]);
});

test.each([
  ["adds its spikes", {}, 4],
  ["counts a passed check", { passed: ["cushion"] }, 3],
  ["spares one who catches the wall", { wall: { dc: 10 }, passed: ["catch"] }, 0],
  ["spares one who floats down", { ignoredHeight: Infinity }, 0],
  ["pierces one who only falls slowly", { ignoredHeight: 6 }, 2],
  ["allows no save that it does not have", { reflexDC: null, passed: ["reflex"] }, 4],
] as const)("a spiked pit %s", (_, more, dice) => {
  expect(trapDamage({ ...PIT, ...more }).lethal).toEqual({ count: dice, faces: 6 });
});

test("at caster level 9, create pit is 3d6, and spiked pit 4d6 and 2d6 more", () => {
  const dice = (height: number, spikes: number): number =>
    trapDamage({ preset: "pf1", height, spikes }).lethal.count;
  expect([dice(9, 0), dice(12, 0), dice(12, 2)]).toEqual([3, 4, 6]);
});

test("a passed save leaves nothing of the fall", () => {
  const none = { count: 0, faces: 6 };
  expect(trapDamage({ ...PIT, preset: "pf1", surface: "soft", passed: ["reflex"] })).toEqual({
    ...{ lethal: none, nonlethal: none, prone: false, caught: false, steps: [] },
  });
});

test.each([
  [15, null, true],
  [14, null, false],
  [15, 10, true],
  [3, 20, true],
  [30, 1, false],
])("against DC 15, a total of %d with a natural %s succeeds: %s", (total, natural, expected) => {
  expect(succeeds({ total, natural, dc: 15 })).toBe(expected);
});

test.each([
  [{ ending: "onTarget" }, true, false],
  [{ ending: "onTarget", fits: true }, true, true],
  [{ ending: "onTarget", grapple: true }, true, true],
  [{ ending: "free", fits: true, grapple: true }, false, false],
] as const)("a plunge that ends as %j", (input, softLanding, sharesSpace) => {
  expect(plungeLanding(input)).toEqual({ softLanding, sharesSpace });
});
