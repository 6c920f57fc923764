import * as v from "valibot";
import {
  Amount,
  controls,
  firstState,
  isCancelled,
  isDealt,
  judge,
  mayApply,
  requireControl,
  requireGM,
  Rolled,
  type Editing,
} from "../../cards/index.js";
import { tokenAt } from "../../foundry/documents.js";
import { isSameSpot, spotOf } from "../../foundry/movement.js";
import { Refusal } from "../../foundry/problems.js";
import { isInScene } from "../../foundry/token-input.js";
import { exceeds } from "../../measures/index.js";
import { MAX_HEIGHT } from "../../rules/index.js";
import { isLevel } from "../../terrain/index.js";
import { isFalling } from "./airborne.js";
import { clockFor, launch } from "./combat.js";
import { CHECKS, Manner, Surface, Wall, type FallFacts, type Row } from "./facts.js";
import { openChecks, phaseOf } from "./phase.js";
import { changeRows } from "./review.js";
import { newRow } from "./row.js";

export const PLAIN_EDITS = ["apply", "undo", "notAFall", "byRounds", "land", "end", "remembered"] as const;

/** A row of null is every row that the edit suits. */
const row = v.nullable(Amount);
const check = v.picklist(CHECKS);
const Length = v.pipe(Amount, v.maxValue(MAX_HEIGHT));

export const FallEdit = v.variant("type", [
  v.object({ type: v.picklist(PLAIN_EDITS), row }),
  v.object({ type: v.picklist(["check", "total"]), row, check, rolled: Rolled }),
  v.object({ type: v.literal("reopen"), row, check }),
  v.object({ type: v.literal("manner"), row, manner: Manner }),
  v.object({ type: v.literal("surface"), row, surface: Surface }),
  v.object({ type: v.picklist(["height", "depth"]), row, metres: Length }),
  v.object({ type: v.literal("wall"), row, wall: v.nullable(Wall) }),
  v.object({ type: v.picklist(["prone", "featherFall"]), row, on: v.boolean() }),
]);
export type FallEdit = v.InferOutput<typeof FallEdit>;

/** A player declares a jump or a dive before any check, and never for a fall that they did not choose. */
export function mayDeclare(row: Row): boolean {
  const phase = phaseOf(row);
  const wasChosen = row.cause === "lowered" || row.cause === "ledge" || row.cause === "button";
  return wasChosen && (phase === "air" || phase === "landed") && !Object.values(row.checks).some(Boolean);
}

export function mayFallByRounds(row: Row): boolean {
  const isFresh = row.cause === "lowered" && row.air === null && phaseOf(row) === "landed";
  return isFresh && clockFor(tokenAt(row.subject.token)) !== null;
}

function authorise(row: Row, edit: FallEdit, user: User): void {
  if (user.isGM) return;
  requireControl(user, row.subject);
  const declares = edit.type === "manner" && (edit.manner === "jump" || edit.manner === "dive");
  if (declares && !mayDeclare(row)) throw new Refusal("Fall.TooLateToDeclare");
  const applies = edit.type === "apply" && phaseOf(row) === "landed";
  if (!declares && !applies && edit.type !== "check") requireGM(user);
}

function requireUnmoved(row: Row): void {
  const token = tokenAt(row.subject.token);
  const isThere =
    token &&
    row.path &&
    isSameSpot(spotOf(token), row.path[row.stage === "landed" ? "bottom" : "origin"]) &&
    !isFalling(token);
  if (!isThere) throw new Refusal("Fall.HasMoved", { name: row.subject.name });
}

/** The map is read again, since the offer may have waited. A token may have walked on through the air. */
function accept(row: Row): Row {
  const { cause, manner, carrier, doubt, path } = row;
  if (cause === "lowered") return { ...row, stage: "landed", state: "applied" };
  const token = tokenAt(row.subject.token);
  const hasMoved = new Refusal("Fall.HasMoved", { name: row.subject.name });
  if (!doubt) requireUnmoved(row);
  if (
    !isInScene(token) ||
    !path ||
    isFalling(token) ||
    !isLevel(spotOf(token).elevation, path.origin.elevation)
  )
    throw hasMoved;
  const start = { token: token.uuid, cause, manner, floor: path.top.elevation };
  const fresh = newRow(token, { ...start, ...(carrier !== null && { carrier }) });
  if (exceeds(fresh.height, 0)) {
    const accepted = { ...fresh, subject: row.subject, doubt };
    return launch(doubt ? { ...accepted, state: "applied" } : accepted);
  }
  if (!isSameSpot(spotOf(token), path.origin)) throw hasMoved;
  return { ...row, state: "dismissed" };
}

function apply(row: Row, user: User): Row {
  if (row.stage === "offered") return accept(row);
  if (!mayApply(user, row.subject, row.state) || phaseOf(row) === "air") return row;
  return { ...row, state: "applied", stage: row.stage === "air" ? "landed" : row.stage };
}

function byRounds(row: Row): Row {
  if (row.air) return row;
  if (!mayFallByRounds(row)) throw new Refusal("Fall.NotInCombat");
  requireUnmoved(row);
  return launch({ ...row, state: firstState() });
}

function record(row: Row, edit: Extract<FallEdit, { rolled: Rolled }>): Row {
  const offered = (edit.type === "total" ? row.outcome.checks : openChecks(row)).find(
    ({ id }) => id === edit.check,
  );
  if (!offered) throw new Refusal("Fall.CheckClosed");
  const result = judge(row.subject, edit.rolled, offered.dc, edit.check === "reflex" ? "reflex" : undefined);
  return { ...row, checks: { ...row.checks, [edit.check]: result } };
}

/** What the GM has corrected is not read from the map again. */
function corrected(row: Row, change: Partial<Row>): Row {
  return { ...row, ...change, path: row.path && { ...row.path, fixed: true } };
}

function editRow(row: Row, edit: FallEdit, { user }: Editing, { rules }: FallFacts): Row {
  authorise(row, edit, user);
  switch (edit.type) {
    case "apply":
      return apply(row, user);
    case "undo":
      return isDealt(row.state) && row.stage !== "offered" ? { ...row, state: "undone" } : row;
    case "notAFall":
      return { ...row, state: "dismissed" };
    case "byRounds":
      return byRounds(row);
    case "land":
    case "end":
      return phaseOf(row) === "air" ? { ...row, stage: edit.type === "land" ? "landed" : "ended" } : row;
    case "remembered":
      return { ...row, remembered: true };
    case "check":
    case "total":
      return record(row, edit);
    case "reopen":
      // Left automatic, it would roll again at once.
      return { ...row, automatic: false, checks: { ...row.checks, [edit.check]: null } };
    case "manner":
      return { ...row, manner: edit.manner };
    case "surface":
      return corrected(row, { surface: edit.surface, depth: row.depth || rules.water.deepDepth, spikes: 0 });
    case "height":
    case "depth":
      return corrected(row, { [edit.type]: edit.metres });
    case "wall":
      return { ...row, wall: edit.wall };
    case "prone":
    case "featherFall":
      return { ...row, [edit.type]: edit.on };
  }
}

export function editFall<Facts extends FallFacts>(
  facts: Facts,
  edit: FallEdit,
  editing: Editing,
): Promise<Facts> {
  const { user } = editing;
  const isMeant = (row: Row, index: number): boolean =>
    edit.row === null
      ? controls(user, row.subject) && !isCancelled(row.state) && (user.isGM || phaseOf(row) === "landed")
      : edit.row === index;
  return changeRows(facts, editing, (row, index) =>
    isMeant(row, index) ? editRow(row, edit, editing, facts) : row,
  );
}
