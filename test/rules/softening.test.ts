import { expect, it } from "vitest";
import { fallChecks, fallDamage, underwaterSpell } from "../../src/rules/index.js";

const WATER = { surface: "water", depth: 6 } as const;

it.each([
  [{ height: 15, softening: { fewerDice: 2 } }, [3, 0, true]],
  [{ height: 6, softening: { fewerDice: 2 } }, [0, 0, false]],
  [{ height: 300, softening: { fewerDice: 2 } }, [18, 0, true]],
  [{ height: 15, ...WATER, softening: { fewerDice: 2 } }, [0, 1, false]],
  [{ height: 15, softening: { landsStanding: true } }, [5, 0, false]],
  [{ height: 15, manner: "jump", passed: ["jump"], softening: { catsFall: true } }, [2, 1, true]],
  [{ height: 15, manner: "drop", passed: ["cushion"], softening: { catsFall: true } }, [2, 1, true]],
  [{ height: 15, manner: "drop", softening: { catsFall: true } }, [5, 0, true]],
] as const)("softens %j to %j", (fall, result) => {
  const { lethal, nonlethal, prone } = fallDamage({ preset: "pf1", ...fall });
  expect([lethal.count, nonlethal.count, prone]).toEqual(result);
});

it("offers no check for dice that are spared anyway, and refuses half a die", () => {
  expect(fallChecks({ height: 6, softening: { fewerDice: 2 } })).toEqual([]);
  expect(() => fallDamage({ height: 6, softening: { fewerDice: 0.5 } })).toThrow("softening.fewerDice");
});

it("asks a wand for the fire check alone", () => {
  const checks = (triggered: boolean) =>
    underwaterSpell({ preset: "pf1", level: 3, fire: true, triggered }).map(({ check }) => check);
  expect([checks(false), checks(true)]).toEqual([["concentration", "casterLevel"], ["casterLevel"]]);
});
