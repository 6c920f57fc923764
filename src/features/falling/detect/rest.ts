/** Keeps tokens out of places where none can be: in rock, or under ground that has closed. */
import {
  isSameSpot,
  isSameSquare,
  moveToken,
  OWN_ACTION,
  spotOf,
  type Spot,
} from "../../../foundry/movement.js";
import { guarded, inBackground } from "../../../foundry/problems.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { actsFor, isReferee } from "../../../referee/index.js";
import { onTerrainChange, terrainOf, type TerrainChange } from "../../../scene/index.js";
import { creatureOf } from "../../../systems/index.js";
import { isAbove, isLevel, type Terrain } from "../../../terrain/index.js";
import { isFalling } from "../airborne.js";
import { isThing, staysInTheAir } from "../riders.js";
import { footprintAt, survey } from "../survey.js";
import { isInPit, passagesAt, topOfGround } from "./floors.js";
import type { Gesture, Waypoint } from "./path.js";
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
export function liftAfter(token: SceneToken, { origin }: Gesture, end: Waypoint): Spot | null {
  const terrain = terrainOf(token.parent);
  const keepsHeight = !isSameSquare(origin, end) && !isAbove(origin.elevation, end.elevation);
  const top = topOfGround(token, end, keepsHeight && isInPit(token, origin, terrain.withTrapSprung()));
  if (!top || end.action === "burrow") return null;
  const hasDugIn = isAbove(origin.elevation, end.elevation) || isBuried(token, origin, terrain);
  return hasDugIn && burrows(token) ? null : top;
}

/** For a token whose own step has crossed a move of the module's: up out of the rock, or down to its floor. */
export async function bringToRest(token: SceneToken): Promise<void> {
  if (!isInScene(token) || isFalling(token) || !isWatched(token)) return;
  const spot = spotOf(token);
  const top = topOfGround(token, spot, true);
  const staysUp = passagesAt(token, spot).length > 0 || staysInTheAir(token) || isThing(token);
  if (top ?? !staysUp) await moveToken(token, top ?? survey(token).bottom);
}

const latestMoves = new WeakMap<TokenDocument, { readonly spot: Spot; readonly wasOwn: boolean }>();
const timers = new WeakMap<TokenDocument, ReturnType<typeof setTimeout>>();

/** Foundry merges crossed writes field by field, so one's square may end up with the other's elevation. */
function watchCrossing(
  token: TokenDocument,
  { origin, destination, passed }: TokenDocument.MovementOperation,
): void {
  const isOwn = passed.waypoints.some(({ action }) => action === OWN_ACTION);
  const before = latestMoves.get(token);
  latestMoves.set(token, { spot: spotOf(token), wasOwn: isOwn });
  const hasCrossed = before !== undefined && before.wasOwn !== isOwn && !isSameSpot(before.spot, origin);
  const waiting = timers.get(token);
  clearTimeout(waiting);
  timers.delete(token);
  // A user who changes the elevation afterwards has said where the token is.
  const stillWaits = waiting !== undefined && (isOwn || isLevel(origin.elevation, destination.elevation));
  if (!hasCrossed && !stillWaits) return;
  const look = (): void => {
    timers.delete(token);
    if (isInScene(token) && actsFor(token)) inBackground(bringToRest(token));
  };
  timers.set(token, setTimeout(look, QUIET));
}

/** Ground that is drawn, raised or closed over a token takes it up. */
function liftOutOfGround({ scene, before }: TerrainChange): void {
  if (!isReferee()) return;
  for (const token of scene.tokens.contents as SceneToken[]) {
    const spot = spotOf(token);
    const top = isBuried(token, spot, before) ? null : topOfGround(token, spot, isInPit(token, spot, before));
    if (top && isWatched(token)) inBackground(moveToken(token, top));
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
  Hooks.on("moveToken", guarded("falling", watchCrossing));
  onTerrainChange(guarded("falling", liftOutOfGround));
}
