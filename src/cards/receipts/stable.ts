import type { Points } from "../../systems/adapter.js";
import type { Receipt } from "./receipt.js";

/** `dying` takes the place of the first two, and brings the last two with it. */
const STATES = ["stable", "disabled", "dying", "unconscious", "helpless"];

type Found = NonNullable<Receipt["found"]>;

export function foundState(points: Points, has: (id: string) => boolean): Found | undefined {
  return has("stable") || has("disabled") ? { points, conditions: STATES.filter(has) } : undefined;
}

/** Non-lethal damage neither starts nor ends dying. */
function isAt(found: Found, points: Points): boolean {
  return Object.entries(found.points).every(([field, was]) => field === "nonlethal" || points[field] === was);
}

/** What an earlier card found, if cards alone have changed the points since. The last of them to be undone restores it. */
export function foundEarlier(points: Points, earlier: readonly Receipt[]): Found | undefined {
  const refunded = { ...points };
  for (const { found, change } of [...earlier].reverse()) {
    if (!found) continue;
    for (const [field, paid] of Object.entries(change)) refunded[field] = (refunded[field] ?? 0) - paid;
    if (isAt(found, refunded)) return found;
  }
  return undefined;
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
  if (!isAt(found, points) || isWorse(wanted))
    return isWorse([...wanted, ...implied])
      ? { ...receipt, todo: { stable: false, disabled: false, ...todo } }
      : receipt;
  // What new non-lethal damage brings stays. Below zero, `implied` tells only of dying, which is what is taken back.
  const isBruised = (points.nonlethal ?? 0) > (found.points.nonlethal ?? 0) && !isWorse(implied);
  const restored = STATES.filter((id) => !wanted.includes(id) && !(isBruised && implied.includes(id)));
  return {
    ...receipt,
    holds: holds.filter((id) => !restored.includes(id)),
    todo: { ...todo, ...Object.fromEntries(restored.map((id) => [id, found.conditions.includes(id)])) },
  };
}
