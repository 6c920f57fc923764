/** What each event makes of a swimmer's record, one rule at a time. */
import { describe, expect, test } from "vitest";
import {
  advance,
  breathLeft,
  drifts,
  FRESH_RECORD,
  isWorthRemembering,
  liftOf,
  mustSwim,
  nextStage,
  resumes,
  SWIM_RESULTS,
  type Body,
  type SwimEvent,
  type SwimOutcome,
  type SwimRecord,
} from "../../src/rules/swim-record.js";

const AFLOAT: Body = {
  ...{ free: false, hasSwimSpeed: false, heavy: false, buoyant: false, helpless: false, dead: false },
  ...{ checks: "on", speed: 9, height: 1.8, breath: 2, dc: 12, below: 0, clearance: 6 },
};
const UNDER = { below: 3, clearance: 3 };
const [MOVE, UNDO] = (["move", "undo"] as const).map((how) => ({ type: "change", how }) as const);
const [ROUND, ASK] = [{ type: "round" }, { type: "ask" }] as const;
const OWED = { dc: 12, outcome: null, sank: 0, before: null };
const SANK = { swim: { ...OWED, outcome: "sinking", sank: 1.5 }, result: "sinking", sunk: true } as const;
const GASP = { holdsBreath: true, held: 3, gasps: 1, constitution: { dc: 10, passed: null } };

const recordOf = (fields: Partial<SwimRecord>): SwimRecord => ({ ...FRESH_RECORD, ...fields });
const swim = (outcome: SwimOutcome | null): SwimEvent => ({ type: "swim", outcome });

/** A null body is out of the water. */
function after(record: Partial<SwimRecord>, event: SwimEvent, body: Partial<Body> | null = {}) {
  const { record: next, ...rest } = advance(recordOf(record), event, body && { ...AFLOAT, ...body });
  return { ...next, ...rest };
}

test("a creature that has just come in is unchecked, with full lungs", () => {
  expect(FRESH_RECORD).toEqual({
    ...{ state: "unchecked", result: null, swim: null, sunk: false, heldUp: false, left: null },
    ...{ held: 0, gasps: 0, drowning: null, constitution: null },
    ...{ holdsBreath: false, hadStage: false, beforeAir: null },
  });
  expect(after({}, MOVE)).toEqual({ ...FRESH_RECORD, descent: 0, owed: [] });
});

