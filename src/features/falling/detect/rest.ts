/** Keeps tokens out of places where none can be: in rock, or under ground that has closed. */
import * as v from "valibot";
import { requireGM } from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import {
  isBeingMoved,
  isOwnMove,
  isPlacement,
  isSameSpot,
  isSameSquare,
  moveToken,
  spotOf,
  type Spot,
} from "../../../foundry/movement.js";
import { guarded, inBackground } from "../../../foundry/problems.js";
import { inTurn } from "../../../foundry/queue.js";
import { pause } from "../../../foundry/time.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { actsFor, addDuty, defineRequest, isReferee } from "../../../referee/index.js";
import { onTerrainChange, terrainOf, type TerrainChange } from "../../../scene/index.js";
import { creatureOf } from "../../../systems/index.js";
import { isAbove, isLevel, type Terrain } from "../../../terrain/index.js";
import type { FallFacts, Row } from "../card/facts.js";
import { phaseOf, setsOff, spotFor } from "../card/phase.js";
import { isFalling, latestFall, tokensLastOn } from "../midair/tracker.js";
import { isInPit, passagesAt, topOfGround, trapAt } from "../path/floors.js";
import { footprintAt, measureFall } from "../path/measure.js";
import type { Gesture, Waypoint } from "./legs.js";
import { motionOf } from "./motion.js";
import { isThing, mountsUnder, staysInTheAir } from "./riders.js";
import { isWatched } from "./switches.js";

/** After two writes have crossed, the mover's own tab gets this long to put things right first. */
const QUIET = 1000;

function burrows(token: SceneToken): boolean {
  return (creatureOf(token.actor)?.burrowSpeed ?? 0) > 0;
}

function isBuried(token: SceneToken, spot: Spot, terrain: Terrain): boolean {
  const floor = terrain.floorUnder(footprintAt(token, spot), spot.elevation);
  return floor === null || isAbove(floor.elevation, spot.elevation);
}

/** The top of the ground that a move has ended in. A burrower that has dug in stays there. */
export function liftAfter(token: SceneToken, { origin, isRide }: Gesture, end: Waypoint): Spot | null {
  const terrain = terrainOf(token.parent);
  const keepsHeight = !isSameSquare(origin, end) && !isAbove(origin.elevation, end.elevation);
  const top = topOfGround(token, end, keepsHeight && isInPit(token, origin, terrain.withTrapSprung()));
  if (!top || isRide || end.action === "burrow") return null;
  const hasDugIn = isAbove(origin.elevation, end.elevation) || isBuried(token, origin, terrain);
  return hasDugIn && burrows(token) ? null : top;
}

function isInShutTrap(token: SceneToken, spot: Spot): boolean {
  const terrain = terrainOf(token.parent);
  return isBuried(token, spot, terrain) && !isBuried(token, spot, terrain.withTrapSprung());
}

/** At any depth, since the trap may have been made shallower. */
function isUnderLid(token: SceneToken): boolean {
  const lid = topOfGround(token, spotOf(token), true);
  return lid !== null && trapAt(token, lid) !== null;
}

/** A victim goes down first, and its trap opens once a GM has the card. */
function awaitsTrap(row: Row | null): boolean {
  return row?.trap?.open === false && setsOff(row);
}

/** It takes turns, since several watchers may notice the same token. A move of ours may be passing through rock. */
export function liftIfBuried(token: SceneToken, hasLeftPit: boolean): Promise<void> {
  return inTurn(`lift.${token.uuid}`, async () => {
    const spot = spotOf(token);
    const isDown = isInScene(token) && !isBeingMoved(token) && isBuried(token, spot, terrainOf(token.parent));
    const top = isDown ? topOfGround(token, spot, hasLeftPit) : null;
    if (top && token.isOwner && isWatched(token) && !burrows(token)) await moveToken(token, top);
  });
}

/** The next referee may be a tab that opens after the token was buried, and knows nothing of it. */
const requestLift = defineRequest(
  "lift",
  v.tuple([v.string(), v.boolean()]),
  async ([uuid, hasLeftPit], { user }) => {
    requireGM(user);
    const token = tokenAt(uuid);
    if (isInScene(token)) await liftIfBuried(token, hasLeftPit);
    return null;
  },
);

