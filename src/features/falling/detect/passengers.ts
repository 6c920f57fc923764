import { spotOf, type Spot } from "../../../foundry/movement.js";
import { riderIdsOf } from "../../../foundry/rideable.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { boxOf, overlaps, positionOf, vesselUnder } from "../../../scene/index.js";
import { isAbove, isLevel } from "../../../terrain/index.js";
import { isFalling } from "../airborne.js";
import { isLarger, isThing, mountsUnder, saddleOf, sitsOn, staysInTheAir } from "../riders.js";
import type { Drop } from "./drops.js";
import { standsOnFloor } from "./floors.js";
import { motionOf } from "./motion.js";
import type { Gesture, Leg } from "./path.js";
import { isWatched } from "./switches.js";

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
export function fallsWith(rider: SceneToken, mount: SceneToken, cause: "ledge" | "trap"): boolean {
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
