import { spotOf, type Spot } from "../../../foundry/movement.js";
import { riderIdsOf } from "../../../foundry/rideable.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { exceeds, sizeRank } from "../../../measures/index.js";
import {
  boxOf,
  coversMore,
  isVessel,
  knownScale,
  overlaps,
  positionOf,
  vesselUnder,
} from "../../../scene/index.js";
import { creatureOf } from "../../../systems/index.js";
import { isAbove, isLevel } from "../../../terrain/index.js";
import { isAbleToFly, isGrounded } from "../flight.js";
import { isFalling } from "../midair/tracker.js";
import { standsOnFloor } from "../path/floors.js";
import type { Drop } from "./drops.js";
import type { Gesture, Leg } from "./legs.js";
import { motionOf } from "./motion.js";
import { isWatched } from "./switches.js";

/** How far above or below its mount a rider may be drawn, in metres, when the mount is not taller still. */
const SADDLE = 3;

export function isLarger(mount: TokenDocument, rider: TokenDocument): boolean {
  if (coversMore(mount, rider)) return true;
  const [mountSize, riderSize] = [creatureOf(mount.actor)?.size, creatureOf(rider.actor)?.size];
  return mountSize !== undefined && riderSize !== undefined && sizeRank(mountSize) > sizeRank(riderSize);
}

/** In the scene's unit. */
export function saddleOf(mount: SceneToken): number {
  const metres = Math.max(SADDLE, creatureOf(mount.actor)?.height ?? 0);
  return knownScale(mount.parent)?.fromMetres(metres) ?? metres;
}

/** Whether a token at this spot overlaps a larger one at about its elevation. */
export function sitsOn(rider: SceneToken, spot: Spot, mount: SceneToken, at: Spot = spotOf(mount)): boolean {
  return (
    mount !== rider &&
    overlaps(
      boxOf(rider, { ...positionOf(rider), ...spot }),
      boxOf(mount, { ...positionOf(mount), ...at }),
    ) &&
    !exceeds(Math.abs(spot.elevation - at.elevation), saddleOf(mount)) &&
    isLarger(mount, rider)
  );
}

/** A loot pile, a vehicle or a lift: it goes where it is put, and is never hurt unasked. */
export function isThing(token: TokenDocument): boolean {
  return token.actor ? creatureOf(token.actor) === null : isVessel(token);
}

/** By its sheet, or by the movement action that its token is set to. */
export function flies({ actor, movementAction }: TokenDocument): boolean {
  const creature = creatureOf(actor);
  return isAbleToFly(creature) || (movementAction === "fly" && !isGrounded(creature));
}

/** A rider and its mount are often moved one after the other, so either end of the move counts. */
function ridesAFlyer(token: SceneToken, spots: readonly Spot[]): boolean {
  return (token.parent.tokens.contents as SceneToken[]).some(
    (mount) =>
      (riderIdsOf(mount).includes(token.id) || spots.some((spot) => sitsOn(token, spot, mount))) &&
      flies(mount),
  );
}

/** Those that could carry a token at this spot on the ground. */
export function mountsUnder(rider: SceneToken, spot: Spot): SceneToken[] {
  return (rider.parent.tokens.contents as SceneToken[]).filter(
    (mount) => coversMore(mount, rider) && sitsOn(rider, spot, mount),
  );
}

export function ridersOf(mount: SceneToken): SceneToken[] {
  return (mount.parent.tokens.contents as SceneToken[]).filter(
    (token) => riderIdsOf(mount).includes(token.id) || sitsOn(token, spotOf(token), mount),
  );
}

export function staysInTheAir(token: SceneToken, spots: readonly Spot[] = [spotOf(token)]): boolean {
  return flies(token) || ridesAFlyer(token, spots);
}

function othersOf(token: SceneToken): SceneToken[] {
  return (token.parent.tokens.contents as SceneToken[]).filter((other) => other !== token);
}

