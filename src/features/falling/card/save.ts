/** The Reflex save of a pit that opens under creatures, or of a link with a DC. */
import { isCancelled, passes } from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { isSameSpot, spotOf } from "../../../foundry/movement.js";
import { isInScene } from "../../../foundry/token-input.js";
import { exceeds } from "../../../measures/index.js";
import { isLevel } from "../../../terrain/index.js";
import { launch } from "../midair/combat.js";
import { isFalling } from "../midair/tracker.js";
import { nearestEdge, type Place } from "../path/edge.js";
import { measureFall } from "../path/measure.js";
import type { FallFacts, Row } from "./facts.js";
import { phaseOf } from "./phase.js";

/** It is the creature that is asked, and not the GM, so the card is public. */
export function asksForSave({ save, stage, doubt }: Row): boolean {
  return save !== null && stage === "offered" && doubt === null;
}

/** The map is read again, since the save may have waited. Null if the creature has no pit under it any more. */
export function intoPit(row: Row): Row | null {
  const token = tokenAt(row.subject.token);
  if (!isInScene(token) || !row.path || isFalling(token)) return null;
  const { origin } = row.path;
  const now = spotOf(token);
  // The GM may turn a pass into a failure.
  const top = row.save?.edge && isSameSpot(now, row.save.edge) ? origin : now;
  if (!isLevel(top.elevation, origin.elevation)) return null;
  const { bottom, ...fall } = measureFall(token, top);
  const path = { origin: top, top, bottom, fixed: false };
  return exceeds(fall.height, 0) ? launch({ ...row, ...fall, path }) : null;
}

/** Nothing is moved or dealt until the save has failed. A helpless creature has none to roll. */
export function afterSave(row: Row): Row {
  if (!row.save || !asksForSave(row) || isCancelled(row)) return row;
  const hasFailed = !(passes(row.checks.reflex, row.save.dc) ?? !row.helpless);
  return hasFailed ? (intoPit(row) ?? { ...row, state: "dismissed" }) : row;
}

/** Each that has just passed gets a square of its own. With none to be had, it stays where it is. */
export function withEdges(facts: FallFacts): FallFacts {
  const placeOf = (row: Row): Place[] => {
    const [token, spot] = [tokenAt(row.subject.token), row.save?.edge];
    return spot && isInScene(token) && phaseOf(row) === "avoided" ? [{ token, spot }] : [];
  };
  const taken = facts.rows.flatMap(placeOf);
  const rows = facts.rows.map((row) => {
    const { save, path } = row;
    if (!save || !path) return row;
    if (phaseOf(row) !== "avoided") return save.edge ? { ...row, save: { ...save, edge: null } } : row;
    const token = tokenAt(row.subject.token);
    if (save.edge || !isInScene(token)) return row;
    const placed = { ...row, save: { ...save, edge: nearestEdge(token, path.origin, taken) ?? path.origin } };
    taken.push(...placeOf(placed));
    return placed;
  });
  return { ...facts, rows };
}
