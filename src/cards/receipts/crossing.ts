/**
 * A sheet writes a total. When its edit and a card's write are on their way together, the later one wipes out the
 * other, and the receipt must then say what the card really took.
 */
import { numberAt, valueAt } from "../../foundry/data.js";
import { MODULE_ID } from "../../foundry/module.js";
import { guarded, inBackground } from "../../foundry/problems.js";
import { inTurn } from "../../foundry/queue.js";
import { adapter, type Points } from "../../systems/index.js";
import { RECEIPTS_FLAG, receiptsIn, tryReceiptsFor, writeReceipts } from "./store.js";

const WRITES_KEPT = 8;

interface Write {
  readonly card: string;
  readonly from: Points;
  readonly to: Points;
}

/** What this tab has lately done to an actor's points. */
interface Trail {
  points: Points;
  sent: Write | null;
  /** By field, since someone else last changed it. */
  readonly landed: Map<string, Write[]>;
}

const trails = new WeakMap<Actor.Implementation, Trail>();

export function pointsOf(actor: Actor.Implementation): Points {
  return adapter().readHealth(actor)?.points ?? {};
}

/** Runs the update that takes an actor to these points for a card. */
export async function tracked(
  actor: Actor.Implementation,
  card: string,
  to: Points,
  update: () => Promise<void>,
): Promise<void> {
  const from = pointsOf(actor);
  const trail = { points: from, sent: { card, from, to }, landed: trails.get(actor)?.landed ?? new Map() };
  trails.set(actor, trail);
  try {
    await update();
  } finally {
    Object.assign(trail, { sent: null });
  }
}

/** The receipt then differs from its card, which asks whether to update the sheet. */
function correct(actor: Actor.Implementation, card: string, field: string, error: number): void {
  const write = async (): Promise<void> => {
    const [receipt] = tryReceiptsFor(actor, card) ?? [];
    if (!receipt) return;
    const change = { ...receipt.change, [field]: (receipt.change[field] ?? 0) + error };
    await writeReceipts(actor, [{ ...receipt, change, crossed: true }]);
  };
  if (error !== 0) inBackground(inTurn(actor.uuid, write));
}

function step({ from, to }: Write, field: string): number {
  return (to[field] ?? 0) - (from[field] ?? 0);
}

function shifted(points: Points, before: Points, after: Points): Points {
  const shift = (field: string): number => (after[field] ?? 0) - (before[field] ?? 0);
  return Object.fromEntries(Object.entries(points).map(([field, value]) => [field, value + shift(field)]));
}

/** Our write came second, so it did not start from the points that it was planned on. */
function noteOwn(actor: Actor.Implementation, trail: Trail, sent: Write, now: Points): void {
  for (const [field, value] of Object.entries(now)) {
    const [planned = 0, found = 0] = [sent.from[field], trail.points[field]];
    if (value === sent.to[field]) correct(actor, sent.card, field, planned - found);
    if (step(sent, field) !== 0)
      trail.landed.set(field, [...(trail.landed.get(field) ?? []), sent].slice(-WRITES_KEPT));
  }
  trail.sent = null;
}

/** An edit came second. It has wiped out each write of ours that its author had not yet seen. */
function noteEdit(actor: Actor.Implementation, trail: Trail, options: unknown, now: Points): void {
  for (const [field, writes] of trail.landed) {
    if (now[field] === trail.points[field]) continue;
    trail.landed.delete(field);
    const seen = numberAt(options, `${MODULE_ID}.seen.${field}`);
    const first =
      seen === trail.points[field] ? -1 : writes.findLastIndex(({ from }) => from[field] === seen);
    for (const lost of first < 0 ? [] : writes.slice(first))
      correct(actor, lost.card, field, -step(lost, field));
  }
}

function onUpdate(actor: Actor.Implementation, changes: object, options: object, userId: string): void {
  const trail = trails.get(actor);
  if (!trail) return;
  const [{ sent }, now] = [trail, pointsOf(actor)];
  const isSameCard = sent && receiptsIn(changes, ({ card }) => card === sent.card).length > 0;
  if (valueAt(changes, RECEIPTS_FLAG) === undefined) noteEdit(actor, trail, options, now);
  else if (isSameCard && userId === game.user.id) noteOwn(actor, trail, sent, now);
  // The last referee's write for this card. Ours replaces its points and its receipt alike.
  else if (isSameCard) trail.sent = { ...sent, from: shifted(sent.from, trail.points, now) };
  // An Undo, a restore or another referee: the receipts came with these points.
  else if (JSON.stringify(now) !== JSON.stringify(trail.points)) trail.landed.clear();
  trail.points = now;
}

/** In `init`. */
export function watchCrossings(): void {
  Hooks.on(
    "preUpdateActor",
    guarded("cards", (actor: Actor.Implementation, changes: object, options: object) => {
      if ("system" in changes) Object.assign(options, { [MODULE_ID]: { seen: pointsOf(actor) } });
    }),
  );
  Hooks.on("updateActor", guarded("cards", onUpdate));
}