/** A card may leave a token in the rock: where a drag had ended, or in a hole that has closed since. */
export async function liftFallen({ rows, unit }: FallFacts): Promise<void> {
  for (const row of rows) {
    const [token, spot] = [tokenAt(row.subject.token), spotFor(row, unit)];
    const isUnderWay = ["offered", "air"].includes(phaseOf(row)) || awaitsTrap(row);
    if (isUnderWay || !spot || !isInScene(token) || !isSameSpot(spotOf(token), spot)) continue;
    const wasPutThere = row.cause === "lowered" || row.path?.fixed === true || row.air?.moved === true;
    await liftIfBuried(token, !wasPutThere);
  }
}

/** A trap whose card is deleted before it has opened stays shut, and a revision that was under way is taken back. */
async function liftAfterDeletion(card: string): Promise<void> {
  const tokens = tokensLastOn(card);
  if (tokens.length === 0) return;
  await inTurn(card, () => Promise.resolve());
  await pause(QUIET);
  for (const token of tokens.map(tokenAt)) {
    if (isInScene(token) && actsFor(token) && isUnderLid(token) && !awaitsTrap(latestFall(token)))
      inBackground(liftIfBuried(token, true));
  }
}

/** For a token whose own step has crossed a move of the module's: up out of the rock, or down to its floor. */
export async function bringToRest(token: SceneToken): Promise<void> {
  if (!isInScene(token) || isFalling(token) || !isWatched(token)) return;
  const [spot, row, drawn] = [spotOf(token), latestFall(token), terrainOf(token.parent)];
  const { wasOwn, trail } = motionOf(token);
  // If a move of ours was meant to take it into a trap, the card of that fall may be on its way.
  if (wasOwn && isInShutTrap(token, spot) && isInShutTrap(token, trail.at(-1) ?? spot)) return;
  const terrain = row?.trap && awaitsTrap(row) ? drawn.withTrapSprung(row.trap.id) : drawn;
  if (isBuried(token, spot, terrain)) await liftIfBuried(token, true);
  else if (
    passagesAt(token, spot).length === 0 &&
    !staysInTheAir(token) &&
    !isThing(token) &&
    mountsUnder(token, spot).length === 0
  )
    await moveToken(token, measureFall(token, spot, null, terrain).bottom);
}

const latestMoves = new WeakMap<TokenDocument, { readonly spot: Spot; readonly wasOwn: boolean }>();
const timers = new WeakMap<TokenDocument, ReturnType<typeof setTimeout>>();
/** By uuid: the tokens that another tab was to bring to rest. */
const leftToOthers = new Set<string>();

/** Each scene's terrain before its latest change. */
const formerTerrain = new WeakMap<Scene, Terrain>();

/** A move of ours may have been planned on ground that has risen since. */
function hasMetNewGround(token: TokenDocument): boolean {
  if (!isInScene(token)) return false;
  const [former, spot] = [formerTerrain.get(token.parent), spotOf(token)];
  return (
    former !== undefined && !isBuried(token, spot, former) && isBuried(token, spot, terrainOf(token.parent))
  );
}

/** Foundry merges crossed writes field by field, so one's square may end up with the other's elevation. */
function watchCrossing(token: TokenDocument, movement: TokenDocument.MovementOperation): void {
  const { origin, destination, chain } = movement;
  const isOwn = isOwnMove(movement);
  const before = latestMoves.get(token);
  leftToOthers.delete(token.uuid);
  latestMoves.set(token, { spot: spotOf(token), wasOwn: isOwn });
  // The later parts of a split drag go on at the elevation that it began with.
  const goesOn = chain.length > 0;
  const hasCrossed =
    before !== undefined && (before.wasOwn || isOwn) && (goesOn || !isSameSpot(before.spot, origin));
  const waiting = timers.get(token);
  clearTimeout(waiting);
  timers.delete(token);
  // A user who changes the elevation afterwards has said where the token is.
  const stillWaits =
    waiting !== undefined && (isOwn || goesOn || isLevel(origin.elevation, destination.elevation));
  if (!hasCrossed && !stillWaits && !(isOwn && hasMetNewGround(token))) return;
  const look = (): void => {
    timers.delete(token);
    if (!isInScene(token)) return;
    if (isBeingMoved(token)) {
      timers.set(token, setTimeout(look, QUIET));
      return;
    }
    if (actsFor(token)) {
      inBackground(bringToRest(token));
      return;
    }
    leftToOthers.add(token.uuid);
    const isInRock = isBuried(token, spotOf(token), terrainOf(token.parent).withTrapSprung());
    if (game.user.isGM && isInRock && !isFalling(token)) inBackground(requestLift([token.uuid, true]));
  };
  timers.set(token, setTimeout(look, QUIET));
}

