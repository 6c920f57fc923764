/** What the cards of a climb and of a leap share: checks that are tried first, and a fall if they fail. */
import * as v from "valibot";
import { Amount, Finite, Spot } from "../../../cards/index.js";
import { FallFacts, Manner, Row, Wall } from "../card/facts.js";

/** The wall that a creature holds on to. */
export const Grip = v.object({
  ...Wall.entries,
  /** The elevation of its foot, where the map does not show it. */
  foot: v.nullable(Finite),
  /** Where climbing up leads, if that is known already. */
  top: v.nullable(Spot),
});
export type Grip = v.InferOutput<typeof Grip>;

/** The fall that the checks call for. What is null is read from the map. */
const Slip = v.object({
  from: Spot,
  manner: Manner,
  lowest: v.nullable(Finite),
  height: v.nullable(Amount),
  wall: v.nullable(Wall),
});

/** Where the checks leave the creature. */
const Standing = v.object({
  spot: Spot,
  /** A check is still to be rolled. */
  isPending: v.boolean(),
  grip: v.nullable(Grip),
  slip: v.nullable(Slip),
});
export type Standing = v.InferOutput<typeof Standing>;

/** Until it has `fallen`, its fall is one of no height that has ended, which offers and deals nothing. */
const AttemptRow = v.object({
  ...Row.entries,
  standing: v.optional(Standing),
  fallen: v.optional(v.boolean()),
});
export type AttemptRow = v.InferOutput<typeof AttemptRow>;

export const AttemptFacts = v.object({
  ...FallFacts.entries,
  rows: v.pipe(v.array(AttemptRow), v.length(1)),
  /** Where the token was when the card was made. */
  origin: Spot,
  /** Where the attempt begins, and where Undo puts the token. */
  start: Spot,
  /** Where it leads. */
  end: Spot,
  /** The wall that the creature is on at the start. */
  held: v.nullable(Grip),
});
export type AttemptFacts = v.InferOutput<typeof AttemptFacts>;
