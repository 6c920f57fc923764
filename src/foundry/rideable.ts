/** How the Rideable module marks its riders and their moves. */
import { listAt, valueAt } from "./data.js";

const RIDE = "RidingMovement";

function isRiding(token: TokenDocument): boolean {
  return valueAt(token, "flags.Rideable.RidingFlag") === true;
}

export function riderIdsOf(mount: TokenDocument): unknown[] {
  return listAt(mount, "flags.Rideable.RidersFlag");
}

/** It puts the same mark on the move of a mount that its rider steers. */
export function isRide(token: TokenDocument, operation: unknown): boolean {
  return valueAt(operation, RIDE) === true && (isRiding(token) || riderIdsOf(token).length === 0);
}

/** Without its mark, it blocks a rider's move or makes the rider dismount. */
export function rideOptions(token: TokenDocument): object {
  return isRiding(token) ? { [RIDE]: true } : {};
}
