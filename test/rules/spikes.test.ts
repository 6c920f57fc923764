import { expect, test } from "vitest";
import {
  PRESET_NAMES,
  PRESETS,
  SPIKE_STEP_KEYS,
  spikeAttacks,
  spikeDamage,
  spikeHits,
  trapDamage,
} from "../../src/rules/index.js";

const d4 = { count: 1, faces: 4 };

test.each(PRESET_NAMES)("in %s, a spiked pit of 40 ft is 4d6, and 1d4 attacks at +10 for 1d4+4", (preset) => {
  const { lethal, spikeAttacks: spikes } = trapDamage({ preset, height: 12, spikeAttack: 10 });
  expect(lethal).toEqual({ count: 4, faces: 6 });
  expect(spikes).toEqual({
    ...{ attacks: d4, attackBonus: 10, damage: d4, damageBonus: 4 },
    steps: [{ key: "spikeDepth", depth: 12, step: 3, bonus: 4 }],
  });
});

test.each([
  [0, 0, 1],
  [2.9, 0, 1],
  [2.9999999, 1, 1],
  [15, 5, 1],
  [18, 5, 2],
])("at a depth of %d m, a spike adds %i, in %i steps", (depth, damageBonus, count) => {
  const spikes = spikeAttacks({ depth });
  expect(spikes).toMatchObject({ attackBonus: 10, damageBonus });
  expect(spikes.steps.map(({ key }) => key)).toEqual(SPIKE_STEP_KEYS.slice(0, count));
});

test("the steps say what the cap took off, and a preset has its own spikes", () => {
  const spikes = {
    attacks: { count: 2, faces: 3 },
    damage: { count: 1, faces: 6 },
    bonusStep: 2,
    maxBonus: 3,
  };
  const preset = { falls: { ...PRESETS.pf1.falls, spikes } };
  expect(trapDamage({ preset, height: 30, pitDepth: 9, spikeAttack: -1 }).spikeAttacks).toEqual({
    ...{ attacks: spikes.attacks, attackBonus: -1, damage: spikes.damage, damageBonus: 3 },
    steps: [
      { key: "spikeDepth", depth: 9, step: 2, bonus: 4 },
      { key: "spikeCap", bonus: 3 },
    ],
  });
});

test.each([
  ["attack at +0", { spikeAttack: 0 }, true],
  ["attack one who falls slowly", { ignoredHeight: 6 }, true],
  ["attack one who falls no height", { height: 0 }, true],
  ["attack one who floats part of the way", { height: 19, floatingRounds: 1 }, true],
  ["need a bonus", { spikeAttack: null }, false],
  ["spare one who saves", { reflexDC: 20, passed: ["reflex"] }, false],
  ["spare one who catches the wall", { wall: { dc: 10 }, passed: ["catch"] }, false],
  ["spare a feather fall", { ignoredHeight: Infinity }, false],
  ["spare one who floats all the way", { floatingRounds: 1 }, false],
] as const)("spikes %s", (_, more, attack) => {
  expect("spikeAttacks" in trapDamage({ height: 6, spikeAttack: 10, ...more })).toBe(attack);
});

test.each([
  [[4, 5, 6], 15, undefined, 2],
  [[4, 5, 6], 7, 1, 1],
  [[19, 20], 40, 10, 1],
  [[1, 2], 5, 10, 1],
  [[], 5, 10, 0],
])("of the d20s %j against AC %i at %s, %i hit", (naturals, armorClass, attackBonus, hits) => {
  expect(spikeHits({ naturals, armorClass, attackBonus })).toBe(hits);
});

test.each([
  [0, 1, { dice: [], bonus: 0, total: 0 }],
  [3, 1, { dice: [3, 1, 4], bonus: 12, total: 20 }],
  [1, 2, { dice: [3, 1], bonus: 4, total: 8 }],
])("%i hits of %id4+4 take their dice from the front", (hits, count, wounds) => {
  expect(spikeDamage({ damage: { count, faces: 4 }, damageBonus: 4, hits, dice: [3, 1, 4, 2] })).toEqual(
    wounds,
  );
});

test.each([
  ["depth", () => spikeAttacks({ depth: -1 })],
  ["attackBonus", () => spikeAttacks({ depth: 3, attackBonus: NaN })],
  ["naturals[0]", () => spikeHits({ naturals: [1.5], armorClass: 10 })],
  ["hits", () => spikeDamage({ damage: d4, damageBonus: 0, hits: -1, dice: [] })],
  ["spikeAttack", () => trapDamage({ height: 3, spikeAttack: Infinity })],
  ["pitDepth", () => trapDamage({ height: 3, pitDepth: -3 })],
])("a bad %s is named", (field, call) => {
  expect(call).toThrow(`${field} must be`);
});
