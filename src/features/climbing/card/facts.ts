import * as v from "valibot";
import { Amount, Count, Spot, storedRules } from "../../../cards/index.js";
import { isRecord } from "../../../foundry/data.js";
import { CLIMB_STEP_KEYS, type ClimbRules, type ClimbStep } from "../../../rules/index.js";
import { AttemptFacts, Grip } from "../../falling/index.js";

/** The most checks on one card. */
export const MOST_CHECKS = 100;

const Step = v.custom<ClimbStep>((step) => isRecord(step) && CLIMB_STEP_KEYS.some((key) => key === step.key));

/** Lengths are in metres, and spots in the scene's unit. */
export const ClimbFacts = v.object({
  ...AttemptFacts.entries,
  climb: v.object({
    rules: storedRules("climbing") as v.GenericSchema<ClimbRules>,
    /** The creature was hurt on the wall, and only tries to hold on: one check for each hit. */
    damaged: v.boolean(),
    grip: Grip,
    /** The map's own DC, where another was asked for. */
    mapDC: v.nullable(Amount),
    /** The two ends of the way on the wall. */
    from: Spot,
    to: Spot,
    length: Amount,
    stretch: v.pipe(Amount, v.gtValue(0)),
    count: v.pipe(Count, v.maxValue(MOST_CHECKS)),
    mayTake10: v.boolean(),
    keepsDexterity: v.boolean(),
    steps: v.array(Step),
  }),
});
export type ClimbFacts = v.InferOutput<typeof ClimbFacts>;
export type Climb = ClimbFacts["climb"];
