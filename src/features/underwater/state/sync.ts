/** The one routine that changes swimmers. It runs in the referee's tab, and writes nothing when nothing is wrong. */
import { tokenAt } from "../../../foundry/documents.js";
import { moveToken, spotOf, isSameSpot } from "../../../foundry/movement.js";
import { report } from "../../../foundry/problems.js";
import { inTurn } from "../../../foundry/queue.js";
import { presetName } from "../../../foundry/settings.js";
import { isInScene } from "../../../foundry/token-input.js";
import { retryIfPassing } from "../../../referee/index.js";
import { checksOnEntering, isUnbalanced } from "../../../rules/index.js";
import type { Crossing } from "../../../rules/swim-record.js";
import { changeRows, planCards, type Heading } from "../card/post.js";
import { Draft } from "./draft.js";
import { assertReadable, hasRecord, writeRecords } from "./record.js";
import { canHold, placed } from "./rescue.js";
import { roundsNow } from "./rounds.js";
import { alignUnbalanced } from "./unbalanced.js";

export interface Occasion {
  /** The request's id, which a new card takes. */
  readonly id?: string;
  /** What happens to them. With a heading, new rows start a card; otherwise they join the one in use. */
  act?(drafts: readonly Draft[]): Heading | undefined | Promise<Heading | undefined>;
  /** It also mends conditions that no change of state calls for, as after a crash. */
  readonly mends?: boolean;
}

/** How each token last moved or was switched, until its record has heard of it. */
const crossings = new WeakMap<TokenDocument, Crossing>();

export function noteCrossing(token: TokenDocument, how: Crossing): void {
  crossings.set(token, how);
}

export function askOnEntering(draft: Draft): void {
  const isDue = checksOnEntering({ preset: presetName(), inCombat: draft.now !== null });
  if (isDue && draft.isUnasked) draft.turnPage({ type: "ask" });
}

/** Lets go of those whose holder can no longer hold them. */
export function endHolds(drafts: readonly Draft[]): Draft[] {
  return drafts.filter((draft) => {
    const { heldUp, holder: uuid } = draft.record;
    if (!heldUp || uuid === null || !draft.immersed) return false;
    const token = tokenAt(uuid);
    if (token && canHold(drafts.find((other) => other.token === token) ?? placed(token), draft)) return false;
    draft.send({ type: "hold", held: false });
    draft.record = { ...draft.record, holder: null };
    return true;
  });
}

/** One token's fault stops no other. */
function draftsOf(tokens: readonly TokenDocument[], id: string): Draft[] {
  const rounds = roundsNow();
  return [...new Set(tokens)].filter(isInScene).flatMap((token) => {
    try {
      assertReadable(token);
      return new Draft(token, rounds.get(token) ?? null, id, crossings.get(token) ?? "move");
    } catch (error) {
      report(error);
      return [];
    } finally {
      crossings.delete(token);
    }
  });
}

function hasNewCondition({ stored, next }: Draft): boolean {
  const [before, after] = [stored, next].map((record) => record?.left === null && isUnbalanced(record.state));
  return before !== after || (next?.left === null && next.swim?.outcome !== stored?.swim?.outcome);
}

/**
 * Rolls go to their card first, so none is made twice. The records come next, before the moves and the new cards,
 * so that however slow a write is, and whoever is referee after it, no one sinks twice or is asked twice.
 */
async function write(
  drafts: readonly Draft[],
  id: string,
  heading: Heading | null,
  mends: boolean,
): Promise<string | null> {
  const postCards = planCards(drafts, id, heading);
  const changes = drafts.flatMap(({ rowChanges }) => rowChanges);
  const rolledOn = new Set(changes.flatMap(({ rolls, card }) => (rolls ? card : [])));
  await changeRows(changes.filter(({ card }) => rolledOn.has(card)));

  const records = new Map(
    drafts.flatMap(({ token, stored, next }) =>
      (next ? JSON.stringify(next) === JSON.stringify(stored) : !hasRecord(token))
        ? []
        : [[token, next] as const],
    ),
  );
  // While its condition lasts, a record is left to show the work that remains.
  const ending = [...records].flatMap(([token, next]) => (next ? [] : token));
  const actorsOf = (tokens: TokenDocument[]): Actor.Implementation[] => [
    ...new Set(tokens.flatMap((token) => (isInScene(token) ? (token.actor ?? []) : []))),
  ];
  await Promise.all(actorsOf(ending).map((actor) => alignUnbalanced(actor, ending)));
  const affected = drafts.filter((draft) => mends || hasNewCondition(draft)).map(({ token }) => token);
  await writeRecords(records);

  // A token that someone has moved meanwhile stays where they put it.
  const moved = drafts.filter(
    ({ token, start, position }) =>
      position !== start && isInScene(token) && isSameSpot(spotOf(token), start),
  );
  try {
    const results = await Promise.allSettled([
      ...moved.map(({ token, position }) => moveToken(token, { ...spotOf(token), ...position })),
      ...actorsOf(affected).map((actor) => alignUnbalanced(actor)),
    ]);
    await changeRows(changes.filter(({ card }) => !rolledOn.has(card)));
    const card = await postCards();
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
    return card;
  } catch (error) {
    // No card offers a retry for this, so the duties mend it. Their own failure must not start them again.
    if (!mends) retryIfPassing(error);
    throw error;
  }
}

/** Resolves to the first card that got a new row, or null. */
export function syncSwimmers(
  tokens: readonly TokenDocument[],
  occasion: Occasion = {},
): Promise<string | null> {
  const { id = foundry.utils.randomID(), mends = false } = occasion;
  return inTurn("water", async () => {
    const drafts = draftsOf(tokens, id);
    const released = endHolds(drafts);
    const heading = (await occasion.act?.(drafts)) ?? null;
    released.forEach(askOnEntering);
    for (const draft of drafts) await draft.answer();
    return write(drafts, id, heading, mends);
  });
}
