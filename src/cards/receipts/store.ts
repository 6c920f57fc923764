import * as v from "valibot";
import { isRecord } from "../../foundry/data.js";
import { Format, VersionedFlag } from "../../foundry/flags.js";
import { Refusal } from "../../foundry/problems.js";
import { adapter, type Points } from "../../systems/index.js";
import { Amount, Finite } from "../schemas.js";
import { isWorthKeeping, type Receipt } from "./receipt.js";

const Entry = v.object({
  card: v.string(),
  actor: v.string(),
  revision: Amount,
  damage: v.object({ lethal: Amount, nonlethal: Amount }),
  drowning: v.picklist([0, 1, 2, 3]),
  conditions: v.array(v.string()),
  change: v.record(v.string(), Finite),
  holds: v.array(v.string()),
  todo: v.record(v.string(), v.boolean()),
});
const Stored: v.GenericSchema<unknown, { list: Receipt[] }> = v.object({
  format: Format,
  list: v.array(Entry),
});
const flag = new VersionedFlag("receipts", Stored, "Cards.NewerReceipts");
export const RECEIPTS_FLAG = flag.path;

/** Null when they cannot be read: to take that for "none" would deal the same damage twice. */
export function tryReceipts(actor: Actor.Implementation): Receipt[] | null {
  const stored = flag.read(actor);
  if (stored === "missing") return [];
  return typeof stored === "string" ? null : stored.list.filter((receipt) => receipt.actor === actor.uuid);
}

/** As `tryReceipts`, for one card. Every drawing asks this, so the actor's other receipts are not checked. */
export function tryReceiptsFor(actor: Actor.Implementation, card: string): Receipt[] | null {
  const stored = flag.unchecked(actor);
  if (stored === null) return [];
  if (!isRecord(stored) || stored.format !== flag.format || !Array.isArray(stored.list)) return null;
  const entries = (stored.list as unknown[]).filter((entry) => !isRecord(entry) || entry.card === card);
  return v.is(v.array(Entry), entries) ? entries.filter((receipt) => receipt.actor === actor.uuid) : null;
}

export function receiptsOf(actor: Actor.Implementation): Receipt[] {
  const receipts = tryReceipts(actor);
  if (receipts) return receipts;
  flag.refuseIfNewer(actor);
  throw new Refusal("Cards.DamagedReceipts", { name: actor.name });
}

/** One update, so that the points never change without the receipt that says so. */
export async function writeReceipts(
  actor: Actor.Implementation,
  receipts: readonly Receipt[],
  changed: Points = {},
): Promise<void> {
  const list = receipts.filter(isWorthKeeping);
  const before = JSON.stringify(receiptsOf(actor));
  await actor.update({ ...adapter().pointsUpdate(actor, changed), ...flag.update(actor, { list }) });
  // Another module's hook can veto an update without an error.
  const isVetoed =
    before === JSON.stringify(receiptsOf(actor)) && before !== JSON.stringify(v.parse(v.array(Entry), list));
  if (isVetoed) throw new Refusal("Cards.NotWritten", { name: actor.name });
}