/** While the lease changes hands no tab acts, so a new referee looks at these again. */
async function lookAgain(): Promise<void> {
  for (const token of [...leftToOthers].map(tokenAt)) {
    if (isInScene(token) && actsFor(token) && leftToOthers.delete(token.uuid)) await bringToRest(token);
  }
}

/** Where each token came to its present elevation, or was last placed. */
const levelSince = new WeakMap<TokenDocument, Spot>();

/**
 * A step, or a later part of a split move, may arrive after another move that its user had not seen. No one
 * then follows the token to where it really is.
 */
function watchLateParts(
  token: TokenDocument,
  movement: TokenDocument.MovementOperation,
  operation: object,
): void {
  const { origin, destination, method, chain } = movement;
  const isNew = isPlacement(method, operation) || !isLevel(origin.elevation, destination.elevation);
  // Its user meant this elevation for another square.
  const isAstray = !isOwnMove(movement) && !isSameSquare(destination, spotOf(token));
  const since = isNew ? (isAstray ? destination : spotOf(token)) : (levelSince.get(token) ?? origin);
  levelSince.set(token, since);
  const before = latestMoves.get(token);
  const hasCrossed = before !== undefined && !isSameSpot(before.spot, origin);
  if (hasCrossed && (chain.length > 0 || !isNew || isAstray)) inBackground(liftOnceStill(token, since));
}

async function liftOnceStill(token: TokenDocument, since: Spot): Promise<void> {
  if (!isInScene(token)) return;
  const hasLeftPit = isInPit(token, since, terrainOf(token.parent).withTrapSprung());
  let spot: Spot;
  do {
    spot = spotOf(token);
    await pause(QUIET);
    if (levelSince.get(token) !== since) return;
  } while (isBeingMoved(token) || !isSameSpot(spotOf(token), spot));
  if (!isInScene(token) || isFalling(token)) return;
  if (actsFor(token)) await liftIfBuried(token, hasLeftPit);
  else if (hasLeftPit && isBuried(token, spot, terrainOf(token.parent))) leftToOthers.add(token.uuid);
}

/** A step that this tab took for one in mid-air may have come after the landing, whose news was on its way. */
export function watchStepInTheAir(token: SceneToken, { origin, legs, isPlacement }: Gesture): void {
  const end = legs.at(-1)?.to;
  if (!end || isPlacement || !isLevel(origin.elevation, end.elevation)) return;
  const look = (): void => {
    const row = latestFall(token);
    if (row && phaseOf(row) === "landed" && isSameSpot(spotOf(token), end)) inBackground(bringToRest(token));
  };
  setTimeout(guarded("falling", look), QUIET);
}

/** Ground that is drawn, raised or closed over a token takes it up. */
function liftOutOfGround({ scene, before }: TerrainChange): void {
  formerTerrain.set(scene, before);
  if (!game.user.isGM) return;
  for (const token of scene.tokens.contents as SceneToken[]) {
    const spot = spotOf(token);
    const hasLeftPit = isInPit(token, spot, before);
    const top = isBuried(token, spot, before) ? null : topOfGround(token, spot, hasLeftPit);
    if (!top || !isWatched(token)) continue;
    const ask = (): void => {
      if (isSameSpot(spotOf(token), spot)) inBackground(requestLift([token.uuid, hasLeftPit]));
    };
    if (isReferee()) inBackground(inTurn(`lift.${token.uuid}`, () => moveToken(token, top)));
    else setTimeout(ask, QUIET);
  }
}

function standOnGround(created: TokenDocument): void {
  const token = created as SceneToken;
  if (!created.parent || terrainOf(token.parent).isBare || !isWatched(token)) return;
  const top = topOfGround(token, spotOf(token));
  if (top) token.updateSource({ elevation: top.elevation });
}

/** In `init`. */
export function keepTokensOutOfRock(): void {
  Hooks.on("preCreateToken", guarded("falling", standOnGround));
  // Before `watchCrossing`, which notes the move as the latest.
  Hooks.on("moveToken", guarded("falling", watchLateParts));
  Hooks.on("moveToken", guarded("falling", watchCrossing));
  Hooks.on(
    "deleteChatMessage",
    guarded("falling", ({ id }: ChatMessage) => inBackground(liftAfterDeletion(id ?? ""))),
  );
  addDuty(lookAgain);
  onTerrainChange(guarded("falling", liftOutOfGround));
}
