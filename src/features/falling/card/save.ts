/** The Reflex save of a pit that opens under creatures, or of a link with a DC. */
import { isCancelled, passes } from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { isSameSpot, spotOf } from "../../../foundry/movement.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { exceeds } from "../../../measures/index.js";
import { isLevel } from "../../../terrain/index.js";
import { isWatched } from "../detect/switches.js";
import { launch } from "../midair/combat.js";
import { isFalling, latestFall } from "../midair/tracker.js";
import { nearestEdge, type Place } from "../path/edge.js";
import { measureFall } from "../path/measure.js";
import type { FallFacts, Path, Row } from "./facts.js";
import { phaseOf } from "./phase.js";

/** In squares. No leap out of a pit is longer. */
const LONGEST_LEAP = 12;

/** It is the creature that is asked, and not the GM, so the card is public. */
export function asksForSave({ save, stage, doubt }: Row): boolean {
  return save !== null && stage === "offered" && doubt === null;
}

/** Whether it stands over its pit with the save still to roll. With no GM, the card may have no one to answer it. */
export function owesSave(token: TokenDocument): boolean {
  const row = game.users.activeGM ? latestFall(token) : null;
  if (!row?.path || !asksForSave(row) || phaseOf(row) !== "offered" || !isInScene(token)) return false;
  const isThere = isSameSpot(row.path.origin, spotOf(token));
  return isThere && isWatched(token) && exceeds(measureFall(token, row.path.top).height, 0);
}

/** The token may have been moved while its save waited. Null if it has gone up or down. */
function pathNow({ path, save }: Row, token: SceneToken): Path | null {
  if (!path) return null;
  const now = spotOf(token);
  // The GM may turn a pass into a failure.
  const origin = save?.edge && isSameSpot(now, save.edge) ? path.origin : now;
  // A rider falls from its mount's feet.
  const top = { ...origin, elevation: path.top.elevation };
  return isLevel(origin.elevation, path.origin.elevation) ? { ...path, origin, top } : null;
}

/** The map is read again, since the save may have waited. Null if the creature has no pit under it any more. */
export function intoPit(row: Row): Row | null {
  const token = tokenAt(row.subject.token);
  if (!isInScene(token) || isFalling(token)) return null;
  const path = pathNow(row, token);
  if (!path) return null;
  const { bottom, ...fall } = measureFall(token, path.top);
  return exceeds(fall.height, 0)
    ? launch({ ...row, ...fall, path: { ...path, bottom, fixed: false } })
    : null;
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
    const { save } = row;
    if (!save || !row.path) return row;
    if (phaseOf(row) !== "avoided") return save.edge ? { ...row, save: { ...save, edge: null } } : row;
    const token = tokenAt(row.subject.token);
    if (save.edge || !isInScene(token)) return row;
    const path = (asksForSave(row) ? pathNow(row, token) : null) ?? row.path;
    // A link's height may be only painted, and a drawn floor further off is not its edge.
    const squares = row.cause === "collapse" ? LONGEST_LEAP : Math.ceil(token._source.width);
    const edge = nearestEdge(token, path.top, squares, taken) ?? path.origin;
    const placed = { ...row, path, save: { ...save, edge } };
    taken.push(...placeOf(placed));
    return placed;
  });
  return { ...facts, rows };
}
