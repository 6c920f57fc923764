import { atLeast, tidy } from "../measures/index.js";
import { fallRules } from "./fall.js";
import { flag, measure, shape, whole } from "./input.js";
import type { PresetFor } from "./presets/index.js";
import type { Dice, Step } from "./terms.js";

export const FLOAT_STEP_KEYS = ["floats", "thenFalls", "touchesDown"] as const;

export type FloatStep = Step<
  (typeof FLOAT_STEP_KEYS)[number],
  {
    /** At `speed` a round for `rounds`, it comes down by `height`. */
    floats: "speed" | "rounds" | "height";
    thenFalls: "height";
    touchesDown: never;
  }
>;

/** A creature whose fly, overland flight or air walk has ended in the air. */
export interface Floating {
  readonly preset?: PresetFor<"falls">;
  readonly height: number;
  /** The result of `floatingDice`. */
  readonly rounds: number;
}

export interface FloatResult {
  readonly floated: number;
  /** What it then falls. */
  readonly left: number;
  readonly steps: readonly FloatStep[];
}

const readFloating = shape({ preset: fallRules, height: measure, rounds: whole });
const readFlyer = shape({ preset: fallRules, helpless: flag, stunned: flag });

/** To roll for the rounds that it floats. */
export function floatingDice(input: { readonly preset?: PresetFor<"falls"> } = {}): Dice {
  return shape({ preset: fallRules })(input).preset.floating.rounds;
}

export function floatDown(floating: Floating): FloatResult {
  const { preset, height, rounds } = readFloating(floating);
  if (rounds === 0) return { floated: 0, left: height, steps: [] };
  const { speed } = preset.floating;
  const lands = atLeast(speed * rounds, height);
  const floated = lands ? height : tidy(speed * rounds);
  const left = tidy(height - floated);
  return {
    floated,
    left,
    steps: [
      { key: "floats", speed, rounds, height: floated },
      lands ? { key: "touchesDown" } : { key: "thenFalls", height: left },
    ],
  };
}

/** Whether a flyer in this state falls. `stunned` is stunned or dazed. */
export function losesFlight(input: {
  readonly preset?: PresetFor<"falls">;
  readonly helpless?: boolean;
  readonly stunned?: boolean;
}): boolean {
  const { preset, helpless, stunned } = readFlyer(input);
  return helpless || (stunned && preset.dazedFlyersFall);
}
