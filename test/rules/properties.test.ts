import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  ATTACK_KINDS,
  ATTACK_STEP_KEYS,
  CHECK_IDS,
  FALL_STEP_KEYS,
  fallChecks,
  fallDamage,
  fallSchedule,
  MANNERS,
  nextDescent,
  OBJECT_STEP_KEYS,
  objectDamage,
  SIZES,
  SURFACES,
  SWIM_STATES,
  underwaterAttack,
  type CheckId,
} from "../../src/rules/index.js";
import { ALL_PRESETS, damageOf } from "./helpers.js";

const RUNS = { seed: 2026, numRuns: 300 };

const metres = (max: number) => fc.integer({ min: 0, max: max * 10 }).map((tenths) => tenths / 10);
const preset = fc.constantFrom(...ALL_PRESETS);
const manner = fc.constantFrom(...MANNERS);
const checks = fc.subarray([...CHECK_IDS]);
const fall = fc.record({
  preset,
  manner,
  height: fc.oneof(metres(20), metres(90), fc.constantFrom(60, 63, 66)),
  surface: fc.constantFrom(...SURFACES),
  depth: fc.oneof(metres(4), metres(40)),
  ignoredHeight: fc.constantFrom(0, 0, 0, 0, 6, Infinity),
  wall: fc.option(fc.record({ dc: fc.nat(30), slope: fc.boolean() }), { freq: 2 }),
});
const object = fc.record({
  preset,
  height: fc.oneof(metres(10), metres(90)),
  weight: fc.oneof(metres(2), metres(120), metres(2500)),
  size: fc.constantFrom(...SIZES),
  light: fc.boolean(),
});

const EVERY_OUTCOME = CHECK_IDS.reduce<CheckId[][]>(
  (sets, id) => sets.flatMap((set) => [set, [...set, id]]),
  [[]],
);

describe("in any fall", () => {
  it("a passed check never adds a die, nor turns one lethal", () => {
    fc.assert(
      fc.property(fall, checks, checks, (facts, passed, more) => {
        const before = fallDamage({ ...facts, passed });
        const after = fallDamage({ ...facts, passed: [...passed, ...more] });
        expect(after.lethal.count).toBeLessThanOrEqual(before.lethal.count);
        expect(after.nonlethal.count).toBeLessThanOrEqual(before.nonlethal.count);
      }),
      RUNS,
    );
  });

  it("the checks offered are exactly those that, alone or together, change the damage", () => {
    fc.assert(
      fc.property(fall, (facts) => {
        const damage = EVERY_OUTCOME.map((passed) => damageOf({ ...facts, passed }));
        const matters = (id: CheckId) =>
          EVERY_OUTCOME.some(
            (passed, index) => damage[index] !== damageOf({ ...facts, passed: [...passed, id] }),
          );
        expect(fallChecks(facts).map(({ id }) => id)).toEqual(CHECK_IDS.filter(matters));
      }),
      RUNS,
    );
  });

  it("more height never deals fewer lethal dice, and never more than twenty", () => {
    fc.assert(
      fc.property(fall, checks, metres(30), (facts, passed, more) => {
        const higher = fallDamage({ ...facts, passed, height: facts.height + more }).lethal.count;
        expect(higher).toBeGreaterThanOrEqual(fallDamage({ ...facts, passed }).lethal.count);
        expect(higher).toBeLessThanOrEqual(20);
      }),
      RUNS,
    );
  });

  it("the schedule sums to the height, at the pace of each turn", () => {
    const descent = fc.record({
      preset,
      manner,
      height: metres(2000),
      movementLeft: metres(30),
      featherFall: fc.boolean(),
    });
    fc.assert(
      fc.property(descent, (facts) => {
        const schedule = fallSchedule(facts);
        const pace = schedule.map((_, turn) => nextDescent({ ...facts, turn }));
        expect(schedule.reduce((sum, metres) => sum + metres)).toBeCloseTo(facts.height, 6);
        expect(schedule.slice(0, -1)).toEqual(pace.slice(0, -1));
        expect(schedule.at(-1)).toBeLessThanOrEqual(pace.at(-1));
        expect(schedule.slice(1)).not.toContain(0);
      }),
      RUNS,
    );
  });
});

it("any object deals dice exactly from the height that it says it needs", () => {
  fc.assert(
    fc.property(object, (facts) => {
      const { dice, heightNeeded } = objectDamage(facts);
      expect(dice.count > 0).toBe(heightNeeded !== null && facts.height >= heightNeeded);
    }),
    RUNS,
  );
});

describe("explanations survive JSON, and use every listed key and no other", () => {
  const softening = fc.record({
    fewerDice: fc.nat(2),
    leastDamage: fc.boolean(),
    landsStanding: fc.boolean(),
    catsFall: fc.boolean(),
  });
  const attack = fc.record({
    preset,
    state: fc.constantFrom(...SWIM_STATES),
    kind: fc.constantFrom(...ATTACK_KINDS),
    distance: metres(9),
  });

  it.each([
    [
      "falls",
      FALL_STEP_KEYS,
      fc
        .tuple(fall, checks, softening)
        .map(([facts, passed, softening]) => fallDamage({ ...facts, passed, softening })),
    ],
    ["objects", OBJECT_STEP_KEYS, object.map(objectDamage)],
    ["attacks", ATTACK_STEP_KEYS, attack.map(underwaterAttack)],
  ])("for %s", (_, keys, results) => {
    const steps = fc.sample(results, { ...RUNS, numRuns: 1000 }).flatMap((result) => result.steps);
    expect(new Set(steps.map(({ key }) => key))).toEqual(new Set(keys));
    expect(JSON.parse(JSON.stringify(steps))).toEqual(steps);
  });
});
