/** Who can hold up whom. */
import { isInScene } from "../../../foundry/token-input.js";
import { exceeds } from "../../../measures/index.js";
import { isUnbalanced } from "../../../rules/index.js";
import { boxOf, isWalledOff, positionOf, type Position } from "../../../scene/index.js";
import { creatureOf } from "../../../systems/index.js";
import { recordOf, type WaterRecord } from "./record.js";

/** A token as it is, or as it will be once a change is written. */
export interface Placed {
  readonly token: TokenDocument;
  readonly position: Position;
  readonly record: WaterRecord | null;
}

export function placed(token: TokenDocument): Placed {
  return { token, position: positionOf(token), record: recordOf(token) };
}

function isBeside({ token, position }: Placed, other: Placed): boolean {
  if (!isInScene(token) || token.parent !== other.token.parent) return false;
  const { size, distance } = token.parent.grid;
  const [a, b] = [boxOf(token, position), boxOf(other.token, other.position)];
  const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const [low, high] =
    position.elevation < other.position.elevation ? [position, other.position] : [other.position, position];
  const isLevel = !exceeds(high.elevation - low.elevation, Math.max(1, low.width) * distance);
  return gap < size / 2 && isLevel && !isWalledOff(token, position, other.position);
}

/** From the water or from the bank. */
export function canHold(holder: Placed, held: Placed): boolean {
  const { token, record } = holder;
  const isBusy = record?.left === null && (record.heldUp || isUnbalanced(record.state));
  return (
    token !== held.token && !isBusy && isBeside(holder, held) && creatureOf(token.actor)?.helpless === false
  );
}
