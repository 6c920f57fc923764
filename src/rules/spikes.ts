import { fullSteps } from "../measures/index.js";
import { succeeds } from "./checks.js";
import { fallRules } from "./fall.js";
import { finite, listOf, measure, shape, whole, withDefault } from "./input.js";
import type { PresetFor } from "./presets/index.js";
import type { Dice, Step } from "./terms.js";

/** Of the spikes in both games' usual pit traps. */
const USUAL_ATTACK_BONUS = 10;

export const SPIKE_STEP_KEYS = ["spikeDepth", "spikeCap"] as const;

export type SpikeStep = Step<
  (typeof SPIKE_STEP_KEYS)[number],
  {
    /** 1 for each full `step` of `depth` gives `bonus`. */
    spikeDepth: "depth" | "step" | "bonus";
    spikeCap: "bonus";
  }
>;

export interface Spikes {
  readonly preset?: PresetFor<"falls">;
  /** Of the pit. */
  readonly depth: number;
  readonly attackBonus?: number;
}

export interface SpikeAttacks {
  /** To roll for the number of attacks. */
  readonly attacks: Dice;
  readonly attackBonus: number;
  /** What each hit deals. */
  readonly damage: Dice;
  readonly damageBonus: number;
  readonly steps: readonly SpikeStep[];
}

const attackBonus = withDefault(finite, USUAL_ATTACK_BONUS);
const readSpikes = shape({ preset: fallRules, depth: measure, attackBonus });
const readAttacks = shape({ attackBonus, naturals: listOf(whole), armorClass: finite });
const readHits = shape({
  damage: shape({ count: whole }),
  damageBonus: whole,
  hits: whole,
  dice: listOf(whole),
});

export function spikeAttacks(spikes: Spikes): SpikeAttacks {
  const { preset, depth, ...given } = readSpikes(spikes);
  const { attacks, damage, bonusStep: step, maxBonus } = preset.spikes;
  const bonus = fullSteps(depth, step);
  const steps: SpikeStep[] = [{ key: "spikeDepth", depth, step, bonus }];
  if (bonus > maxBonus) steps.push({ key: "spikeCap", bonus: maxBonus });
  return { attacks, ...given, damage, damageBonus: Math.min(bonus, maxBonus), steps };
}

/** How many of these d20 reach a flat-footed AC. A spike scores no critical hit. */
export function spikeHits(input: {
  readonly attackBonus?: number;
  readonly naturals: readonly number[];
  readonly armorClass: number;
}): number {
  const { naturals, armorClass: dc, ...given } = readAttacks(input);
  return naturals.filter((natural) => succeeds({ total: natural + given.attackBonus, natural, dc })).length;
}

/** `dice` may be those of every attack: the hits take theirs from the front. */
export function spikeDamage(
  input: Pick<SpikeAttacks, "damage" | "damageBonus"> & {
    readonly hits: number;
    readonly dice: readonly number[];
  },
): { dice: number[]; bonus: number; total: number } {
  const { damage, damageBonus, hits, dice: drawn } = readHits(input);
  const dice = drawn.slice(0, hits * damage.count);
  const bonus = hits * damageBonus;
  return { dice, bonus, total: dice.reduce((total, die) => total + die, bonus) };
}
