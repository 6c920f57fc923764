import type { Health, Points, SystemAdapter } from "../../systems/adapter.js";
import { isSameHarm, NO_CLAIM, type Claim, type Receipt } from "./receipt.js";

export type Arithmetic = Pick<SystemAdapter, "planDamage" | "planDrowning" | "conditionsFrom">;

export interface PointsPlan {
  /** The actor once it is in line. */
  readonly health: Health;
  /** The fields to write. */
  readonly changed: Points;
  /** For the new receipt. */
  readonly change: Points;
}

function mapPoints(points: Points, value: (field: string, current: number) => number): Points {
  return Object.fromEntries(Object.entries(points).map(([field, current]) => [field, value(field, current)]));
}

function filterPoints(points: Points, keep: (field: string, value: number) => boolean): Points {
  return Object.fromEntries(Object.entries(points).filter(([field, value]) => keep(field, value)));
}

function harmed(system: Arithmetic, health: Health, { damage, drowning }: Claim): Points {
  const hurts = damage.lethal + damage.nonlethal > 0;
  const points = { ...health.points, ...(hurts && system.planDamage(health, damage)) };
  return drowning ? { ...points, ...system.planDrowning({ ...health, points }, drowning).points } : points;
}

/**
 * Refunds the receipt, deals the claim, and clamps once. Healing received in between is therefore kept, and
 * a refund takes no one above their maximum.
 */
export function planPoints(
  system: Arithmetic,
  health: Health,
  receipt: Receipt | undefined,
  claim: Claim,
): PointsPlan {
  const paid = receipt?.change ?? {};
  if (isSameHarm(receipt ?? NO_CLAIM, claim)) return { health, changed: {}, change: paid };

  const refunded = mapPoints(health.points, (field, current) => current - (paid[field] ?? 0));
  const planned = harmed(system, { ...health, points: refunded }, claim);
  const points = mapPoints(health.points, (field, current) => {
    const { min = -Infinity, max = Infinity } = health.limits[field] ?? {};
    // A value that someone else put out of range is not pulled back.
    return Math.min(Math.max(planned[field] ?? current, Math.min(min, current)), Math.max(max, current));
  });
  const change = mapPoints(refunded, (field, base) => (planned[field] ?? base) - base);
  return {
    health: { ...health, points },
    changed: filterPoints(points, (field, value) => value !== health.points[field]),
    change: filterPoints(change, (_, value) => value !== 0),
  };
}

export interface ConditionsPlan {
  readonly holds: readonly string[];
  readonly todo: Readonly<Record<string, boolean>>;
  /** The actor's other receipts, less their hold on conditions that had ended, and their removal of what is wanted now. */
  readonly others: readonly Receipt[];
}

export interface ConditionFacts {
  readonly receipt: Receipt | undefined;
  readonly others: readonly Receipt[];
  /** What the card asked for last time, and what it asks for now. */
  readonly asked: readonly string[];
  readonly wanted: readonly string[];
  /** What the system itself switches on for the new points, and whether they have just changed. */
  readonly implied: readonly string[];
  readonly pointsChanged: boolean;
  /** Those of an earlier stage, which the stage that is now undone had replaced. */
  readonly resumed?: readonly string[];
  readonly has: (id: string) => boolean;
}

/** A condition is set once, so a creature that has stood up is not laid prone again by a later revision. */
export function planConditions(facts: ConditionFacts): ConditionsPlan {
  const { receipt, others, asked, wanted, implied, pointsChanged, resumed = [], has } = facts;
  const isHeldElsewhere = (id: string): boolean => others.some(({ holds }) => holds.includes(id));
  const isLeaving = (id: string): boolean => others.some(({ todo }) => todo[id] === false);
  const fresh = wanted.filter((id) => !asked.includes(id));
  const arriving = [...fresh, ...(pointsChanged ? implied : [])];
  const started = arriving.filter((id) => !has(id));
  const held = receipt?.holds ?? [];
  const kept = held.filter((id) => wanted.includes(id) || implied.includes(id));

  const todo = { ...receipt?.todo };
  for (const id of held) if (!kept.includes(id) && !isHeldElsewhere(id)) todo[id] = false;
  for (const id of fresh) if (!has(id) || id in todo || isLeaving(id)) todo[id] = true;
  for (const id of resumed) if (isHeldElsewhere(id) && !has(id)) todo[id] = true;
  // One whose removal was never written is still the module's own.
  const adopted = arriving.filter((id) => todo[id] === true || isHeldElsewhere(id));
  return {
    holds: [...new Set([...kept, ...started, ...adopted])],
    todo,
    others: others.map((other) => ({
      ...other,
      holds: other.holds.filter((id) => !started.includes(id) || resumed.includes(id)),
      todo: Object.fromEntries(
        Object.entries(other.todo).filter(([id, isOn]) => isOn || !fresh.includes(id)),
      ),
    })),
  };
}