describe("the Swim check", () => {
  test.each([ASK, ROUND])("is asked by $type, at the water's DC", (event) => {
    expect(after({ ...SANK, sunk: false, result: "floundering" }, event, UNDER)).toMatchObject({
      ...{ swim: { ...OWED, before: "floundering" }, descent: 0, owed: ["swim"] },
    });
  });

  test.each([
    [{}, {}, true, "unchecked"],
    [{}, { free: true }, false, "free"],
    [{}, { hasSwimSpeed: true }, false, "swimmer"],
    [{}, { heavy: true, clearance: 0 }, false, "footing"],
    [{}, { heavy: true, clearance: 1 }, true, "unchecked"],
    [{}, { heavy: true, clearance: null }, true, "unchecked"],
    [{}, { clearance: 0 }, true, "unchecked"],
    [{}, { dead: true }, false, "unchecked"],
    [{ result: "sinking" }, { checks: "off" }, false, "unchecked"],
    [{}, { checks: "failed" }, false, "floundering"],
    [{ heldUp: true, result: "sinking" }, {}, false, "swimming"],
    [{ heldUp: true }, { free: true }, false, "free"],
  ] as const)("with %j and %j, is due: %s, and the state is %s", (record, body, isDue, state) => {
    expect(mustSwim(recordOf(record), { ...AFLOAT, ...body })).toBe(isDue);
    for (const event of [ASK, MOVE])
      expect(after({ ...record, swim: OWED }, event, body)).toMatchObject({
        state,
        swim: isDue ? OWED : null,
      });
  });

  test.each(SWIM_RESULTS)("gives its result, %s, as the state", (result) => {
    expect(after({ swim: OWED }, swim(result))).toMatchObject({
      ...{ state: result, result, owed: [], sunk: result === "sinking" },
      descent: result === "sinking" ? 1.5 : 0,
    });
  });

  test.each([
    ["the bottom is near", {}, { clearance: 1 }, 1],
    ["no bottom is known", {}, { clearance: null }, 0],
    ["it is under water walk", {}, { buoyant: true }, 0],
    ["it is held up", { heldUp: true }, {}, 0],
  ])("sinks a creature less when %s", (_, record, body, descent) => {
    expect(after({ ...record, swim: OWED }, swim("sinking"), body).descent).toBe(descent);
  });

  test("leaves a diver sunk, though it swims", () => {
    const dived = after({ swim: OWED }, swim("diving"), { speed: 2 });
    expect(dived).toMatchObject({ descent: 1, result: "swimming", sunk: true, holdsBreath: true });
  });

  test.each([ASK, ROUND])("is failed by a helpless creature on each %o", (event) => {
    expect(after(SANK, event, { ...UNDER, helpless: true })).toMatchObject({
      ...{ swim: { dc: null, outcome: "sinking", sank: 1.5 }, descent: 1.5, owed: [] },
    });
  });

  test.each([
    ["to a pass brings it back up", "swimming", { below: 1.5 }, { descent: -1.5, sunk: false }],
    ["never lifts it out of the water", "swimming", { below: 0.5 }, { descent: -0.5 }],
    ["lifts none that is above the surface", "swimming", { below: -1 }, { descent: 0 }],
    ["to a dive counts what it has sunk", "diving", { below: 1.5, clearance: 1 }, { descent: 1 }],
    ["to the same changes nothing", "sinking", { below: 1.5, buoyant: true }, { descent: 0 }],
  ] as const)("corrected %s", (_, outcome, body, expected) => {
    expect(after(SANK, swim(outcome), body)).toMatchObject(expected);
  });

  test("reopened, gives back the last round's result", () => {
    const record = { ...SANK, swim: { ...SANK.swim, before: "floundering" as const } };
    expect(after(record, swim(null), UNDER)).toMatchObject({ result: "floundering", owed: ["swim"] });
  });

  test("takes no result that was not asked for, and moves no one ashore", () => {
    expect(after({}, swim("sinking"))).toMatchObject({ result: null, descent: 0 });
    expect(after({ swim: OWED }, swim("sinking"), null)).toMatchObject({
      ...{ swim: { sank: 0 }, result: "sinking", sunk: false, descent: 0, owed: [] },
    });
  });

  test.each([
    [{ result: "sinking" }, { below: 1 }, true],
    [{ result: "floundering" }, { below: 1 }, false],
    [{ result: "floundering", sunk: true }, {}, false],
    [{ result: "floundering", sunk: true }, { clearance: null }, true],
    [{ result: "swimming", sunk: true }, { clearance: null }, false],
  ] as const)("after %j, with %j, leaves it sunk: %s", (record, body, sunk) => {
    expect(after(record, MOVE, body).sunk).toBe(sunk);
  });

  test("keeps an unknown bottom unknown", () => {
    expect(after({}, MOVE, { heavy: true, clearance: null }).state).toBe("unchecked");
  });
});

