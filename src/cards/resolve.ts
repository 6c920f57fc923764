import { actorAt } from "../foundry/documents.js";
import { isOpen, rollQuietly, withResult } from "./checks/roll.js";
import { claimsOf } from "./effects.js";
import type { CardKind, Facts, Writing } from "./kind.js";
import { wouldPutDown } from "./receipts/settle.js";
import type { CardRow } from "./row.js";

/** For one row in one write, should a kind never stop asking. */
const MOST_ROLLS = 200;

async function resolveRow(
  kind: CardKind,
  start: CardRow,
  facts: Facts,
  { id, cup }: Writing,
): Promise<CardRow> {
  const resolved = (changed: CardRow): CardRow => kind.resolve?.(changed, facts, id) ?? changed;
  const actor = actorAt(start.subject.actor);
  let row = resolved(start);
  for (let count = 0; actor && row.automatic && count < MOST_ROLLS; count++) {
    // The check before may have made the next one pointless, or called for another.
    const check = kind.checks?.(row, facts).find((other) => isOpen(row, other) && other.test(actor));
    const test = check?.test(actor);
    if (!check || !test) break;
    row = resolved(withResult(row, check, await rollQuietly(actor, test, check.options)));
  }
  return kind.drawDice ? resolved(await kind.drawDice(row, cup)) : row;
}

/** Holds back the changed rows whose damage, with the card's other rows, would put a player's character down. */
function withHolds(kind: CardKind, facts: Facts, before: Facts | null, card: string): Facts {
  const isUndecided = facts.rows.map(
    (row, index) =>
      row !== before?.rows[index] &&
      (row.state === "auto" || row.state === "held") &&
      kind.harm?.of(row, facts)?.damage !== undefined,
  );
  const dealt = facts.rows.map((row, index): CardRow =>
    isUndecided[index] ? { ...row, state: "auto" } : row,
  );
  const claims = claimsOf(kind, { ...facts, rows: dealt });
  const rows = dealt.map((row, index): CardRow => {
    const actor = isUndecided[index] ? actorAt(row.subject.actor) : null;
    const damage = claims.get(row.subject.actor)?.damage;
    return damage && actor?.hasPlayerOwner && wouldPutDown(actor, card, damage)
      ? { ...row, state: "held" }
      : row;
  });
  return { ...facts, rows };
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
  const concluded = await kind.conclude?.({ ...facts, rows }, before, writing.cup);
  return withHolds(kind, concluded ?? { ...facts, rows }, before, writing.id);
}
