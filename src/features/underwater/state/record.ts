import * as v from "valibot";
import { cardAt } from "../../../cards/index.js";
import { numberAt, valueAt } from "../../../foundry/data.js";
import { Format, VersionedFlag } from "../../../foundry/flags.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { isUndo } from "../../../foundry/movement.js";
import { isInScene } from "../../../foundry/token-input.js";
import { SWIM_STATES } from "../../../rules/index.js";
import { FRESH_RECORD, SWIM_RESULTS } from "../../../rules/swim-record.js";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const Result = v.nullable(v.picklist(SWIM_RESULTS));

const Lungs = v.object({
  held: count,
  gasps: count,
  drowning: v.nullable(count),
  constitution: v.nullable(v.object({ dc: amount, passed: v.nullable(v.boolean()) })),
});

/** The core's `SwimRecord`, and what ties it to the table. */
const schema = v.object({
  format: Format,
  /** The token's uuid. A pasted copy carries its original's flags, and must start afresh. */
  of: v.string(),
  ...Lungs.entries,
  state: v.picklist(SWIM_STATES),
  result: Result,
  swim: v.nullable(
    v.object({
      dc: v.nullable(amount),
      outcome: v.nullable(v.picklist([...SWIM_RESULTS, "diving"])),
      sank: amount,
      before: Result,
    }),
  ),
  sunk: v.boolean(),
  holdsBreath: v.boolean(),
  heldUp: v.boolean(),
  hadStage: v.optional(v.boolean(), false),
  beforeAir: v.nullable(Lungs),
  left: v.nullable(v.picklist(["move", "switch", "undo"])),
  /** The token that holds it up; null when the GM says so. */
  holder: v.nullable(v.string()),
  /** The card that shows it, and the request that made its row there. No other row counts. */
  card: v.nullable(v.string()),
  request: v.nullable(v.string()),
  /** The last round that was counted, its combat, and the turn in which its checks were asked. */
  combat: v.nullable(v.string()),
  round: count,
  turn: count,
});

/** All that is true of a token's swim. It outlasts the swim by a round at most, in case the token comes back. */
export type WaterRecord = Readonly<v.InferOutput<typeof schema>>;

/** Format 1 left the checks to its card. */
function withChecks(old: Record<string, unknown>): Record<string, unknown> {
  const row = cardAt(String(old.card))?.facts.rows.find(({ subject }) => subject.token === old.of);
  const [swim, constitution] = [numberAt(row, "dcs.swim"), numberAt(row, "dcs.constitution")];
  const sunk = old.state === "sinking";
  const isGasping = constitution !== null && old.gasps !== 0;
  return {
    ...FRESH_RECORD,
    ...old,
    swim:
      (swim ?? old.followed) === null
        ? null
        : { dc: swim, outcome: old.followed, sank: old.sunk, before: old.followed ? null : old.result },
    constitution: isGasping ? { dc: constitution, passed: row?.checks.constitution?.passed ?? null } : null,
    sunk,
    holdsBreath: old.held !== 0,
    holder: null,
    request: old.card,
    turn: 0,
  };
}

const flag = new VersionedFlag("water", schema, "Underwater.Newer", [withChecks]);

export function freshRecord(token: TokenDocument): WaterRecord {
  const ties = { holder: null, card: null, request: null, combat: null, round: 0, turn: 0 };
  return { format: flag.format, of: token.uuid, ...FRESH_RECORD, ...ties };
}

export function hasRecord(token: TokenDocument): boolean {
  return (valueAt(token, flag.path) ?? null) !== null;
}

export function isCopied(token: TokenDocument): boolean {
  return hasRecord(token) && typeof flag.read(token) !== "string" && lastRecordOf(token) === null;
}

/** Null also for a record that is damaged, newer than this version, or another token's. */
export function lastRecordOf(token: TokenDocument): WaterRecord | null {
  const record = flag.readOr(token, null);
  return record?.of === token.uuid ? record : null;
}

/** As `lastRecordOf`, for a token that has not left the water. */
export function recordOf(token: TokenDocument): WaterRecord | null {
  const record = lastRecordOf(token);
  return record?.left === null ? record : null;
}

export function assertReadable(token: TokenDocument): void {
  flag.refuseIfNewer(token);
}

/** One write for each scene. Null removes the record. */
export async function writeRecords(records: ReadonlyMap<TokenDocument, WaterRecord | null>): Promise<void> {
  const tokens = [...records.keys()].filter(isInScene);
  for (const scene of new Set(tokens.map(({ parent }) => parent))) {
    const updates = tokens.flatMap((token) => {
      const record = token.parent === scene && records.get(token);
      return record ? { _id: token.id, ...flag.update(token, record) } : [];
    });
    if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
  }
  const ended = tokens.filter((token) => !records.get(token) && isInScene(token));
  await Promise.all(ended.map((token) => token.unsetFlag(MODULE_ID, "water")));
}

/** In `preUpdateToken`. Ctrl+Z would give back spent breath. */
export function keepThroughUndo(token: TokenDocument, changes: object, operation: unknown): void {
  if (isUndo(null, operation)) flag.keepThrough(token, changes);
}