/** Whether `carrier` has made this same descent, since the token last moved, with the token over it. */
function wentDownWith(token: SceneToken, { from, to }: Leg, carrier: SceneToken): boolean {
  const { descent } = motionOf(carrier);
  if (!descent || descent.last < motionOf(token).arrived) return false;
  const now = spotOf(carrier);
  const isUnder = (own: Spot, its: Spot): boolean =>
    overlaps(
      boxOf(token, { ...positionOf(token), ...own }),
      boxOf(carrier, { ...positionOf(carrier), ...its }),
    );
  const wasAboard = [descent.from, now].some((spot) => isUnder(from, spot)) && isUnder(to, now);
  if (!wasAboard || !isLarger(carrier, token)) return false;
  const saddle = saddleOf(carrier);
  return (
    !isAbove(from.elevation, descent.from.elevation + saddle) &&
    !isAbove(now.elevation, to.elevation + saddle) &&
    !isAbove((from.elevation - to.elevation) / 2, descent.from.elevation - now.elevation)
  );
}

/** The token that a lowered one has gone down with. */
export function carrierOf(token: SceneToken, { isRide }: Gesture, leg: Leg): SceneToken | null {
  const others = othersOf(token);
  const marked = isRide ? others.find((other) => riderIdsOf(other).includes(token.id)) : undefined;
  if (marked) return motionOf(marked).descent ? marked : null;
  return others.find((other) => wentDownWith(token, leg, other)) ?? null;
}

/** Whether it sat on a larger token that has not gone down, and may be about to. */
export function mayBeFollowed(token: SceneToken, { from }: Leg): boolean {
  return mountsUnder(token, from).some(
    (mount) => !isAbove(from.elevation, spotOf(mount).elevation + saddleOf(mount)),
  );
}

/** A rider's own square may be over the edge, or on a trap, while its mount or its deck still holds it. */
export function isCarriedAcross(
  token: SceneToken,
  { origin, isRide }: Gesture,
  end: Spot,
  drop: Drop,
): boolean {
  const cameAlong = (mount: SceneToken): boolean =>
    sitsOn(token, origin, mount, motionOf(mount).origin ?? undefined);
  const holds = (mount: SceneToken): boolean =>
    isLevel(spotOf(mount).elevation, end.elevation) && standsOnFloor(mount, spotOf(mount));
  const deck = end.elevation - token.parent.grid.distance;
  return (
    isRide ||
    vesselUnder(token, { ...positionOf(token), ...end }, deck) !== null ||
    mountsUnder(token, end).some(
      (mount) => cameAlong(mount) || (drop.start.cause === "ledge" && holds(mount)),
    )
  );
}

/** From a saddle to the feet of its mount. */
export function isDismount(token: SceneToken, { from, to }: Leg): boolean {
  return (
    mountsUnder(token, from).some((mount) => !isAbove(spotOf(mount).elevation, to.elevation)) &&
    !standsOnFloor(token, from)
  );
}

/** Whether a token that sits on a mount goes down with it. One that has a floor of its own only stands beside it. */
export function fallsWith(
  rider: SceneToken,
  mount: SceneToken,
  cause: "ledge" | "trap" | "collapse",
): boolean {
  const cameAlong = sitsOn(
    rider,
    motionOf(rider).origin ?? spotOf(rider),
    mount,
    motionOf(mount).origin ?? undefined,
  );
  const isAboard =
    riderIdsOf(mount).includes(rider.id) ||
    (cause === "trap" ? cameAlong : !standsOnFloor(rider, spotOf(rider)));
  const isBelow = isAbove(spotOf(mount).elevation, spotOf(rider).elevation);
  return (
    isAboard &&
    !isBelow &&
    rider.isOwner &&
    isWatched(rider) &&
    !isFalling(rider) &&
    !isThing(rider) &&
    !staysInTheAir(rider)
  );
}
