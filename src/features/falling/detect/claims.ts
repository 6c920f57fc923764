import type { SceneToken } from "../../../foundry/token-input.js";
import type { Gesture } from "./legs.js";

/** Null leaves the move alone. Otherwise it is the claimant's, and the promise says when it has been answered. */
export type Claimant = (token: SceneToken, gesture: Gesture) => Promise<unknown> | null | undefined;

const claimants: Claimant[] = [];

/**
 * In `init`. For a move that is checked before it counts, such as a climb. Claimants are asked in order, in the
 * mover's tab, about each move that is neither a lowering nor a step onto a trap.
 */
export function claimMoves(claimant: Claimant): void {
  claimants.push(claimant);
}

export function claimOn(token: SceneToken, gesture: Gesture): Promise<unknown> | null {
  for (const claimant of claimants) {
    const answer = claimant(token, gesture);
    if (answer) return answer;
  }
  return null;
}
