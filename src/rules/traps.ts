import { fallChecks } from "./fall-checks.js";
import { fallDamage, type FallDamage } from "./fall-damage.js";
import type { Fall } from "./fall.js";
import { listOf, measure, oneOf, optional, shape, whole, withDefault } from "./input.js";
import { CHECK_IDS, d6, type CheckId } from "./terms.js";

/** A fall that may begin with a trap's save, and end on spikes. With neither, it is any fall. */
export interface TrapFall extends Fall {
  /** Of the save to stay on the edge. */
  readonly reflexDC?: number | null;
  /** Extra d6. They spare a creature that floats down, whose `ignoredHeight` is infinite. */
  readonly spikes?: number;
}

const readTrap = shape({
  reflexDC: optional(measure),
  spikes: withDefault(whole, 0),
  passed: withDefault(listOf(oneOf([...CHECK_IDS, "reflex"] as const)), []),
});

export function trapChecks(fall: TrapFall): { id: CheckId | "reflex"; dc: number }[] {
  const { reflexDC: dc } = readTrap(fall);
  return [...(dc === null ? [] : [{ id: "reflex" as const, dc }]), ...fallChecks(fall)];
}

export function trapDamage(
  fall: TrapFall & { readonly passed?: readonly (CheckId | "reflex")[] },
): FallDamage {
  const { reflexDC, spikes, passed } = readTrap(fall);
  const result = fallDamage({ ...fall, passed: passed.filter((id) => id !== "reflex") });
  if (reflexDC !== null && passed.includes("reflex"))
    return {
      lethal: d6(0),
      nonlethal: { ...result.nonlethal, count: 0 },
      prone: false,
      caught: false,
      steps: [],
    };
  const isSpared = result.caught || fall.ignoredHeight === Infinity;
  return isSpared ? result : { ...result, lethal: d6(result.lethal.count + spikes) };
}
