import { isCancelled, isDealt, passes, type Placement } from "../../../cards/index.js";
import type { Spot } from "../../../foundry/movement.js";
import { fromMetres, tidy, type LengthUnit } from "../../../measures/index.js";
import type { CheckId, Row } from "./facts.js";

/** `avoided` stayed on the edge of a trap, and `caught` holds on to a wall. */
export type Phase = Row["stage"] | "cancelled" | "avoided" | "caught";

function hasPassed({ checks, outcome }: Row, id: CheckId): boolean {
  const offered = outcome.checks.find((check) => check.id === id);
  return offered !== undefined && passes(checks[id], offered.dc) === true;
}

export function phaseOf(row: Row): Phase {
  if (isCancelled(row)) return "cancelled";
  if (hasPassed(row, "reflex")) return "avoided";
  return hasPassed(row, "catch") ? "caught" : row.stage;
}

/** Whether its trap, if it has one, is to be open. */
export function setsOff(row: Row): boolean {
  return row.cause === "trap" ? !isCancelled(row) : phaseOf(row) === "landed";
}

export function isUnderWay(row: Row): boolean {
  return phaseOf(row) === "air" || phaseOf(row) === "landed";
}

/** Spikes that are yet to attack, or to be judged, may hurt. */
export function hurts({ outcome, spikeRolls }: Row): boolean {
  const mayBePierced = outcome.spikeAttacks !== null && spikeRolls?.hits !== 0;
  return outcome.lethal.count + outcome.nonlethal.count > 0 || mayBePierced;
}

export function floatingRoundsOf({ floating }: Row): number {
  return floating?.isOn ? floating.rounds : 0;
}

/** Where the fall has taken the token so far. */
export function spotFor(row: Row, unit: LengthUnit): Spot | null {
  const { path, trap, save, air } = row;
  if (!path) return null;
  const phase = phaseOf(row);
  // If it was not pushed off the stairs, it went down them.
  if (row.state === "dismissed" && row.doubt === "forced") return path.bottom;
  if (phase === "cancelled" || phase === "offered") return path.origin;
  if (phase === "avoided") return save?.edge ?? trap?.edge ?? path.origin;
  if (phase === "landed") return path.bottom;
  const elevation = tidy(path.top.elevation - fromMetres(air?.fallen ?? 0, unit));
  return { ...path.top, elevation: Math.max(elevation, path.bottom.elevation) };
}

export function placementOf(row: Row, unit: LengthUnit): Placement[] {
  const spot = spotFor(row, unit);
  return spot && row.path ? [{ subject: row.subject, origin: row.path.origin, spot }] : [];
}

export function isProne(row: Row): boolean {
  return phaseOf(row) === "landed" && (row.prone ?? (row.outcome.prone && isDealt(row)));
}
