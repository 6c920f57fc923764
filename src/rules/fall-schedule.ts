import { atLeast, tidy } from "../measures/index.js";
import { fallRules, readManner } from "./fall.js";
import { flag, measure, shape, whole, withDefault } from "./input.js";
import type { PresetFor } from "./presets/index.js";
import type { Manner } from "./terms.js";

/** The longest drop that the module plays out, in metres. The core's sums hold beyond it. */
export const MAX_HEIGHT = 10_000;

/** Above the 557 entries of a feather fall from `MAX_HEIGHT`. */
const MAX_ENTRIES = 1000;

export interface Descent {
  readonly preset?: PresetFor<"falls">;
  readonly manner?: Manner;
  /** What the creature could still have moved on the turn when it let go. */
  readonly movementLeft?: number;
  readonly featherFall?: boolean;
  /** After a flight spell: it floats at the start of this many turns, and only then begins to fall. */
  readonly floatingRounds?: number;
}

const readDescent = shape({
  preset: fallRules,
  manner: readManner,
  movementLeft: withDefault(measure, 0),
  featherFall: flag,
  floatingRounds: withDefault(whole, 0),
});

function paceOf(descent: Descent): (turn: number) => number {
  const { preset, manner, movementLeft, featherFall, floatingRounds } = readDescent(descent);
  const rules = preset.descent;
  const atOnce = rules.usesMovement && manner !== "fall" ? movementLeft : rules.atOnce;
  const limit = featherFall ? rules.featherFall : Infinity;
  const falling = (turn: number): number =>
    Math.min(limit, [atOnce, rules.nextTurn][turn] ?? rules.laterTurns);
  if (floatingRounds === 0) return falling;
  // Rules that drop nothing at once would otherwise leave it hanging for a round.
  const start = floatingRounds + Number(atOnce > 0);
  return (turn) => {
    if (turn > floatingRounds) return falling(turn - start);
    return turn === 0 ? 0 : preset.floating.speed;
  };
}

/** The metres fallen at once (`turn` 0), or at the start of the creature's nth turn since. */
export function nextDescent(descent: Descent & { readonly turn: number }): number {
  return paceOf(descent)(whole(descent.turn, "turn"));
}

/** The metres fallen at once, then on each turn. The thousandth entry takes whatever is left. */
export function fallSchedule(descent: Descent & { readonly height: number }): number[] {
  const pace = paceOf(descent);
  const schedule: number[] = [];
  let left = measure(descent.height, "height");
  for (let turn = 0; turn < MAX_ENTRIES - 1 && !atLeast(pace(turn), left); turn++) {
    schedule.push(pace(turn));
    left = tidy(left - pace(turn));
  }
  return [...schedule, left];
}
