import { judge, reviewState, rollQuietly, type Writing } from "../../cards/index.js";
import { actorAt } from "../../foundry/documents.js";
import { atLeast } from "../../measures/index.js";
import { nextDescent, type FallRules } from "../../rules/index.js";
import type { FallFacts, Row } from "./facts.js";
import { outcomeOf, testFor } from "./outcome.js";
import { openChecks, phaseOf } from "./phase.js";
import { throughTrap } from "./traps.js";

function withOutcome(row: Row, rules: FallRules): Row {
  return { ...row, outcome: outcomeOf(row, rules) };
}

/** The metres that it falls at once (`turn` 0), or at the start of its nth turn since. */
export function descentOf({ manner, featherFall, air }: Row, rules: FallRules, turn: number): number {
  return nextDescent({
    preset: { falls: rules },
    manner,
    featherFall,
    movementLeft: air?.movementLeft,
    turn,
  });
}

/** Until its next turn, a change of manner or a feather fall also changes how far it has got. */
export function withFirstDescent(row: Row, rules: FallRules): Row {
  if (row.stage !== "air" || !row.air) return row;
  const fallen = row.air.turn === 0 && !row.air.moved ? descentOf(row, rules, 0) : row.air.fallen;
  return atLeast(fallen, row.height) ? { ...row, stage: "landed" } : { ...row, air: { ...row.air, fallen } };
}

async function withOwnChecks(start: Row, rules: FallRules): Promise<Row> {
  let row = start;
  const actor = row.automatic ? actorAt(row.subject.actor) : null;
  if (!actor) return row;
  for (const { id, dc } of openChecks(start)) {
    const test = testFor(actor, id, rules);
    if (!test || !openChecks(row).some((check) => check.id === id)) continue;
    const result = judge(row.subject, await rollQuietly(actor, test), dc, test);
    row = withOutcome({ ...row, checks: { ...row.checks, [id]: result } }, rules);
  }
  return row;
}

/** Works out all that follows from a row's facts, and draws the dice that it lacks. */
export async function reviewRow(start: Row, rules: FallRules, { id, cup }: Writing): Promise<Row> {
  let row = await withOwnChecks(withOutcome(throughTrap(withFirstDescent(start, rules)), rules), rules);
  if (phaseOf(row) !== "landed") return row;
  const { lethal, nonlethal } = row.outcome;
  row = withOutcome({ ...row, dice: await cup.topUp(row.dice, lethal.count + nonlethal.count) }, rules);
  return { ...row, state: reviewState(row.state, row.subject, id, row.outcome.damage) };
}

/** Changes some rows and reviews them. A row that `change` hands back as it was is left alone. */
export async function changeRows<Facts extends FallFacts>(
  facts: Facts,
  writing: Writing,
  change: (row: Row, index: number) => Row,
): Promise<Facts> {
  const changed = facts.rows.map(change);
  const rows: Row[] = [];
  for (const [index, row] of changed.entries()) {
    rows.push(row === facts.rows[index] ? row : await reviewRow(row, facts.rules, writing));
  }
  return { ...facts, rows };
}
