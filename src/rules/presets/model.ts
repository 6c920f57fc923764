import type { Size } from "../../measures/index.js";
import type { CheckId, Dice, FallSkill, Manner, SpellCheck } from "../terms.js";

/** Lengths are in metres and weights in kilograms. A preset survives JSON, so a card can keep its own. */
export interface Preset {
  readonly falls: FallRules;
  readonly objects: ObjectRules;
  readonly plunge: PlungeRules;
  readonly underwater: UnderwaterRules;
  readonly climbing?: ClimbRules;
  readonly leaping?: LeapRules;
}

/** A preset as it is read: what an earlier release left out is filled in. */
export interface WholePreset extends Required<Preset> {
  readonly falls: Required<FallRules>;
}

export interface CheckRules {
  readonly manners: readonly Manner[];
  readonly skills: readonly FallSkill[];
}

export interface FallRules {
  /** The height that deals one die. */
  readonly step: number;
  readonly maxDice: number;
  /** For `jump`, `cushion` and the lowest `dive`. */
  readonly dc: number;
  readonly checks: Readonly<Record<CheckId, CheckRules>>;
  readonly trainedOnly: readonly FallSkill[];
  readonly proneOnLethal: boolean;
  readonly water: {
    readonly softDepth: number;
    readonly deepDepth: number;
    /** In steps, from the top of the fall: first the harmless ones, then those that deal 1d3 non-lethal. */
    readonly freeSteps: number;
    readonly nonlethalSteps: number;
  };
  readonly dive: { readonly dcRise: number; readonly dcStep: number; readonly heightPerDepth: number };
  /** Added to the surface's Climb DC. */
  readonly catch: { readonly wall: number; readonly slope: number };
  readonly descent: {
    readonly atOnce: number;
    /** A voluntary fall covers the creature's remaining movement at once, in place of `atOnce`. */
    readonly usesMovement: boolean;
    readonly nextTurn: number;
    readonly laterTurns: number;
    readonly featherFall: number;
  };
  /** When a flight spell ends: the metres that its bearer floats down each round, and for how many rounds. */
  readonly floating?: { readonly speed: number; readonly rounds: Dice };
  /** Spikes with an attack bonus. Each hit deals 1 more for each `bonusStep` of depth, up to `maxBonus`. */
  readonly spikes?: {
    readonly attacks: Dice;
    readonly damage: Dice;
    readonly bonusStep: number;
    readonly maxBonus: number;
  };
  /** A stunned or dazed flyer falls like a paralysed one. */
  readonly dazedFlyersFall?: boolean;
}

export interface ClimbRules {
  /** The share of its land speed that a creature climbs for one check. */
  readonly speedShare: number;
  /** A check that fails by this much or more is a fall. */
  readonly fallsBy: number;
  /** A walk that lifts a creature this far or more is a climb. */
  readonly lowestWall: number;
}

export interface LeapRules {
  /** The gap that adds 1 to the DC. */
  readonly perDC: number;
  readonly runUp: number;
  /** Multiplies the DC of a leap with no run-up. */
  readonly standing: number;
  /** A check that fails by this much or more misses the far edge. */
  readonly fallsBy: number;
  /** Of the Reflex save to grab that edge, and of the Climb check to pull up from it. */
  readonly grabDC: number;
  readonly pullUpDC: number;
  /** What each full `step` of land speed over or under `usual` adds to the check, or takes off it. */
  readonly speed: {
    readonly usual: number;
    readonly step: number;
    readonly faster: number;
    readonly slower: number;
  };
}

export interface WeightTable {
  /** Heaviest first. A row holds for weights over `weight`, and for `weight` itself if `inclusive`. */
  readonly rows: readonly { readonly weight: number; readonly inclusive: boolean; readonly step: number }[];
  readonly weightPerDie: number;
  readonly maxDice: number;
}

export interface SizeTable {
  readonly dice: Readonly<Record<Size, number>>;
  readonly minHeight: number;
  readonly halvedUnder: number;
  readonly doubledOver: number;
}

export type ObjectRules = { readonly reflexDC: number | null } & (
  { readonly by: "weight"; readonly table: WeightTable } | { readonly by: "size"; readonly table: SizeTable }
);

export interface PlungeRules {
  readonly table: WeightTable;
  readonly higherGround: number;
  readonly chargeHeight: number;
  /** The sideways move that letting go allows, to cross a ledge. */
  readonly ledge: number;
}

export interface UnderwaterRules {
  readonly checksOnEnteringInCombat: boolean;
  readonly sinkingStopsMelee: boolean;
  /** What a failed Swim check penalises, beyond slashing and bludgeoning weapons. */
  readonly failureHampers: { readonly piercing: boolean; readonly ranged: boolean; readonly touch: boolean };
  /** Whether the target's own square counts as water crossed. */
  readonly countsTargetSquare: boolean;
  readonly firearmsIgnoreDistance: boolean;
  readonly coverFromLand: boolean;
  /** The spell's level is added to each DC. */
  readonly spells: {
    readonly onlySubmerged: boolean;
    readonly castingDC: number | null;
    readonly fireCheck: SpellCheck;
    readonly fireDC: number;
  };
  readonly breathPerConstitution: number;
  readonly actionCostsBreath: boolean;
  /** If not, an unconscious creature makes its Constitution checks at once. */
  readonly unconsciousHoldBreath?: boolean;
  readonly surfaceBlocksFire?: boolean;
}
