import * as v from "valibot";
import { Amount, CardRow, storedRules, Unit } from "../../../cards/index.js";
import { SWIM_STATES, type SwimState } from "../../../rules/index.js";
import type { Result } from "../state/record.js";

export const CHECKS = ["swim", "constitution"] as const;

/** Lengths are in metres. */
const Row = v.object({
  ...CardRow.entries,
  /** Null where the row does not ask for that check. */
  dcs: v.object({ swim: v.nullable(Amount), constitution: v.nullable(Amount) }),
  /** The height of a harmless fall that brought it here. */
  splash: v.nullable(Amount),
  /** Its state until this row's check is rolled. */
  before: v.picklist(SWIM_STATES),
  /** It cannot try to swim, and sinks. */
  helpless: v.boolean(),
  speed: Amount,
  swimSpeed: Amount,
  /** How far it would sink, and whether that would give it firm footing. */
  drop: Amount,
  lands: v.boolean(),
  /** Its head is under water even if it swims. */
  deep: v.boolean(),
  /** Rounds of breath used; null for a creature that needs no air. */
  held: v.nullable(Amount),
  /** The stage of drowning that is due after a failure in an earlier round; 0 for none. */
  stage: v.picklist([0, 1, 2, 3]),
});
export type Row = v.InferOutput<typeof Row>;

export const SwimFacts = v.object({
  /** Its own message, which the tokens' records name. */
  id: v.string(),
  preset: v.object({ underwater: storedRules("underwater") }),
  unit: Unit,
  /** Null outside combat. */
  round: v.nullable(Amount),
  /** The module could not add the modifiers to the system's rolls. */
  byHand: v.boolean(),
  rows: v.array(Row),
});
export type SwimFacts = v.InferOutput<typeof SwimFacts>;

type OldCheck = { dc: number; result: unknown } | null;

export const SWIM_UPGRADES = [
  (old: { rows: { swim: OldCheck; constitution: OldCheck; drowned: boolean }[] }) => ({
    ...old,
    rows: old.rows.map(({ swim, constitution, drowned, ...row }) => ({
      ...row,
      state: drowned ? "applied" : "waiting",
      automatic: false,
      dcs: { swim: swim?.dc ?? null, constitution: constitution?.dc ?? null },
      checks: { swim: swim?.result ?? null, constitution: constitution?.result ?? null },
    })),
  }),
];

/** Null while no check was rolled. */
export function resultOf({ checks: { swim }, helpless }: Row): Result | null {
  if (helpless || swim?.badly) return "sinking";
  if (!swim) return null;
  return swim.passed ? "swimming" : "floundering";
}

export function stateOf(row: Row): SwimState {
  const result = resultOf(row);
  return result === "sinking" && row.lands ? "footing" : (result ?? row.before);
}

export function holdsBreath(row: Row): boolean {
  return row.held !== null && (row.deep || stateOf(row) === "sinking");
}

export function stageDue(row: Row): Row["stage"] {
  if (!holdsBreath(row)) return 0;
  return row.checks.constitution?.passed === false ? 1 : row.stage;
}

export function owesSwim(row: Row | null): boolean {
  return row !== null && row.dcs.swim !== null && !row.checks.swim;
}
