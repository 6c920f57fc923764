/** Brings a token's record, depth and condition in line with the water and with its latest card. */
import { isDealt } from "../../../cards/index.js";
import { moveToken, spotOf } from "../../../foundry/movement.js";
import { inTurn } from "../../../foundry/queue.js";
import { isInScene } from "../../../foundry/token-input.js";
import { isReferee, standInFor } from "../../../referee/index.js";
import { isUnbalanced } from "../../../rules/index.js";
import { scaleOf } from "../../../scene/index.js";
import { adapter } from "../../../systems/index.js";
import { resultOf, stageDue, type Row } from "../card/facts.js";
import { dropOf } from "../card/new-row.js";
import { assertReadable, FULL_BREATH, hasRecord, recordOf, writeRecord, type WaterRecord } from "./record.js";
import { roundOf } from "./rounds.js";
import { swimmerOf, UNBALANCED, type Swimmer } from "./swimmer.js";

/** A linked actor may have several tokens, on several scenes. */
export function tokensOf(actor: Actor.Implementation): TokenDocument[] {
  if (actor.token) return [actor.token];
  return game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorLink, actorId }) => actorLink && actorId === actor.id),
  );
}

/** Those of this tab's actors that are unbalanced with no token in the water, as after a crash. */
export function actorsLeftUnbalanced(): Actor.Implementation[] {
  return game.actors.filter(
    (actor) =>
      adapter().hasCondition(actor, UNBALANCED) &&
      !tokensOf(actor).some(hasRecord) &&
      isReferee(standInFor(actor)),
  );
}

/** The actor is unbalanced if any of its tokens is. `wanted` speaks for `except`, which is yet to be written. */
export function setUnbalanced(
  actor: Actor.Implementation,
  wanted: boolean,
  except?: TokenDocument,
): Promise<void> {
  return inTurn(actor.uuid, () => {
    const states = tokensOf(actor).flatMap((token) =>
      token === except ? [] : (recordOf(token)?.state ?? []),
    );
    return adapter().setConditions(actor, { [UNBALANCED]: wanted || states.some(isUnbalanced) });
  });
}

export async function lower(token: TokenDocument, metres: number): Promise<void> {
  if (metres === 0 || !token.parent) return;
  const spot = spotOf(token);
  await moveToken(token, { ...spot, elevation: spot.elevation - scaleOf(token.parent).fromMetres(metres) });
}

/** Acts on a check that was rolled, corrected or reopened since the record last saw the row. */
async function follow(swimmer: Swimmer, row: Row): Promise<WaterRecord> {
  let { record } = swimmer;
  const followed = resultOf(row);
  if (followed !== record.followed) {
    const sunk = followed === "sinking" ? dropOf(swimmer) : 0;
    // It may have swum up since, and a corrected check must not lift it out of the water.
    await lower(swimmer.token, Math.max(sunk - record.sunk, Math.min(0, -swimmer.water.below)));
    const earlier = row.before === "floundering" || row.before === "sinking" ? row.before : null;
    record = { ...record, followed, sunk, result: followed ?? earlier };
  }
  // A creature that has drawn breath since then has used fewer rounds than the row says.
  if (row.held && record.held >= row.held) {
    const stage = stageDue(row);
    record = { ...record, drowning: stage === 0 ? null : stage - Number(!isDealt(row)) };
  }
  return record;
}

/** Forgets what no longer holds: a check while it needs none, spent breath once it can breathe. */
function settled({ token, record, state, mustSwim, breath }: Swimmer): WaterRecord {
  const now = roundOf(token);
  return {
    ...record,
    state,
    result: mustSwim ? record.result : null,
    ...(breath === null && FULL_BREATH),
    // A creature that enters during a round has missed that round's start.
    ...(now === null ? { combat: null, round: 0 } : !recordOf(token) && now),
  };
}

/** The condition is written first, so that a record is left to show any work that was cut short. */
async function store(token: TokenDocument, swimmer: Swimmer | null): Promise<void> {
  const before = recordOf(token);
  const record = swimmer && settled(swimmer);
  if (record ? JSON.stringify(record) === JSON.stringify(before) : !hasRecord(token)) return;

  const wanted = record !== null && isUnbalanced(record.state);
  const isNews = record?.state !== before?.state || record?.followed !== before?.followed || !record;
  if (token.actor && isNews) await setUnbalanced(token.actor, wanted, token);
  if (isInScene(token)) await writeRecord(token, record);
  // Another token of the same actor may have changed meanwhile.
  if (token.actorLink && token.actor && isNews) await setUnbalanced(token.actor, false);
}

export type RowFinder = (swimmer: Swimmer) => Row | null;
export type Change = (swimmer: Swimmer) => WaterRecord | Promise<WaterRecord>;

/** It writes nothing when nothing is wrong. `change` edits the record, if the token is in the water. */
export function syncSwimmer(token: TokenDocument, rowOf: RowFinder, change?: Change): Promise<void> {
  return inTurn(`water.${token.uuid}`, async () => {
    if (!isInScene(token)) return;
    assertReadable(token);
    let swimmer = swimmerOf(token);
    const row = swimmer && rowOf(swimmer);
    if (swimmer && row) swimmer = swimmerOf(token, await follow(swimmer, row));
    if (swimmer && change) swimmer = swimmerOf(token, settled(swimmer));
    if (swimmer && change) swimmer = swimmerOf(token, await change(swimmer));
    try {
      await store(token, swimmer);
    } catch (error) {
      // A token deleted meanwhile needs no record.
      if (isInScene(token)) throw error;
    }
  });
}
