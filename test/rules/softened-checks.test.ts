import { expect, test } from "vitest";
import { fallChecks, fallDamage, type Fall } from "../../src/rules/index.js";

const keysOf = (fall: Parameters<typeof fallDamage>[0]): string[] =>
  fallDamage(fall).steps.map(({ key }) => key);

test.each([
  [6, ["catch"]],
  [9, ["cushion", "catch"]],
])("with two dice fewer, a fall of %d m beside a wall offers %j", (height, ids) => {
  const checks = fallChecks({ height, wall: { dc: 10 }, softening: { fewerDice: 2 } });
  expect(checks.map(({ id }) => id)).toEqual(ids);
});

test("Cat's Fall takes off no die that is not there", () => {
  expect(keysOf({ height: 3, softening: { catsFall: true }, passed: ["cushion"] })).toEqual([
    "height",
    "cushion",
  ]);
});

test.each([
  [{ height: 3 }, true],
  [{ height: 3, surface: "soft" }, true],
  [{ height: 6, surface: "soft" }, true],
  [{ height: 2 }, false],
] as const)("the least damage is a step of %j: %s", (fall, isTold) => {
  expect(keysOf({ ...fall, softening: { leastDamage: true } }).includes("leastDamage")).toBe(isTold);
});

test.each([
  ["with Cat's Fall and a pass", {}, 20],
  ["with no pass", { passed: [] }, undefined],
  ["without the feat", { softening: {} }, undefined],
  ["where no fall leaves one prone", { preset: "house" }, undefined],
] as const)("the damage under which a creature stands, %s", (_, more, standsUnder) => {
  const fall: Fall = { preset: "pf1", height: 15, manner: "drop", softening: { catsFall: true } };
  expect(fallDamage({ ...fall, passed: ["cushion"], ...more }).standsUnder).toBe(standsUnder);
});