describe("a round", () => {
  test("passes neither ashore nor for the dead", () => {
    for (const event of [ROUND, ASK])
      expect(after({ held: 1 }, event, null)).toMatchObject({ held: 1, swim: null });
    const record = { ...SANK, holdsBreath: true, held: 1 };
    expect(after(record, ROUND, { ...UNDER, dead: true })).toMatchObject({
      ...{ swim: SANK.swim, held: 1, holdsBreath: false, descent: 0 },
    });
  });

  test("cannot end while a check is owed", () => {
    expect(() => after({ swim: OWED }, ROUND)).toThrow("while a check is owed");
  });

  test("forgets the last result of a creature that is held up", () => {
    expect(after({ result: "sinking", heldUp: true }, ROUND).result).toBeNull();
    expect(after({ result: "sinking" }, { type: "hold", held: true })).toMatchObject({
      ...{ heldUp: true, result: "sinking", state: "swimming" },
    });
  });

  test.each([
    [{ holdsBreath: false }, { held: 0, constitution: null }],
    [{ held: 1 }, { held: 2, gasps: 0, constitution: null }],
    [{ held: 2 }, { held: 3, gasps: 1, constitution: { dc: 10, passed: null } }],
    [
      { ...GASP, constitution: { dc: 10, passed: true } },
      { gasps: 2, constitution: { dc: 11, passed: null }, owed: ["swim", "constitution"] },
    ],
    [
      { ...GASP, constitution: { dc: 10, passed: false }, drowning: 1, hadStage: true },
      { gasps: 1, constitution: null, drowning: 1, hadStage: false },
    ],
  ])("under water takes the lungs %j to %j", (record, expected) => {
    expect(after({ holdsBreath: true, ...record }, ROUND, UNDER)).toMatchObject(expected);
  });
});

describe("breath", () => {
  test("is counted only while it is held, by a creature that needs air", () => {
    const left = (holdsBreath: boolean, breath: number | null) =>
      breathLeft({ holdsBreath, held: 3 }, breath);
    expect([left(true, 5), left(true, 2), left(false, 5), left(true, null)]).toEqual([2, 0, null, null]);
    expect(after({ holdsBreath: true, held: 1 }, { type: "effort" }, UNDER).held).toBe(2);
    expect(after({}, { type: "effort" }, UNDER).held).toBe(0);
  });

  test.each([
    [{ below: 1.7 }, false],
    [{ below: 1.8 }, true],
    [{ below: 1.8, breath: null }, false],
  ])("with %j is held: %s", (body, holdsBreath) => {
    expect(after({}, MOVE, body)).toMatchObject({ holdsBreath, constitution: null, beforeAir: null });
  });

  test.each([
    [{ held: 1, gasps: 0, drowning: null, constitution: null }],
    [{ held: 0, gasps: 1, drowning: 1, constitution: { dc: 10, passed: false } }],
  ])("of %j comes back at the surface, and goes again with Undo", (lungs) => {
    const surfaced = after(lungs, MOVE);
    expect(surfaced).toMatchObject({ ...lungs, held: 0, gasps: 0, drowning: null, beforeAir: lungs });
    expect(after(surfaced, UNDO, { below: 1 })).toMatchObject({ ...lungs, sunk: true, beforeAir: null });
    expect(after(surfaced, MOVE, UNDER)).toMatchObject({ held: 0, gasps: 0 });
    expect(after({ ...surfaced, held: 2 }, UNDO, UNDER)).toMatchObject({ held: 2, gasps: 0 });
    expect(after(lungs, MOVE, { ...UNDER, breath: null }).beforeAir).toBeNull();
  });

  test("is not what an Undo changes, if no air was drawn", () => {
    expect(after({}, UNDO, { below: 1 })).toMatchObject({ sunk: false, holdsBreath: false });
  });

  test.each([
    ["is still owed with no breath left", { breath: 2 }, { gasps: 1, constitution: GASP.constitution }],
    ["lapses with more breath", { breath: 3 }, { gasps: 0, constitution: null, holdsBreath: true }],
    ["lapses with air", { below: 0 }, { gasps: 0, constitution: null }],
    ["lapses with death", { dead: true }, { gasps: 1, constitution: null, held: 3 }],
  ])("has a Constitution check that %s", (_, body, expected) => {
    expect(after(GASP, MOVE, { ...UNDER, ...body })).toMatchObject(expected);
  });

  test.each([
    [{}, { gasps: 1, constitution: { dc: 10, passed: null } }],
    [
      { ...GASP, held: 0 },
      { gasps: 1, constitution: { dc: 10, passed: null } },
    ],
    [{ gasps: 1 }, { gasps: 1, constitution: null }],
    [{ drowning: 1 }, { gasps: 0, constitution: null }],
    [{ constitution: { dc: 10, passed: true } }, { gasps: 0, constitution: { passed: true } }],
  ])("that lasts no round takes %j to %j", (record, expected) => {
    expect(after(record, MOVE, { ...UNDER, breath: 0 })).toMatchObject(expected);
  });
});

