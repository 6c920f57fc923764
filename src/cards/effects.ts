import { actorAt, tokenAt } from "../foundry/documents.js";
import { isSameSpot, isStillAt, moveToken, spotOf } from "../foundry/movement.js";
import { report } from "../foundry/problems.js";
import type { CardKind, Facts } from "./kind.js";
import { addClaims, isInLine, NO_CLAIM, type Claim } from "./receipts/receipt.js";
import { settle } from "./receipts/settle.js";
import { tryReceiptsFor } from "./receipts/store.js";
import { isDealt } from "./row.js";
import type { Card } from "./store.js";

/** Every actor on the card that is not what the card wants it to be. */
export function pendingClaims({ id, kind, facts }: Card): [Actor.Implementation, Claim][] {
  const claims = new Map<string | null, Claim>();
  for (const row of facts.rows) {
    const { actor } = row.subject;
    const claim = {
      ...(isDealt(row) && kind.harm?.of(row, facts)),
      conditions: kind.conditions?.(row, facts) ?? [],
    };
    claims.set(actor, addClaims(claims.get(actor) ?? NO_CLAIM, claim));
  }
  return [...claims].flatMap(([uuid, claim]): [Actor.Implementation, Claim][] => {
    const actor = actorAt(uuid);
    if (!actor) return [];
    // Receipts that cannot be read may hide damage to give back, so settling has to say why it cannot.
    const receipts = tryReceiptsFor(actor, id);
    return receipts && isInLine(receipts[0], claim) ? [] : [[actor, claim]];
  });
}

/** One actor's refused write stops no other. The card then says that it is pending. */
export async function settleActors(card: Card): Promise<void> {
  const { id, stored } = card;
  await Promise.all(
    pendingClaims(card).map(([actor, claim]) => settle(actor, id, stored.revision, claim).catch(report)),
  );
}

/** Moves the tokens, then writes the card. If either fails, the tokens go back. */
export async function placeThen(
  kind: CardKind,
  facts: Facts,
  before: Facts | null,
  write: () => Promise<void>,
): Promise<void> {
  const earlier = before === null ? [] : (kind.placements?.(before) ?? []);
  // A card that has not moved its token yet may take it up wherever it now is.
  const moved = earlier.filter(({ origin, spot }) => !isSameSpot(origin, spot));
  const previous = new Map(moved.map(({ subject, spot }) => [subject.token, spot]));
  const moves = (kind.placements?.(facts) ?? []).flatMap(({ subject, origin, spot }) => {
    const token = tokenAt(subject.token);
    const last = previous.get(subject.token) ?? origin;
    if (!token || isSameSpot(last, spot) || !isStillAt(token, last)) return [];
    return [{ token, from: spotOf(token), spot }];
  });
  try {
    const results = await Promise.allSettled(moves.map(({ token, spot }) => moveToken(token, spot)));
    // A token deleted meanwhile holds nothing up.
    const failure = results.find(
      ({ status }, index) => status === "rejected" && tokenAt(moves[index]?.token.uuid ?? null),
    );
    if (failure?.status === "rejected") throw failure.reason;
    await write();
  } catch (error) {
    await Promise.allSettled(moves.map(({ token, from }) => moveToken(token, from)));
    throw error;
  }
}
