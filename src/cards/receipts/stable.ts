import type { Points } from "../../systems/adapter.js";
import type { Receipt } from "./receipt.js";

/** `dying` takes the place of the first two, and brings the last two with it. */
const STATES = ["stable", "disabled", "dying", "unconscious", "helpless"];

type Found = NonNullable<Receipt["found"]>;

export function foundState(points: Points, has: (id: string) => boolean): Found | undefined {
  return has("stable") || has("disabled") ? { points, conditions: STATES.filter(has) } : undefined;
}

function isWorse(ids: readonly string[]): boolean {
  return ids.includes("dying") || ids.includes("dead");
}

/** A creature that is dying again is stable no longer. Back at the points that it had, it is as it was found. */
export function withStability(
  receipt: Receipt & { readonly found: Found },
  points: Points,
  { wanted, implied }: Record<"wanted" | "implied", readonly string[]>,
): Receipt {
  const { found, holds, todo } = receipt;
  const isBack = Object.entries(found.points).every(
    ([field, was]) => field === "nonlethal" || points[field] === was,
  );
  if (!isBack || isWorse(wanted))
    return isWorse([...wanted, ...implied])
      ? { ...receipt, todo: { stable: false, disabled: false, ...todo } }
      : receipt;
  const restored = STATES.filter((id) => !wanted.includes(id));
  return {
    ...receipt,
    holds: holds.filter((id) => !restored.includes(id)),
    todo: { ...todo, ...Object.fromEntries(restored.map((id) => [id, found.conditions.includes(id)])) },
  };
}
