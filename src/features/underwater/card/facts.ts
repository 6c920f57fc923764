import * as v from "valibot";
import { Amount, CardRow, storedRules, Unit, type Check, type CheckResult } from "../../../cards/index.js";
import { SWIM_STATES, swimState, type SwimState } from "../../../rules/index.js";
import type { OwedCheck, SwimOutcome } from "../../../rules/swim-record.js";

export const STAGES = [0, 1, 2, 3] as const;

/** A picture of the token's record, which nothing reads back. Lengths are in metres. */
const Shown = v.object({
  state: v.picklist(SWIM_STATES),
  left: v.boolean(),
  heldUp: v.boolean(),
  /** It could not try to swim. */
  helpless: v.boolean(),
  /** It may let itself sink, in place of its check. */
  maySink: v.boolean(),
  sank: Amount,
  /** Rounds of breath used; null when it is not holding its breath. */
  held: v.nullable(Amount),
  breathless: v.boolean(),
  drowning: v.boolean(),
  speed: Amount,
  swimSpeed: Amount,
});

export const NOTHING_SHOWN: v.InferOutput<typeof Shown> = {
  state: "unchecked",
  left: false,
  heldUp: false,
  helpless: false,
  maySink: false,
  sank: 0,
  held: null,
  breathless: false,
  drowning: false,
  speed: 0,
  swimSpeed: 0,
};

/** Its `checks`, `letsSink` and the `state` of its stage are events for the record. */
const Row = v.object({
  ...CardRow.entries,
  /** The request that made it, which its token's record names for as long as it counts. */
  request: v.string(),
  /** Null where the row does not ask for that check. */
  dcs: v.object({ swim: v.nullable(Amount), constitution: v.nullable(Amount) }),
  letsSink: v.boolean(),
  /** The stage of drowning that it offers, or has dealt; 0 for none. */
  stage: v.picklist(STAGES),
  /** The height of a harmless fall that brought it here, in metres. */
  splash: v.nullable(Amount),
  shown: Shown,
});
export type Row = v.InferOutput<typeof Row>;

export const SwimFacts = v.object({
  /** Its own message, which the tokens' records name. */
  id: v.string(),
  preset: v.object({ underwater: storedRules("underwater") }),
  unit: Unit,
  /** Null outside combat. */
  round: v.nullable(Amount),
  /** The rounds that the GM passed at once, outside combat. */
  passed: Amount,
  /** The module could not add the modifiers to the system's rolls. */
  byHand: v.boolean(),
  rows: v.array(Row),
});
export type SwimFacts = v.InferOutput<typeof SwimFacts>;

export function checkOf(id: OwedCheck, dc: number): Check {
  const failsBadly = (total: number): boolean =>
    id === "swim" && swimState({ check: { total, dc } }) === "sinking";
  return { id, dc, test: () => id, isOwed: true, failsBadly };
}

/** Null while the check is open. */
export function outcomeOf({
  checks: { swim },
  letsSink,
}: Pick<Row, "checks" | "letsSink">): SwimOutcome | null {
  if (!swim) return letsSink ? "diving" : null;
  if (swim.passed) return "swimming";
  return swim.badly ? "sinking" : "floundering";
}

export function owesSwim(row: Row): boolean {
  return row.dcs.swim !== null && outcomeOf(row) === null;
}

type OldCheck = { dc: number; result: CheckResult | null } | null;

interface OldRow extends Record<"drop" | "stage" | "speed" | "swimSpeed", number> {
  swim: OldCheck;
  constitution: OldCheck;
  before: SwimState;
  held: number | null;
  helpless: boolean;
  lands: boolean;
  deep: boolean;
  drowned: boolean;
}

function upgradeRow(old: OldRow, request: string): object {
  const { swim, constitution, helpless, speed, swimSpeed } = old;
  const checks = { swim: swim?.result ?? null, constitution: constitution?.result ?? null };
  const outcome = helpless ? "sinking" : outcomeOf({ checks, letsSink: false });
  const state = outcome === "sinking" && old.lands ? "footing" : (outcome ?? old.before);
  const held = old.deep || state === "sinking" ? old.held : null;
  const stage = held === null ? 0 : checks.constitution?.passed === false ? 1 : old.stage;
  const sank = outcome === "sinking" ? old.drop : 0;
  const drowning = stage > 0;
  const breathless = held !== null && (drowning || constitution !== null);
  return {
    ...old,
    state: old.drowned ? "applied" : "waiting",
    automatic: false,
    request,
    checks,
    dcs: { swim: swim?.dc ?? null, constitution: constitution?.dc ?? null },
    letsSink: false,
    stage,
    shown: { ...NOTHING_SHOWN, state, helpless, sank, held, breathless, drowning, speed, swimSpeed },
  };
}

export const SWIM_UPGRADES = [
  (old: { id: string; rows: OldRow[] }) => ({
    ...old,
    passed: 0,
    rows: old.rows.map((row) => upgradeRow(row, old.id)),
  }),
];
