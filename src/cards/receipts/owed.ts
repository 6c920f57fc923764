/**
 * A card that differs from its actor's receipt has not been dealt yet, or was dealt and then wiped out by a restored
 * export, or was dealt by hand. Each tab notes the claims that it knows to be of the first sort. The rest need a click.
 */
import { numberAt, valueAt } from "../../foundry/data.js";
import { pointsOf } from "./crossing.js";
import { isInLine, isSameHarm, NO_CLAIM, type Claim } from "./receipt.js";
import { RECEIPTS_FLAG, tryReceiptsFor } from "./store.js";

/** An unlinked token's actor may keep no date of its own, so a card left from another session is not trusted. */
const RECENT = 30 * 60 * 1000;

interface Debt {
  readonly claim: Claim;
  /** The actor's points, for as long as nothing but a card has changed them; then null. */
  points: string | null;
}

/** By actor, then by card. */
const debts = new Map<string, Map<string, Debt>>();

/** By the server's clock, the only one that every tab shares. */
export function modifiedAt(document: unknown): number | null {
  return numberAt(document, "_stats.modifiedTime");
}

export function noteDebt(actor: Actor.Implementation, card: string, claim: Claim, isSure: boolean): void {
  const byCard = debts.get(actor.uuid) ?? new Map<string, Debt>();
  debts.set(actor.uuid, byCard.set(card, { claim, points: isSure ? JSON.stringify(pointsOf(actor)) : null }));
}

export function forgetDebts(card: string): void {
  for (const [actor, byCard] of debts) if (byCard.delete(card) && byCard.size === 0) debts.delete(actor);
}

export function cardsInDebt(): string[] {
  return [...new Set([...debts.values()].flatMap((byCard) => [...byCard.keys()]))];
}

/** For each update of an actor. */
export function reviewDebts(actor: Actor.Implementation, changes: object): void {
  const byCard = debts.get(actor.uuid);
  if (!byCard) return;
  const points = JSON.stringify(pointsOf(actor));
  const isByCard = valueAt(changes, RECEIPTS_FLAG) !== undefined;
  for (const [card, debt] of byCard) {
    const [receipt] = tryReceiptsFor(actor, card) ?? [];
    if (isInLine(receipt, debt.claim)) byCard.delete(card);
    else if (isSameHarm(receipt ?? NO_CLAIM, debt.claim) || debt.points === null) debt.points = null;
    else debt.points = isByCard || debt.points === points ? points : null;
  }
  if (byCard.size === 0) debts.delete(actor.uuid);
}

/** Whether to deal this claim might hurt the actor a second time. */
export function isInDoubt(actor: Actor.Implementation, message: ChatMessage, claim: Claim): boolean {
  const card = message.id ?? "";
  const receipts = tryReceiptsFor(actor, card);
  if (!receipts || isSameHarm(receipts[0] ?? NO_CLAIM, claim)) return false;
  // A referee writes its lease on its user as it arrives.
  const isOld = (modifiedAt(game.user) ?? 0) - (modifiedAt(message) ?? 0) > RECENT;
  return isOld || typeof debts.get(actor.uuid)?.get(card)?.points !== "string";
}
