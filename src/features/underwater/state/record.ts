import * as v from "valibot";
import { Format, VersionedFlag } from "../../../foundry/flags.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { SWIM_STATES } from "../../../rules/index.js";

const RESULTS = ["swimming", "floundering", "sinking"] as const;
export type Result = (typeof RESULTS)[number];

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const schema = v.object({
  format: Format,
  /** The token's uuid. A pasted copy carries its original's flags, and must start afresh. */
  of: v.string(),
  /** The state that its actor's condition was last brought in line with. */
  state: v.picklist(SWIM_STATES),
  /** Of its last Swim check. */
  result: v.nullable(v.picklist(RESULTS)),
  /** Its latest Swim card. Earlier ones no longer count. */
  card: v.nullable(v.string()),
  /** The result on that card, as last acted on, and the metres that it sank for it. */
  followed: v.nullable(v.picklist(RESULTS)),
  sunk: v.number(),
  /** The last round that was counted, and its combat. */
  combat: v.nullable(v.string()),
  round: count,
  /** Rounds of breath used. What is left would tell every client the creature's Constitution. */
  held: count,
  /** The Constitution checks asked for since its breath ran out. */
  gasps: count,
  /** Null while it holds on; then the stages of drowning that it has gone through. */
  drowning: v.nullable(count),
});

/** What a token remembers while it is in the water. It is removed when the token leaves. */
export type WaterRecord = Readonly<v.InferOutput<typeof schema>>;

const flag = new VersionedFlag("water", schema, "Underwater.Newer");

export const FULL_BREATH = { held: 0, gasps: 0, drowning: null };

export function freshRecord(token: TokenDocument): WaterRecord {
  return {
    format: flag.format,
    of: token.uuid,
    state: "unchecked",
    result: null,
    card: null,
    followed: null,
    sunk: 0,
    combat: null,
    round: 0,
    ...FULL_BREATH,
  };
}

export function hasRecord(token: TokenDocument): boolean {
  return flag.unchecked(token) !== null;
}

/** Null also for a record that is damaged, newer than this version, or another token's. */
export function recordOf(token: TokenDocument): WaterRecord | null {
  const record = flag.readOr(token, null);
  return record?.of === token.uuid ? record : null;
}

export function assertReadable(token: TokenDocument): void {
  flag.refuseIfNewer(token);
}

export async function writeRecord(token: TokenDocument, record: WaterRecord | null): Promise<void> {
  flag.refuseIfNewer(token);
  await (record ? token.update(flag.update(token, record)) : token.unsetFlag(MODULE_ID, "water"));
}
