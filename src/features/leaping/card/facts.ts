import * as v from "valibot";
import { Amount, Finite, Spot, storedRules } from "../../../cards/index.js";
import type { LeapRules } from "../../../rules/index.js";
import { AttemptFacts } from "../../falling/index.js";

/** Lengths are in metres, and spots in the scene's unit. */
export const LeapFacts = v.object({
  ...AttemptFacts.entries,
  leap: v.object({
    rules: storedRules("leaping") as v.GenericSchema<LeapRules>,
    distance: Amount,
    runUp: Amount,
    /** Over the gap: where a bad miss falls from, and where a near one does. */
    middle: Spot,
    last: Spot,
    /** The first square beyond the gap, and the place just under its edge. That is null where the gap is too shallow. */
    far: Spot,
    hang: v.nullable(Spot),
    /** For a gap that the map does not show: how far down it goes, or 0 if no one has said. */
    depth: v.nullable(Amount),
    /** The far side is so much lower that a leap onto it is a jump down. */
    landsLow: v.boolean(),
    mayTake10: v.boolean(),
    /** What the creature's speed adds to the check, where the system's roll leaves that out. */
    speedModifier: Finite,
  }),
});
export type LeapFacts = v.InferOutput<typeof LeapFacts>;
export type Leap = LeapFacts["leap"];
