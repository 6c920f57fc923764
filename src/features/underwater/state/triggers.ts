/** Everything that may change who is in the water, or how. Each only says which tokens to look at again. */
import { isDealt } from "../../../cards/index.js";
import { onActorChange } from "../../../foundry/actor-changes.js";
import { valueAt } from "../../../foundry/data.js";
import { allTokens, tokenAt } from "../../../foundry/documents.js";
import { announce } from "../../../foundry/hooks.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { isOwnMove, isUndo } from "../../../foundry/movement.js";
import { guarded } from "../../../foundry/problems.js";
import { batched } from "../../../foundry/time.js";
import { isInScene } from "../../../foundry/token-input.js";
import { actsFor, addDuty, asUpkeep, isReferee, standInFor } from "../../../referee/index.js";
import type { SwimState } from "../../../rules/index.js";
import {
  isVessel,
  knownScale,
  onTerrainChange,
  positionOf,
  terrainOf,
  type TerrainChange,
} from "../../../scene/index.js";
import { redrawBadge } from "../breath-badge.js";
import type { Row } from "../card/facts.js";
import { onRowsEdited } from "../card/kind.js";
import { closeOldRows } from "../card/outdated.js";
import { rewindDrowning } from "../card/rewind.js";
import { endCombat, followCombat } from "../clock.js";
import { enterSoon, noteMoveOwing, syncSoon } from "./entry.js";
import { isSwum, type Movement } from "./long-swim.js";
import { hasRecord, keepThroughUndo, recordOf } from "./record.js";
import { tokensIn } from "./rounds.js";
import { noteCrossing, syncSwimmers } from "./sync.js";
import { alignUnbalanced, clearStrayConditions, tokensOf } from "./unbalanced.js";
import { waterAround, waterWalkers } from "./water.js";

/** For the hook `fallsAndDepths.waterState`, which fires on every client. Null is dry. */
export interface WaterStateDetail {
  readonly token: TokenDocument;
  readonly state: SwimState | null;
  readonly previous: SwimState | null;
}

const PASSENGERS_FOLLOW = 500;
const PLACE = ["x", "y", "elevation", "width", "height", "level", "movementAction"];

/** The tokens in the water, with the state that this client last announced. */
const known = new Map<TokenDocument, SwimState>();
/** Those that are held up, with their holder's uuid. */
const holders = new Map<TokenDocument, string>();

/** It asks the terrain first, so that a move on dry ground reads no actor. */
function isMineToSync(token: TokenDocument): boolean {
  return (
    game.users.activeGM?.isSelf !== false &&
    (recordOf(token) !== null || waterAround(token) !== null) &&
    actsFor(token)
  );
}

/** As `isMineToSync`, and for a token that still has the record of a swim. */
function hasAnyWater(token: TokenDocument): boolean {
  return hasRecord(token) ? actsFor(token) : isMineToSync(token);
}

const closeSoon = batched<TokenDocument>(0, guarded("underwater", closeOldRows));

function noteState(token: TokenDocument): void {
  const previous = known.get(token) ?? null;
  const record = isInScene(token) ? recordOf(token) : null;
  const state = record?.state ?? null;
  if (state === null) known.delete(token);
  else known.set(token, state);
  if (record?.holder) holders.set(token, record.holder);
  else holders.delete(token);
  if (state ?? previous) {
    redrawBadge(token);
    closeSoon(token);
  }
  if (state !== previous) announce("waterState", { token, state, previous } satisfies WaterStateDetail);
}

function holderChanged({ uuid }: TokenDocument): void {
  for (const [token, holder] of holders) if (holder === uuid && actsFor(token)) syncSoon(token);
}

/** The token's new actor takes the condition, and its old one loses it. */
async function relink(token: TokenDocument): Promise<void> {
  await syncSwimmers([token], { mends: true });
  await clearStrayConditions();
}

/** For a Ctrl+Z that changes a record in a way that `keepThroughUndo` does not know. */
function recordUndone(token: TokenDocument): void {
  const { actor } = token;
  if (actor && actsFor(token)) asUpkeep(alignUnbalanced(actor));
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
  const moved = PLACE.some((field) => field in changes);
  const isTakenBack = isUndo(moved ? token.movement.method : valueAt(operation, "method"), operation);
  if ("flags" in changes || known.has(token)) noteState(token);
  if (isTakenBack && known.get(token) !== previous) recordUndone(token);
  // The token or the water may have gone while its first record was on the way.
  if (!previous && known.has(token) && actsFor(token) && !waterAround(token)) syncSoon(token);
  holderChanged(token);
  const relinked = "actorId" in changes || "actorLink" in changes;
  const switched = [`${MODULE_ID}.options`, "item-piles"].some(
    (flag) => valueAt(changes, `flags.${flag}`) !== undefined,
  );
  if (moved || "hidden" in changes) noteVessel(token);
  if (("hidden" in changes || "disposition" in changes) && known.has(token) && actsFor(token))
    syncSoon(token);
  if (!(relinked || switched || moved) || !isMineToSync(token)) return;
  noteCrossing(token, isTakenBack ? "undo" : switched ? "switch" : "move");
  asUpkeep(relinked ? relink(token) : enterSoon(token));
}

/** The later parts of a move that Foundry has split may come after the check that its first part asked for. */
function tokenMoved(token: TokenDocument, movement: Movement, operation: unknown): void {
  if (!known.has(token) || movement.chain.length > 0) return;
  if (isSwum(movement, operation) && !isOwnMove(movement)) noteMoveOwing(token);
}

