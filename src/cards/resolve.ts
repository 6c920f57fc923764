import { actorAt } from "../foundry/documents.js";
import { isOpen, rollQuietly, withResult } from "./checks/roll.js";
import type { CardKind, Facts, Writing } from "./kind.js";
import { wouldPutDown } from "./receipts/settle.js";
import type { CardRow } from "./row.js";

async function resolveRow(
  kind: CardKind,
  start: CardRow,
  facts: Facts,
  { id, cup }: Writing,
): Promise<CardRow> {
  const resolved = (changed: CardRow): CardRow => kind.resolve?.(changed, facts) ?? changed;
  const actor = actorAt(start.subject.actor);
  let row = resolved(start);
  for (const { id: name } of row.automatic ? (kind.checks?.(row, facts) ?? []) : []) {
    // The check before it may have made this one pointless.
    const check = kind.checks?.(row, facts).find((other) => other.id === name && isOpen(row, other));
    const test = check?.test(actor);
    if (actor && check && test) row = resolved(withResult(row, check, await rollQuietly(actor, test)));
  }
  if (kind.drawDice) row = resolved(await kind.drawDice(row, cup));

  const damage = kind.harm?.of(row, facts)?.damage;
  if (!damage || (row.state !== "auto" && row.state !== "held")) return row;
  return { ...row, state: actor?.hasPlayerOwner && wouldPutDown(actor, id, damage) ? "held" : "auto" };
}

/** Rolls the automatic checks and the missing dice of every row that is not the very one in `before`. */
export async function resolveRows(
  kind: CardKind,
  facts: Facts,
  before: Facts | null,
  writing: Writing,
): Promise<Facts> {
  const rows: CardRow[] = [];
  for (const [index, row] of facts.rows.entries()) {
    rows.push(row === before?.rows[index] ? row : await resolveRow(kind, row, facts, writing));
  }
  return { ...facts, rows };
}
