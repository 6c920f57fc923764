import fc from "fast-check";
import { expect, test } from "vitest";
import { breathRounds, isUnbalanced, surfaceBlocksFire } from "../../src/rules/index.js";
import {
  advance,
  FRESH_RECORD,
  nextStage,
  owedBy,
  type Body,
  type SwimEvent,
  type SwimRecord,
} from "../../src/rules/swim-record.js";

const DEPTH = 6;
const BODY: Body = {
  ...{ free: false, hasSwimSpeed: false, heavy: false, buoyant: false, helpless: false, dead: false },
  ...{ checks: "on", speed: 9, height: 1.8, breath: 2, dc: 10, below: 0, clearance: DEPTH },
};

/** A creature in a pool, which goes down as the record says. */
class Pool {
  record: SwimRecord = FRESH_RECORD;
  dry = false;
  constructor(public body: Body = BODY) {}

  send(...events: SwimEvent[]): this {
    for (const event of events) {
      const { record, descent } = advance(this.record, event, this.dry ? null : this.body);
      this.record = record;
      this.body = {
        ...this.body,
        below: this.body.below + descent,
        clearance: this.body.clearance! - descent,
      };
    }
    return this;
  }

  moveTo(below: number | "shore", how: "move" | "undo" = "move", sameRound = false): this {
    this.dry = below === "shore";
    if (below !== "shore") this.body = { ...this.body, below, clearance: DEPTH - below };
    return this.send({ type: "change", how, sameRound });
  }
}

const ROUND = { type: "round" } as const;
const swim = (outcome: "swimming" | "floundering" | "sinking" | "diving" | null) =>
  ({ type: "swim", outcome }) as const;

test("sunk lasts until the surface, so a near miss gives no air", () => {
  const pool = new Pool().send(ROUND, swim("sinking"), ROUND, swim("floundering"));
  expect([pool.body.below, pool.record.holdsBreath, pool.record.held]).toEqual([1.5, true, 1]);
  expect(pool.moveTo(0).record).toMatchObject({ holdsBreath: false, held: 0 });
  expect(pool.moveTo(1.5, "undo").record).toMatchObject({ holdsBreath: true, held: 1 });
});

test("a creature that lets itself sink goes down by half its speed, and keeps its balance", () => {
  const pool = new Pool({ ...BODY, heavy: true }).send(ROUND, swim("diving"));
  expect([pool.body.below, pool.record.state]).toEqual([4.5, "swimming"]);
  expect([pool.send(ROUND, swim("diving")).body.below, pool.record.state]).toEqual([6, "footing"]);
});

test("only the pf1 preset gives the unconscious no breath, and only the house rules let fire through", () => {
  const presets = ["house", "srd35", "pf1"] as const;
  expect(presets.map((preset) => breathRounds({ preset, constitution: 10, unconscious: true }))).toEqual([
    10, 20, 0,
  ]);
  expect(presets.map((preset) => surfaceBlocksFire({ preset }))).toEqual([false, true, true]);
});

const oneOf = fc.constantFrom;
const steps = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ round: oneOf("swimming", "floundering", "sinking"), passes: fc.boolean() }),
  },
  fc.record({
    to: oneOf<(number | "shore")[]>(0, 1.5, 3, 3, DEPTH, "shore"),
    how: oneOf("move", "undo"),
    sameRound: fc.boolean(),
  }),
  fc.record({
    becomes: fc.record(
      {
        helpless: fc.boolean(),
        heavy: fc.boolean(),
        free: oneOf(false, false, true),
        breath: oneOf(0, 1, 2),
      },
      { requiredKeys: [] },
    ),
  }),
  fc.record({
    event: oneOf<SwimEvent[]>(
      ...([null, "swimming", "floundering", "sinking", "diving"] as const).map(swim),
      ...[null, true, false].map((passed) => ({ type: "constitution", passed }) as const),
      ...[true, false].map((held) => ({ type: "hold", held }) as const),
      { type: "effort" },
    ),
  }),
  fc.record({ applied: fc.boolean() }),
);

test("no history refills the lungs under water, drops a check that still has its cause, or leaves the pool", () => {
  const seen = new Set<string>();
  const holds = fc.property(fc.array(steps, { minLength: 20, maxLength: 60 }), (history) => {
    const pool = new Pool();
    for (const step of history) {
      const before = pool.record;
      const owed = owedBy(before);
      if ("round" in step && !pool.dry) {
        if (owed.length > 0) expect(() => advance(before, ROUND, pool.body)).toThrow("owed");
        if (owed.includes("swim")) pool.send(swim(step.round));
        if (owed.includes("constitution")) pool.send({ type: "constitution", passed: step.passes });
        while (owedBy(pool.record).length > 0) pool.send({ type: "constitution", passed: step.passes });
        pool.send(ROUND);
      } else if ("to" in step) pool.moveTo(step.to, step.how, step.sameRound);
      else if ("becomes" in step) {
        pool.body = { ...pool.body, ...step.becomes };
        pool.send({ type: "change", how: "move" });
      } else if ("event" in step) pool.send(step.event);
      else if ("applied" in step)
        pool.send({ type: "stage", stage: nextStage(before) || 3, applied: step.applied });
      if (pool.dry) continue;

      const { record, body } = pool;
      const stayed = before.left === null;
      const faults = {
        outside: body.below < -1e-6 || body.below > DEPTH + 1e-6,
        refilled: stayed && before.holdsBreath && record.holdsBreath && record.held < before.held,
        breathesUnder: body.below >= body.height && !record.holdsBreath,
        drownsInAir:
          !record.holdsBreath && (record.drowning !== null || owedBy(record).includes("constitution")),
        heldUnbalanced: record.heldUp && (isUnbalanced(record.state) || owedBy(record).includes("swim")),
        dropped:
          stayed &&
          owed.includes("swim") &&
          !record.swim &&
          !(record.heldUp || ["free", "footing"].includes(record.state)),
        unsteady:
          JSON.stringify(advance(record, { type: "change", how: "move" }, body)) !==
          JSON.stringify({ record, descent: 0, owed: owedBy(record) }),
      };
      const found = Object.entries(faults).filter(([, isFault]) => isFault);
      if (found.length > 0) throw new Error(`${found.join()}: ${JSON.stringify([before, record, body])}`);
      seen.add(record.state).add(`stage ${record.drowning}`);
    }
  });
  fc.assert(holds, { seed: 13, numRuns: 400 });
  expect([...seen]).toEqual(
    expect.arrayContaining(["free", "footing", "floundering", "sinking", "stage 0", "stage 2"]),
  );
});