/** A token that is put in the water has not entered it: it is first asked when it moves. */
function tokenCreated(token: TokenDocument): void {
  noteVessel(token);
  if (hasAnyWater(token)) syncSoon(token);
}

function tokenDeleted(token: TokenDocument): void {
  noteVessel(token);
  noteState(token);
  holderChanged(token);
  const actor = hasRecord(token) && token.actorLink ? game.actors.get(token.actorId ?? "") : null;
  if (actor && isReferee(standInFor(actor))) asUpkeep(alignUnbalanced(actor));
}

/** A swim speed, freedom of movement, water walk or enough gear may have come or gone. */
function actorChanged(actor: Actor.Implementation): void {
  const isIts = (token: TokenDocument): boolean =>
    token.actorId === actor.id && (actor.token ?? token) === token;
  for (const token of [...known.keys()].filter(isIts)) {
    redrawBadge(token);
    if (actsFor(token)) syncSoon(token);
  }
  if (holders.size > 0) tokensOf(actor).forEach(holderChanged);
  for (const token of [...waterWalkers].filter(isIts)) {
    waterWalkers.delete(token);
    if (isInScene(token) && isMineToSync(token)) asUpkeep(enterSoon(token));
  }
}

async function rowsEdited(card: string, edits: readonly { row: Row; before: Row }[]): Promise<void> {
  const undone = new Map<TokenDocument | null, { stage: number; cards: string[] }>();
  for (const { row, before } of edits) {
    if (!isDealt(before) || isDealt(row)) continue;
    undone.set(tokenAt(row.subject.token), {
      stage: before.stage,
      cards: await rewindDrowning(card, before),
    });
  }
  const tokens = edits.flatMap(({ row }) => tokenAt(row.subject.token) ?? []);
  await syncSwimmers(tokens.filter(hasRecord), {
    act(drafts) {
      for (const draft of drafts) {
        const { stage = 0, cards = [] } = undone.get(draft.token) ?? {};
        if (cards.includes(draft.record.card ?? "")) draft.send({ type: "stage", stage, applied: false });
      }
      return undefined;
    },
  });
}

/** D35E also fires this hook itself, with a combatant or nothing in the place of the changes. */
function combatUpdated(combat: Combat, changes: unknown): void {
  const owes = (token: TokenDocument): boolean => recordOf(token)?.swim?.outcome === null && actsFor(token);
  const [isRound, isTurn] = ["round", "turn"].map((field) => valueAt(changes, field) !== undefined);
  const tokens = isRound || isTurn ? tokensIn(combat).filter(isRound ? hasAnyWater : owes) : [];
  if (tokens.length > 0) asUpkeep(followCombat(combat, tokens));
}

function combatDeleted(combat: Combat): void {
  const tokens = tokensIn(combat).filter((token) => hasRecord(token) && actsFor(token));
  if (combat.started && tokens.length > 0) asUpkeep(endCombat(tokens));
}

function combatantUpdated({ token }: Combatant, changes: object): void {
  if ("hidden" in changes && token && known.has(token) && actsFor(token)) syncSoon(token);
}

function terrainChanged({ scene, before }: TerrainChange): void {
  for (const token of scene.tokens.filter(isMineToSync)) {
    const wasDry = !recordOf(token) && !waterAround(token, undefined, before)?.drawn;
    // Water drawn on a scene that is being prepared asks nothing of the tokens there.
    if (wasDry && scene.active) asUpkeep(enterSoon(token));
    else syncSoon(token);
  }
}

function tokensWithRecords(): TokenDocument[] {
  return allTokens().filter(hasRecord);
}

/** For a new referee, and after a change of settings. */
export async function catchUp(): Promise<void> {
  const tokens = tokensWithRecords().filter(actsFor);
  if (tokens.length > 0) await syncSwimmers(tokens, { mends: true });
  await clearStrayConditions();
  for (const combat of game.combats) {
    const swimmers = tokensIn(combat).filter(hasAnyWater);
    if (swimmers.length > 0) await followCombat(combat, swimmers);
  }
}

/** Asking for the water around a token notes whether it walks on it. */
function findWaterWalkers({ scene }: { readonly scene: Scene | null }): void {
  if (scene && game.user.isGM && knownScale(scene) && terrainOf(scene).hasWater)
    for (const token of scene.tokens) waterAround(token);
}

export function watchWater(): void {
  for (const token of tokensWithRecords()) {
    const record = recordOf(token);
    if (record) known.set(token, record.state);
    if (record?.holder) holders.set(token, record.holder);
    redrawBadge(token);
  }
  Hooks.on("preUpdateToken", guarded("underwater", keepThroughUndo));
  Hooks.on("updateToken", guarded("underwater", tokenUpdated));
  Hooks.on("moveToken", guarded("underwater", tokenMoved));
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
  Hooks.on("createActor", (actor) => asUpkeep(clearStrayConditions([actor])));
  Hooks.on("updateCombat", guarded("underwater", combatUpdated));
  Hooks.on("deleteCombat", guarded("underwater", combatDeleted));
  Hooks.on("updateCombatant", guarded("underwater", combatantUpdated));
  Hooks.on("canvasReady", guarded("underwater", findWaterWalkers));
  guarded("underwater", findWaterWalkers)(canvas);
  onActorChange(guarded("underwater", actorChanged));
  onTerrainChange(guarded("underwater", terrainChanged));
  onRowsEdited((card, edits) => asUpkeep(rowsEdited(card, edits)));
  addDuty(catchUp);
}
