import { atLeast, stepsToCover, tidy } from "../measures/index.js";
import { finite, flag, measure, optional, positive, shape, whole, withDefault } from "./input.js";
import { section, type PresetFor } from "./presets/index.js";
import type { Step } from "./terms.js";

/** The d20 of a creature that takes its time. */
export const TAKE_10 = 10;

/** For a creature whose speed is not known. */
const USUAL_SPEED = 9;

export interface Climb {
  readonly preset?: PresetFor<"climbing">;
  /** Up or down. */
  readonly height: number;
  readonly dc: number;
  /** On land. 0, like none, counts as 9 m. */
  readonly speed?: number;
  readonly climbSpeed?: number;
  readonly spiderClimb?: boolean;
  /** The creature's Climb modifier, with the +8 of a climb speed. Without it, 10 is never known to be enough. */
  readonly modifier?: number | null;
  readonly inCombat?: boolean;
  /** It was hurt on the wall, and only tries to hold on. */
  readonly damaged?: boolean;
}

export const CLIMB_STEP_KEYS = ["stretches", "damaged", "tenIsEnough", "spiderClimb"] as const;
export type ClimbStep = Step<
  (typeof CLIMB_STEP_KEYS)[number],
  { stretches: "stretch" | "count"; damaged: never; tenIsEnough: never; spiderClimb: never }
>;

export interface ClimbChecks {
  /** The checks to pass, one after the other; 0 for a creature that is not asked. */
  readonly count: number;
  /** The metres that one check covers. */
  readonly stretch: number;
  readonly mayTake10: boolean;
  readonly keepsDexterity: boolean;
  readonly steps: readonly ClimbStep[];
}

const climbRules = section("climbing");
const speed = withDefault(measure, 0);

const readClimb = shape({
  preset: climbRules,
  height: measure,
  dc: measure,
  speed,
  climbSpeed: speed,
  spiderClimb: flag,
  modifier: optional(finite),
  inCombat: flag,
  damaged: flag,
});

export function climbChecks(climb: Climb): ClimbChecks {
  const {
    preset: rules,
    height,
    dc,
    climbSpeed,
    spiderClimb,
    modifier,
    damaged,
    ...given
  } = readClimb(climb);
  const isBornToIt = climbSpeed > 0 || spiderClimb;
  const stretch = climbSpeed || tidy((given.speed || USUAL_SPEED) * rules.speedShare);
  const mayTake10 = isBornToIt || !(given.inCombat || damaged);
  const asking = (count: number, step: ClimbStep): ClimbChecks => ({
    count,
    stretch,
    mayTake10,
    keepsDexterity: isBornToIt,
    steps: [step],
  });
  if (spiderClimb && !damaged) return asking(0, { key: "spiderClimb" });
  if (isBornToIt && modifier !== null && TAKE_10 + modifier >= dc) return asking(0, { key: "tenIsEnough" });
  if (damaged) return asking(1, { key: "damaged" });
  // A move along the wall gains no height, and is a check all the same.
  const count = Math.max(1, stepsToCover(height, stretch));
  return asking(count, { key: "stretches", stretch, count });
}

export type ClimbResult = "climbs" | "stuck" | "falls";

const readResult = shape({ preset: climbRules, total: finite, dc: measure, damaged: flag });

/** After damage, any failure is a fall. */
export function climbResult(input: {
  readonly preset?: PresetFor<"climbing">;
  readonly total: number;
  readonly dc: number;
  readonly damaged?: boolean;
}): ClimbResult {
  const { preset: rules, total, dc, damaged } = readResult(input);
  if (total >= dc) return "climbs";
  return damaged || dc - total >= rules.fallsBy ? "falls" : "stuck";
}

const readProgress = shape({ height: measure, stretch: positive, passed: whole });

/** The metres covered by the checks passed so far. A failure stays there, or falls from there. */
export function climbProgress(input: {
  readonly height: number;
  readonly stretch: number;
  readonly passed: number;
}): number {
  const { height, stretch, passed } = readProgress(input);
  return Math.min(height, tidy(stretch * passed));
}

const readRise = shape({ preset: climbRules, rise: finite });

/** Whether a walk that lifts a creature by `rise` is a climb. */
export function isClimb(input: { readonly preset?: PresetFor<"climbing">; readonly rise: number }): boolean {
  const { preset: rules, rise } = readRise(input);
  return atLeast(rise, rules.lowestWall);
}
