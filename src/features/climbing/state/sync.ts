/** Brings a token's record and its actor's status in line with where it is. */
import { isCancelled } from "../../../cards/index.js";
import { spotOf } from "../../../foundry/movement.js";
import { Refusal } from "../../../foundry/problems.js";
import { inTurn } from "../../../foundry/queue.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { actsFor } from "../../../referee/index.js";
import { knownScale } from "../../../scene/index.js";
import { adapter, creatureOf } from "../../../systems/index.js";
import {
  fallCards,
  fallRules,
  isWatched,
  latestFallCard,
  mayFall,
  newRow,
  type Grip,
} from "../../falling/index.js";
import { gripOf, holdFlag, holdOf, wantedGrip, type Hold } from "./hold.js";

export const STATUS = "fdClimbing";

/** It takes turns with the cards that change this actor: D&D 3.5 sends its items along with each update. */
function setStatus(actor: Actor.Implementation, isOn: boolean): Promise<void> {
  return inTurn(actor.uuid, () => adapter().setConditions(actor, { [STATUS]: isOn }));
}

/** The tokens of a linked actor share its status. */
export async function endStatus(actor: Actor.Implementation): Promise<void> {
  const isOnAWall = (token: TokenDocument): boolean => gripOf(token) !== null && token.actor === actor;
  if (adapter().hasCondition(actor, STATUS) && !game.scenes.some(({ tokens }) => tokens.some(isOnAWall)))
    await setStatus(actor, false);
}

function textOf({ token, state, at, grip, offered }: Hold): string {
  const { dc, slope, foot, top } = grip;
  return JSON.stringify([
    token,
    state,
    offered,
    dc,
    slope,
    foot,
    ...[at, top].map((spot) => spot && [spot.x, spot.y, spot.elevation]),
  ]);
}

async function record(token: SceneToken, known: Hold | null, hold: Hold): Promise<void> {
  if (known && textOf(known) === textOf(hold)) return;
  await token.update(holdFlag.update(token, hold));
  const stored = holdOf(token);
  if (isInScene(token) && (!stored || textOf(stored) !== textOf(hold)))
    throw new Refusal("Cards.NotWritten", { name: token.name });
}

/** The last referee may have posted the card, and left before writing that on the token. */
async function offerFall(token: SceneToken, { dc, slope }: Grip): Promise<void> {
  const latest = fallCards.read(latestFallCard(token)?.id ?? "")?.rows[0];
  const start = { token: token.uuid, cause: "climb", manner: "fall" } as const;
  const unit = knownScale(token.parent)?.unit;
  const isOpen = latest?.cause === "climb" && latest.stage === "offered" && !isCancelled(latest);
  if (!unit || isOpen || !mayFall(token, start)) return;
  const row = { ...newRow(token, start), stage: "offered" as const, air: null, wall: { dc, slope } };
  await fallCards.post(foundry.utils.randomID(), [row], (rows) => ({ unit, rules: fallRules(), rows }));
}

/** The status is set before the record and ended after it, so one that is missing was taken off by hand. */
async function bringInLine(
  token: SceneToken,
  actor: Actor.Implementation,
  taken: Grip | null,
): Promise<void> {
  const known = holdOf(token);
  const hasLeft = known?.state === "on" && !adapter().hasCondition(actor, STATUS);
  const grip = hasLeft ? null : wantedGrip(token, taken);
  const [at, card] = [spotOf(token), latestFallCard(token)?.id ?? null];
  if (!grip) {
    if (known?.state === "on")
      await record(token, known, { ...known, card, state: hasLeft ? "left" : "off" });
    if (holdFlag.read(token) !== "missing") await endStatus(actor);
    return;
  }
  // A status with no record was set by hand, and is never ended, so ours must not be left without one.
  if (!known) await record(token, null, { token: token.uuid, state: "off", at, grip, card, offered: false });
  await setStatus(actor, true);
  if (!adapter().hasCondition(actor, STATUS)) throw new Refusal("Cards.NotWritten", { name: token.name });
  const isHelpless = creatureOf(actor)?.helpless === true;
  const offers = isHelpless && !known?.offered && game.user.isGM && isWatched(token);
  if (offers) await offerFall(token, grip);
  const offered = offers || (isHelpless && known?.offered === true);
  await record(token, known, { token: token.uuid, state: "on", at, grip, card, offered });
}

/** It writes only in the tab that acts for the token, and only what is wrong. */
export async function syncWall(token: TokenDocument, taken: Grip | null = null): Promise<void> {
  const actor = isInScene(token) && actsFor(token) ? token.actor : null;
  if (!actor) return;
  await inTurn(`wall.${actor.uuid}`, async () => {
    if (isInScene(token)) await bringInLine(token, actor, taken);
  });
}
