import { atLeast, sizeRank, type Size } from "../measures/index.js";
import { boolean, flag, measure, oneOf, shape, withDefault } from "./input.js";
import { damageByWeight, readSize, type ObjectStep } from "./objects.js";
import { section, type PresetFor } from "./presets/index.js";
import type { Dice } from "./terms.js";

export const PLUNGE_ENDINGS = ["free", "threatened", "onTarget", "past"] as const;
export type PlungeEnding = (typeof PLUNGE_ENDINGS)[number];

export interface Plunge {
  readonly preset?: PresetFor<"plunge">;
  /** From the attacker's start to the target's elevation. */
  readonly height: number;
  /** Body and gear. */
  readonly weight: number;
  readonly above?: boolean;
  readonly ending?: PlungeEnding;
  readonly attackerSize?: Size;
  readonly targetSize?: Size;
  /** The attack began a grapple. */
  readonly grapple?: boolean;
  /** The path leaves a space that the target threatens. */
  readonly crossesThreatened?: boolean;
}

export interface PlungeResult {
  readonly attackBonus: number;
  readonly extra: Dice;
  readonly softLanding: boolean;
  /** The target gets an attack of opportunity. */
  readonly provokes: boolean;
  readonly sharesSpace: boolean;
  /** The height that gives the first extra die; null for an attacker too light for any. */
  readonly heightNeeded: number | null;
  readonly chargeHeight: number;
  readonly canCharge: boolean;
  /** How `extra` comes about. */
  readonly steps: readonly ObjectStep[];
}

const size = withDefault(readSize, "medium");

const readPlunge = shape({
  preset: section("plunge"),
  height: measure,
  weight: measure,
  above: withDefault(boolean, true),
  ending: withDefault(oneOf(PLUNGE_ENDINGS), "free"),
  attackerSize: size,
  targetSize: size,
  grapple: flag,
  crossesThreatened: flag,
});

function fitTogether(attacker: Size, target: Size): boolean {
  return sizeRank(attacker) <= sizeRank("tiny") || Math.abs(sizeRank(attacker) - sizeRank(target)) >= 3;
}

const readLanding = shape({ ending: oneOf(PLUNGE_ENDINGS), fits: flag, grapple: flag });

/** How a plunge ends. `fits` is for two sizes that may share a space, and `grapple` for one that has begun. */
export function plungeLanding(input: {
  readonly ending: PlungeEnding;
  readonly fits?: boolean;
  readonly grapple?: boolean;
}): Pick<PlungeResult, "softLanding" | "sharesSpace"> {
  const { ending, fits, grapple } = readLanding(input);
  return { softLanding: ending === "onTarget", sharesSpace: ending === "onTarget" && (fits || grapple) };
}

export function plunge(input: Plunge): PlungeResult {
  const { preset: rules, height, ending, targetSize, ...given } = readPlunge(input);
  const { dice, heightNeeded, steps } = damageByWeight(rules.table, height, given.weight);
  // A Large creature also threatens the squares above those around it, which the attacker falls through.
  const passesReach = ending === "threatened" ? sizeRank(targetSize) > 0 : given.crossesThreatened;
  return {
    attackBonus: given.above ? rules.higherGround : 0,
    extra: dice,
    ...plungeLanding({ ending, grapple: given.grapple, fits: fitTogether(given.attackerSize, targetSize) }),
    provokes: ending === "onTarget" || passesReach,
    heightNeeded,
    chargeHeight: rules.chargeHeight,
    canCharge: atLeast(height, rules.chargeHeight),
    steps,
  };
}
