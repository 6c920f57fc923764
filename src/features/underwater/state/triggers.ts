/** Everything that may change who is in the water, or how. Each only says which tokens to look at again. */
import { onActorChange } from "../../../foundry/actor-changes.js";
import { valueAt } from "../../../foundry/data.js";
import { announce } from "../../../foundry/hooks.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { guarded, report } from "../../../foundry/problems.js";
import { batched } from "../../../foundry/time.js";
import { isInScene } from "../../../foundry/token-input.js";
import { actsFor, addDuty, asUpkeep, isReferee, standInFor } from "../../../referee/index.js";
import type { SwimState } from "../../../rules/index.js";
import {
  isVessel,
  onTerrainChange,
  positionOf,
  terrainOf,
  type TerrainChange,
} from "../../../scene/index.js";
import { redrawBadge } from "../breath-badge.js";
import { syncToken } from "../card/kind.js";
import { closeOldRows } from "../card/outdated.js";
import { postSwimCards } from "../request.js";
import { enterSoon, syncSoon } from "./entry.js";
import { hasRecord, recordOf } from "./record.js";
import { tokensIn, type Round } from "./rounds.js";
import { swimmerOf } from "./swimmer.js";
import { actorsLeftUnbalanced, setUnbalanced } from "./sync.js";
import { waterAround } from "./water.js";

export async function clearStrayConditions(): Promise<void> {
  for (const actor of actorsLeftUnbalanced()) await setUnbalanced(actor, false);
}

/** The token's new actor takes the condition, and its old one loses it. */
export async function relink(token: TokenDocument): Promise<void> {
  await syncToken(token);
  if (token.actor) await setUnbalanced(token.actor, false);
  await clearStrayConditions();
}

export async function startRound(tokens: readonly TokenDocument[], now: Round): Promise<void> {
  if (now.round > 0) await postSwimCards(tokens, { type: "round", now });
  else await syncAll(tokens);
}

export async function syncAll(tokens: readonly TokenDocument[]): Promise<void> {
  await Promise.all(tokens.map((token) => syncToken(token).catch(report)));
}

/** For the hook `fallsAndDepths.waterState`, which fires on every client. Null is dry. */
export interface WaterStateDetail {
  readonly token: TokenDocument;
  readonly state: SwimState | null;
  readonly previous: SwimState | null;
}

const PASSENGERS_FOLLOW = 500;
const PLACE = ["x", "y", "elevation", "width", "height", "level", "movementAction"];

/** The tokens that have a record, with the state that this client last announced. */
const known = new Map<TokenDocument, SwimState>();

/** It asks the terrain first, so that a move on dry ground reads no actor. */
function isMineToSync(token: TokenDocument): boolean {
  return (
    game.users.activeGM?.isSelf !== false &&
    (hasRecord(token) || waterAround(token) !== null) &&
    actsFor(token)
  );
}

function noteState(token: TokenDocument): void {
  const previous = known.get(token) ?? null;
  const state = (isInScene(token) ? recordOf(token)?.state : null) ?? null;
  if (state === null) known.delete(token);
  else known.set(token, state);
  if (state ?? previous) {
    redrawBadge(token);
    closeOldRows(token);
  }
  if (state !== previous) announce("waterState", { token, state, previous } satisfies WaterStateDetail);
}

/** Ctrl+Z takes back the record before the move. Writing it again would leave that key nothing else to undo. */
function recordUndone(token: TokenDocument): void {
  const { actor } = token;
  if (actor && actsFor(token)) asUpkeep(setUnbalanced(actor, false));
}

/** A boat that comes, goes or sinks leaves other tokens wet or dry. A passenger often moves just after it. */
const vesselChanged = batched<Scene>(
  PASSENGERS_FOLLOW,
  guarded("underwater", (scenes: Scene[]) => {
    const tokens = [...new Set(scenes)].flatMap(({ tokens }) => tokens.filter(isMineToSync));
    for (const token of tokens) syncSoon(token);
  }),
);

function noteVessel(token: TokenDocument): void {
  const { width, height } = positionOf(token);
  const scene = token.parent;
  if (scene && width * height > 1 && terrainOf(scene).hasWater && isVessel(token)) vesselChanged(scene);
}

