export const DOUBTS = ["parked", "trigger", "walking", "forced", "hole", "undone", "cleared"] as const;
export type Doubt = (typeof DOUBTS)[number];

/** `rest` is no fall either, and takes the token to its floor in silence. */
export type Verdict = "sure" | Doubt | "rest" | "none";

/** All that is known about a move that took a token down, or left it above its floor. */
export interface Circumstances {
  /** It flies, or rides a flyer. */
  readonly staysAloft: boolean;
  /** A loot pile, a vehicle or a lift. */
  readonly isThing: boolean;
  /** The verdict on what carries it: null when nothing does, and `none` when that does not fall. */
  readonly carrier: Verdict | null;
  /** A swimmer or a burrower goes under the ground, where no pit is drawn. */
  readonly entersGround: boolean;
  /** Stairs, one storey, a dismount, or too short a drop. */
  readonly isGentle: boolean;
  readonly isByCode: boolean;
  readonly isParked: boolean;
  readonly isOnTrigger: boolean;
  readonly hasJustWalked: boolean;
  readonly isForcedOffStairs: boolean;
  readonly isOverHole: boolean;
  /** It set off from the air, where Undo had left it. */
  readonly wasLeftInAir: boolean;
}

/** The one place that says what a fall is. Damage is dealt unasked only on `sure`. */
export function verdictOn(known: Circumstances): Verdict {
  if (known.staysAloft || known.isThing || known.entersGround || known.carrier === "none") return "none";
  if (known.isGentle) return "rest";
  if (known.carrier !== null) return known.carrier;
  if (known.isByCode && known.isParked) return "parked";
  if (known.isByCode && known.isOnTrigger) return "trigger";
  if (known.isByCode && known.hasJustWalked) return "walking";
  if (known.isForcedOffStairs) return "forced";
  if (known.isOverHole) return "hole";
  return known.wasLeftInAir ? "undone" : "sure";
}
