import fc from "fast-check";
import { afterAll, expect, it, vi } from "vitest";
import { halvingParts, type DamagePart } from "../../../src/systems/d35e/halve.js";
import { damageOf } from "../../host/systems/d35e/chat.js";

vi.stubGlobal("foundry", { utils: { escapeHTML: (text: string) => text } });
vi.stubGlobal(
  "Roll",
  class {
    constructor(readonly formula: string) {}
    evaluateSync = () => ({ total: Number(this.formula) });
  },
);
afterAll(() => void vi.unstubAllGlobals());

const TYPES = ["damage-slashing", "energy-fire", "energy-cold", "damage-precision", null];
const part = fc.record({
  roll: fc.record({ total: fc.integer({ min: -5, max: 40 }) }),
  damageType: fc.constant(null),
  damageTypeUid: fc.constantFrom(...TYPES),
});
const sum = (parts: readonly DamagePart[]): number =>
  parts.reduce((total, { roll }) => total + (roll.total ?? 0), 0);

const dealt = (parts: readonly DamagePart[]): number => damageOf(JSON.stringify(parts));

it("halves what any damage would deal, rounded down, and shows as much on the card", () => {
  fc.assert(
    fc.property(fc.array(part, { maxLength: 6 }), (parts) => {
      fc.pre(dealt(parts) > 1);
      const halved = [...parts, ...halvingParts(parts, "Half")];
      const half = Math.floor(dealt(parts) / 2);
      expect([dealt(halved), sum(halved)]).toEqual([half, half]);
      const fire = (list: DamagePart[]): number =>
        dealt(list.filter(({ damageTypeUid }) => damageTypeUid === "energy-fire"));
      expect(Math.abs(fire(halved) - fire(parts) / 2)).toBeLessThanOrEqual(1.5);
    }),
    { numRuns: 1000 },
  );
});

it("does not raise damage that is below zero", () => {
  expect(halvingParts([{ roll: { total: -3 }, damageType: null, damageTypeUid: null }], "Half")).toEqual([]);
});

it.each([
  [1, 0, 1],
  [1, 1, 1],
  [1, 2, 1],
  [1, 6, 3],
  [3, 6, 4],
  [-2, 3, 2],
  [0, 6, 3],
])("shows what Apply deals for %i slashing and %i fire: %i", (slashing, fire, half) => {
  const parts = Object.entries({ "damage-slashing": slashing, "energy-fire": fire }).map(
    ([damageTypeUid, total]) => ({ roll: { total }, damageType: null, damageTypeUid }),
  );
  const halved = [...parts, ...halvingParts(parts, "Half")];
  expect([sum(halved), damageOf(JSON.stringify(halved))]).toEqual([half, half]);
});

it.each(["damage-untyped-energy", "damage-healing", "damage-repair"])("halves %s as an energy", (uid) => {
  const parts = Object.entries({ "damage-slashing": -2, [uid]: 7 }).map(([damageTypeUid, total]) => ({
    roll: { total },
    damageType: null,
    damageTypeUid,
  }));
  expect([dealt(parts), dealt([...parts, ...halvingParts(parts, "Half")])]).toEqual([8, 4]);
});