function tokenUpdated(token: TokenDocument, changes: object, operation: unknown): void {
  const previous = known.get(token);
  if ("flags" in changes || known.has(token)) noteState(token);
  if (valueAt(operation, "isUndo") === true && known.get(token) !== previous) recordUndone(token);
  const relinked = "actorId" in changes || "actorLink" in changes;
  const switched = [`${MODULE_ID}.options`, "item-piles"].some(
    (flag) => valueAt(changes, `flags.${flag}`) !== undefined,
  );
  if ([...PLACE, "hidden"].some((field) => field in changes)) noteVessel(token);
  if ((relinked || switched || PLACE.some((field) => field in changes)) && isMineToSync(token)) {
    asUpkeep(relinked ? relink(token) : enterSoon(token));
  }
}

/** A token that is put in the water has not entered it: it is first asked when it moves. */
function tokenCreated(token: TokenDocument): void {
  noteVessel(token);
  if (isMineToSync(token)) syncSoon(token);
}

function tokenDeleted(token: TokenDocument): void {
  noteVessel(token);
  noteState(token);
  const actor = hasRecord(token) && token.actorLink ? game.actors.get(token.actorId ?? "") : null;
  if (actor && isReferee(standInFor(actor))) asUpkeep(setUnbalanced(actor, false));
}

/** A swim speed, freedom of movement or enough gear may have come or gone. */
function actorChanged(actor: Actor.Implementation): void {
  for (const token of known.keys()) {
    if (token.actorId !== actor.id || (actor.token ?? token) !== token) continue;
    redrawBadge(token);
    if (actsFor(token)) syncSoon(token);
  }
}

function roundChanged(combat: Combat): void {
  const now = { combat: combat.id ?? "", round: combat.round };
  const tokens = tokensIn(combat).filter(isMineToSync);
  if (tokens.length > 0) asUpkeep(startRound(tokens, now));
}

/** D35E also fires this hook itself, with a combatant or nothing in the place of the changes. */
function combatUpdated(combat: Combat, changes: unknown): void {
  if (valueAt(changes, "round") !== undefined) roundChanged(combat);
}

function terrainChanged({ scene, before }: TerrainChange): void {
  for (const token of scene.tokens.filter(isMineToSync)) {
    const wasDry = !hasRecord(token) && !waterAround(token, undefined, before)?.drawn;
    // Water drawn on a scene that is being prepared asks nothing of the tokens there.
    if (wasDry && scene.active) asUpkeep(enterSoon(token));
    else syncSoon(token);
  }
}

/** It has no card, check or spent breath, and its stored state is still right. */
function needsNoSync(token: TokenDocument): boolean {
  const swimmer = swimmerOf(token);
  if (!swimmer || !recordOf(token)) return false;
  const { card, result, held, drowning, combat, state } = swimmer.record;
  return (card ?? result ?? drowning ?? combat) === null && held === 0 && state === swimmer.state;
}

/** For a new referee, and after a change of settings. */
export async function catchUp(): Promise<void> {
  const tokens = [...known.keys()].filter((token) => actsFor(token) && !needsNoSync(token));
  if (tokens.length > 0) await syncAll(tokens);
  await clearStrayConditions();
  game.combats.forEach(roundChanged);
}

export function watchWater(): void {
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.filter(hasRecord))) {
    known.set(token, recordOf(token)?.state ?? "unchecked");
    redrawBadge(token);
  }
  Hooks.on("updateToken", guarded("underwater", tokenUpdated));
  Hooks.on("createToken", guarded("underwater", tokenCreated));
  Hooks.on("deleteToken", guarded("underwater", tokenDeleted));
  Hooks.on(
    "createScene",
    guarded("underwater", ({ tokens }: Scene) => tokens.filter(hasRecord).forEach(tokenCreated)),
  );
  Hooks.on(
    "deleteScene",
    guarded("underwater", ({ tokens }: Scene) => tokens.filter(hasRecord).forEach(tokenDeleted)),
  );
  Hooks.on("updateCombat", guarded("underwater", combatUpdated));
  onActorChange(guarded("underwater", actorChanged));
  onTerrainChange(guarded("underwater", terrainChanged));
  addDuty(catchUp);
}
