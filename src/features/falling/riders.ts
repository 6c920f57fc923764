import { spotOf, type Spot } from "../../foundry/movement.js";
import { riderIdsOf } from "../../foundry/rideable.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { exceeds, sizeRank } from "../../measures/index.js";
import { boxOf, coversMore, isVessel, knownScale, overlaps, positionOf } from "../../scene/index.js";
import { creatureOf } from "../../systems/index.js";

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
  return creature?.canFly === true || (movementAction === "fly" && creature?.helpless !== true);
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
