import { flag, shape, whole, withDefault } from "./input.js";

/** What a creature's gear or training does to a fall, besides the height that it ignores. */
export interface Softening {
  readonly fewerDice?: number;
  /** Each die of the fall counts as 1. */
  readonly leastDamage?: boolean;
  readonly landsStanding?: boolean;
  /** A passed check takes one more die off and makes the next non-lethal. */
  readonly catsFall?: boolean;
}

export const readSoftening = shape({
  fewerDice: withDefault(whole, 0),
  leastDamage: flag,
  landsStanding: flag,
  catsFall: flag,
});

/** With Cat's Fall and a passed check, less damage than this leaves a creature standing. */
export const CAT_STANDS_UNDER = 20;