describe("drowning", () => {
  const FAILED = { ...GASP, constitution: { dc: 10, passed: false }, drowning: 2 };

  test.each([
    ["begins with a failed check", GASP, false, 0],
    ["does not begin with a pass", GASP, true, null],
    ["ends when the check is reopened", FAILED, null, null],
    ["goes on when the same failure is told again", FAILED, false, 2],
    ["does not begin if air was drawn since", { ...GASP, gasps: 0 }, false, null],
  ])("%s", (_, record, passed, drowning) => {
    expect(after(record, { type: "constitution", passed }, UNDER)).toMatchObject({
      ...{ drowning, constitution: { dc: 10, passed } },
    });
  });

  test("takes no check that was not asked for", () => {
    expect(after({}, { type: "constitution", passed: false }, UNDER).constitution).toBeNull();
  });

  test.each([
    [1, 2, true, 2],
    [2, 1, true, 2],
    [3, 2, false, 1],
    [1, 3, false, 1],
    [null, 1, true, null],
  ])("at %s, stage %i applied (%s) gives %s", (drowning, stage, applied, next) => {
    expect(after({ ...FAILED, drowning }, { type: "stage", stage, applied }, UNDER)).toMatchObject({
      ...{ drowning: next, hadStage: applied && next !== null },
    });
  });

  test.each([
    [null, false, 0],
    [0, false, 1],
    [0, true, 1],
    [1, true, 0],
    [2, false, 3],
    [3, false, 0],
  ])("at %s, with this round's stage done (%s), has stage %i due", (drowning, hadStage, stage) => {
    expect(nextStage(recordOf({ drowning, hadStage }))).toBe(stage);
  });
});

describe("leaving the water", () => {
  test("keeps how it first left", () => {
    expect([after({}, MOVE, null).left, after({ left: "switch" }, MOVE, null).left]).toEqual([
      "move",
      "switch",
    ]);
  });

  test.each([
    ["move", "move", undefined, false],
    ["move", "move", true, true],
    ["move", "undo", false, true],
    ["switch", "switch", false, true],
    ["switch", "move", false, false],
    ["move", "switch", false, false],
  ] as const)("by %s and coming back by %s (same round: %s) resumes: %s", (left, how, sameRound, goesOn) => {
    expect(resumes(recordOf({ left }), how, sameRound ?? false)).toBe(goesOn);
    expect(after({ left, held: 1 }, { type: "change", how, sameRound }, UNDER)).toMatchObject({
      ...{ left: null, held: Number(goesOn) },
    });
  });

  test("is remembered only if something has happened to the creature", () => {
    const marks: Partial<SwimRecord>[] = [
      ...[{ heldUp: true }, { held: 1 }, { result: "swimming" as const }, { swim: OWED }],
      ...[{ drowning: 0 }, { constitution: GASP.constitution }],
    ];
    expect(marks.filter((mark) => !isWorthRemembering(recordOf(mark)))).toEqual([]);
    expect(isWorthRemembering(FRESH_RECORD)).toBe(false);
  });
});

test("a current carries all but the free, the footed and the held", () => {
  const records = [{ state: "swimmer" }, { state: "free" }, { state: "footing" }, { heldUp: true }] as const;
  expect(records.map((record) => drifts(recordOf(record)))).toEqual([true, false, false, false]);
});

test("water walk lifts 18 m a round, as far as the surface, where there is one", () => {
  const lift = (below: number, buoyant = true): number => liftOf({ ...AFLOAT, below, buoyant });
  expect([lift(30), lift(5), lift(-1), lift(Infinity), lift(5, false)]).toEqual([18, 5, 0, 0, 0]);
});
