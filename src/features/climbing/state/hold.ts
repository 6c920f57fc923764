/** The record, on a token, of the wall that it is on or was last on. */
import * as v from "valibot";
import { Spot } from "../../../cards/index.js";
import { Format, VersionedFlag } from "../../../foundry/flags.js";
import { isSameSpot, isSameSquare, spotOf } from "../../../foundry/movement.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import {
  Grip,
  hangOf,
  hasJustLanded,
  isFalling,
  latestFallCard,
  staysInTheAir,
} from "../../falling/index.js";
import { isClimbingOn } from "../settings.js";
import { gripOn, isOffTheGround, wallBeside } from "../walls.js";

const Hold = v.object({
  /** A copy of the token has the flag, and not the uuid. */
  token: v.string(),
  /** `off` comes back if the token does, as by Ctrl+Z. `left` does not: someone took the status off. */
  state: v.picklist(["on", "off", "left"]),
  at: Spot,
  grip: Grip,
  /** The token's newest card when this was written. */
  card: v.nullable(v.string()),
  /** The GM was offered its fall, and it has been helpless since. */
  offered: v.boolean(),
});
export type Hold = v.InferOutput<typeof Hold>;

export const holdFlag = new VersionedFlag<Hold>(
  "wall",
  v.object({ ...Hold.entries, format: Format }),
  "Climb.NewerRecord",
);

export function holdOf(token: TokenDocument): Hold | null {
  const hold = holdFlag.readOr(token, null);
  return hold?.token === token.uuid ? hold : null;
}

/** The wall that this token is on. */
export function gripOf(token: TokenDocument): Grip | null {
  const hold = holdOf(token);
  return hold?.state === "on" && isClimbingOn() ? hold.grip : null;
}

/** The wall that the token's newest card leaves it on, if it is still there. */
export function gripByCard(token: TokenDocument): Grip | null {
  const card = latestFallCard(token);
  const facts = card?.cards.read(card.id);
  const row = facts?.rows.findLast(({ subject }) => subject.token === token.uuid);
  const hang = facts && row && hangOf(row, facts);
  return hang && isSameSpot(hang.spot, spotOf(token)) ? hang.grip : null;
}

function gripByRecord(token: SceneToken, { state, at, grip }: Hold): Grip | null {
  // One that was lowered has landed where it was put, as on a ledge that is only painted.
  if (hasJustLanded(token)) return null;
  const now = spotOf(token);
  if (state !== "on") return state === "off" && isSameSpot(at, now) ? grip : null;
  if (isSameSquare(at, now)) return grip;
  const wall = wallBeside(token, now);
  return wall && gripOn(wall);
}

/** The wall that it should be on now. `taken` is one that it has got onto with no card. */
export function wantedGrip(token: SceneToken, taken: Grip | null): Grip | null {
  const hold = holdOf(token);
  const hasLeft = hold?.state === "left" && hold.card === (latestFallCard(token)?.id ?? null);
  const grip = (hasLeft ? null : gripByCard(token)) ?? (hold && gripByRecord(token, hold)) ?? taken;
  const isOn =
    grip !== null && isClimbingOn() && !isFalling(token) && isOffTheGround(token, spotOf(token), grip);
  return isOn && !staysInTheAir(token) ? grip : null;
}
