import { atLeast, fullSteps, stepsToCover } from "../measures/index.js";
import { finite, measure, shape, withDefault, type Reader } from "./input.js";
import { section, type PresetFor } from "./presets/index.js";
import type { Step } from "./terms.js";

export interface Leap {
  readonly preset?: PresetFor<"leaping">;
  /** The gap, from edge to edge. */
  readonly distance: number;
  /** The straight run before the edge, or whether it is long enough. */
  readonly runUp?: number | boolean;
}

export const LEAP_STEP_KEYS = ["gap", "running", "standing"] as const;
export type LeapStep = Step<
  (typeof LEAP_STEP_KEYS)[number],
  { gap: "distance" | "dc"; running: "needed"; standing: "needed" | "dc" }
>;

export interface LeapChecks {
  readonly dc: number;
  readonly hasRunUp: boolean;
  /** Of the Reflex save after a near miss, and of the Climb check to pull up from the edge. */
  readonly grabDC: number;
  readonly pullUpDC: number;
  readonly steps: readonly LeapStep[];
}

const leapRules = section("leaping");

const runUp: Reader<number | boolean> = (value, field) =>
  typeof value === "boolean" ? value : measure(value, field);

const readLeap = shape({ preset: leapRules, distance: measure, runUp: withDefault(runUp, false) });

export function leapChecks(leap: Leap): LeapChecks {
  const { preset: rules, distance, runUp: run } = readLeap(leap);
  const { runUp: needed, grabDC, pullUpDC } = rules;
  const hasRunUp = typeof run === "boolean" ? run : atLeast(run, needed);
  const running = stepsToCover(distance, rules.perDC);
  const dc = hasRunUp ? running : running * rules.standing;
  const steps: LeapStep[] = [
    { key: "gap", distance, dc: running },
    hasRunUp ? { key: "running", needed } : { key: "standing", needed, dc },
  ];
  return { dc, hasRunUp, grabDC, pullUpDC, steps };
}

/** `short` may still grab the far edge. */
export type LeapResult = "clears" | "short" | "falls";

const readResult = shape({ preset: leapRules, total: finite, dc: measure });

export function leapResult(input: {
  readonly preset?: PresetFor<"leaping">;
  readonly total: number;
  readonly dc: number;
}): LeapResult {
  const { preset: rules, total, dc } = readResult(input);
  if (total >= dc) return "clears";
  return dc - total >= rules.fallsBy ? "falls" : "short";
}

const readRunner = shape({ preset: leapRules, speed: measure });

/** What a land speed adds to the check. It is no part of the DC. */
export function leapSpeedModifier(input: {
  readonly preset?: PresetFor<"leaping">;
  readonly speed: number;
}): number {
  const { preset: rules, speed } = readRunner(input);
  const { usual, step, faster, slower } = rules.speed;
  const stepsOver = (a: number, b: number): number => Math.max(0, fullSteps(a - b, step));
  return faster * stepsOver(speed, usual) - slower * stepsOver(usual, speed);
}
