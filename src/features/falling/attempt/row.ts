import {
  firstState,
  isCancelled,
  passes,
  withResult,
  type Check,
  type CheckResult,
} from "../../../cards/index.js";
import { actorAt, tokenAt } from "../../../foundry/documents.js";
import { isSameSpot, type Spot } from "../../../foundry/movement.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { exceeds } from "../../../measures/index.js";
import { TAKE_10 } from "../../../rules/index.js";
import { adapter } from "../../../systems/index.js";
import type { Cause } from "../card/facts.js";
import { newRow } from "../card/new-row.js";
import { phaseOf, spotFor } from "../card/phase.js";
import { clockFor } from "../midair/combat.js";
import { measureFall } from "../path/measure.js";
import type { AttemptFacts, AttemptRow, Grip, Standing } from "./facts.js";

/** The row of a creature that has not fallen. */
export function attemptRow(token: SceneToken, cause: Cause): AttemptRow {
  const row = newRow(token, { token: token.uuid, cause, manner: "fall", height: 0 });
  return { ...row, state: "auto", stage: "ended", path: null, air: null, fallen: false };
}

/** Its dice and its checks stay, so that no correction is a reroll. An open trap stays too, to be shut. */
function withSlip(row: AttemptRow, slip: Standing["slip"], start: Spot): AttemptRow {
  const { subject, checks, dice, spikeRolls, trap, cause, state } = row;
  const token = tokenAt(subject.token);
  const outcome = { ...row.outcome, checks: [] };
  const idle: AttemptRow = { ...row, stage: "ended", path: null, air: null, outcome, fallen: false };
  if (!slip || !isInScene(token)) return { ...idle, state: isCancelled(row) ? state : "auto" };

  const { bottom, ...read } = measureFall(token, slip.from, slip.lowest);
  if (slip.height === null && !exceeds(read.height, 0)) return withSlip(row, null, start);
  const fall = newRow(token, { token: token.uuid, cause, manner: slip.manner, height: 0 });
  return {
    ...fall,
    ...read,
    ...{ subject, checks, dice, spikeRolls, trap, fallen: true },
    state: isCancelled(row) ? state : firstState(),
    automatic: fall.automatic && row.automatic,
    height: slip.height ?? read.height,
    wall: slip.wall ?? read.wall,
    path: { origin: start, top: slip.from, bottom, fixed: slip.lowest !== null },
  };
}

/** In a fixed order, since storing a slip may change that of its keys. */
const KEYS = ["from", "x", "y", "elevation", "manner", "lowest", "height", "wall", "dc", "slope"];

/** A fall that the checks still call for is kept, with the GM's corrections. */
export function withStanding(row: AttemptRow, standing: Standing, start: Spot): AttemptRow {
  const slipOf = (known?: Standing): string => JSON.stringify(known?.slip ?? null, KEYS);
  const isSame = slipOf(row.standing) === slipOf(standing);
  return { ...(isSame ? row : withSlip(row, standing.slip, start)), standing };
}

/** Null once the card no longer moves the token. "Not a fall" leaves it where its user had put it. */
export function placeOf(row: AttemptRow, { origin, start, end, unit }: AttemptFacts): Spot | null {
  if (row.fallen && !row.path) return null;
  if (row.state === "dismissed") return isSameSpot(origin, start) ? start : end;
  if (row.state === "undone") return start;
  return row.fallen ? spotFor(row, unit) : (row.standing?.spot ?? start);
}

/** Where a card of any kind that holds falls leaves this creature on a wall, if it does. */
export function hangOf(
  row: AttemptRow,
  facts: Pick<AttemptFacts, "unit"> & Partial<AttemptFacts>,
): { spot: Spot; grip: Grip } | null {
  const { wall, path, standing } = row;
  const slip = row.state === "dismissed" ? standing?.slip : null;
  const { origin, start, end } = facts;
  if (slip?.wall && origin && start && end && !isSameSpot(origin, start))
    return { spot: end, grip: { ...slip.wall, foot: slip.lowest, top: null } };
  if (isCancelled(row)) return start && facts.held ? { spot: start, grip: facts.held } : null;
  const spot = phaseOf(row) === "caught" ? spotFor(row, facts.unit) : null;
  if (spot && wall && path)
    return { spot, grip: { ...wall, foot: path.fixed ? path.bottom.elevation : null, top: null } };
  return standing?.grip && !row.fallen ? { spot: standing.spot, grip: standing.grip } : null;
}

/**
 * How a check fares against a DC that may have been corrected since. Null when it has to be rolled, as when the
 * card was not allowed to keep its total.
 */
export function gradeOf(
  result: CheckResult | null | undefined,
  dc: number,
  failsBadly: (total: number) => boolean,
): "passed" | "failed" | "badly" | null {
  const passed = passes(result, dc);
  if (!result || passed === null) return null;
  if (passed) return "passed";
  if (result.total !== null) return failsBadly(result.total) ? "badly" : "failed";
  return result.badly ? "badly" : dc === result.dc ? "failed" : null;
}

/** The result of taking 10, if that passes. A fight that has begun since allows it only to one that `alwaysMay`. */
export function taken10(row: AttemptRow, check: Check, alwaysMay = false): CheckResult | null {
  const actor = actorAt(row.subject.actor);
  const test = check.test(actor);
  if (!actor || !test || (!alwaysMay && clockFor(tokenAt(row.subject.token)))) return null;
  const total = TAKE_10 + adapter().modifier(actor, test, check.options);
  const result = withResult(row, check, { total, natural: null, shownTo: "all" }).checks[check.id];
  return result?.passed ? result : null;
}

/** For a check that the GM waives. */
export function waived(dc: number): CheckResult {
  return { dc, passed: true, badly: false, total: null, shownTo: "all" };
}
