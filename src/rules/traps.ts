import { fallChecks } from "./fall-checks.js";
import { fallDamage, type FallDamage } from "./fall-damage.js";
import type { Fall } from "./fall.js";
import { floatDown } from "./floating.js";
import { finite, listOf, measure, oneOf, optional, shape, unbounded, whole, withDefault } from "./input.js";
import { spikeAttacks, type SpikeAttacks } from "./spikes.js";
import { CHECK_IDS, d6, type CheckId } from "./terms.js";

/** A fall that may begin with a save or by floating, and end on spikes. With none of these, it is any fall. */
export interface TrapFall extends Fall {
  /** Of the save to stay on the edge. */
  readonly reflexDC?: number | null;
  /** Extra d6. They spare a creature that floats all the way, or whose `ignoredHeight` is infinite. */
  readonly spikes?: number;
  /** The attack bonus of spikes that attack. They spare the same creatures. */
  readonly spikeAttack?: number | null;
  /** For their damage. Left out, it is the fall's height. */
  readonly pitDepth?: number | null;
  /** As `rounds` in `floatDown`. */
  readonly floatingRounds?: number;
}

export interface TrapDamage extends FallDamage {
  /** Present when spikes attack the creature. */
  readonly spikeAttacks?: SpikeAttacks;
}

const readTrap = shape({
  height: measure,
  ignoredHeight: withDefault(unbounded, 0),
  reflexDC: optional(measure),
  spikes: withDefault(whole, 0),
  spikeAttack: optional(finite),
  pitDepth: optional(measure),
  floatingRounds: withDefault(whole, 0),
  passed: withDefault(listOf(oneOf([...CHECK_IDS, "reflex"] as const)), []),
});

/** What is left to fall. One that touches down while it floats lands as under feather fall. */
function afterFloating(fall: TrapFall): Fall {
  const { height, ignoredHeight, floatingRounds: rounds } = readTrap(fall);
  const { floated, left } = floatDown({ preset: fall.preset, height, rounds });
  return { ...fall, height: left, ignoredHeight: floated > 0 && left === 0 ? Infinity : ignoredHeight };
}

export function trapChecks(fall: TrapFall): { id: CheckId | "reflex"; dc: number }[] {
  const { reflexDC: dc } = readTrap(fall);
  return [...(dc === null ? [] : [{ id: "reflex" as const, dc }]), ...fallChecks(afterFloating(fall))];
}

export function trapDamage(
  fall: TrapFall & { readonly passed?: readonly (CheckId | "reflex")[] },
): TrapDamage {
  const { height, reflexDC, spikes, spikeAttack, pitDepth, passed } = readTrap(fall);
  const rest = afterFloating(fall);
  const result = fallDamage({ ...rest, passed: passed.filter((id) => id !== "reflex") });
  if (reflexDC !== null && passed.includes("reflex"))
    return {
      lethal: d6(0),
      nonlethal: { ...result.nonlethal, count: 0 },
      prone: false,
      caught: false,
      steps: [],
    };
  if (result.caught || rest.ignoredHeight === Infinity) return result;
  const pierced = { ...result, lethal: d6(result.lethal.count + spikes) };
  if (spikeAttack === null) return pierced;
  const pit = { preset: fall.preset, depth: pitDepth ?? height, attackBonus: spikeAttack };
  return { ...pierced, spikeAttacks: spikeAttacks(pit) };
}
