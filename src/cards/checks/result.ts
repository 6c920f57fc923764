import * as v from "valibot";
import { Finite } from "../schemas.js";

/** From the widest audience to the narrowest. */
export const SHOWN_TO = ["all", "owners", "gm"] as const;

/** A check on its way to the referee. */
export const Rolled = v.object({ total: Finite, natural: v.nullable(Finite), shownTo: v.picklist(SHOWN_TO) });
export type Rolled = v.InferOutput<typeof Rolled>;

/** A check on a card. Flags reach every client, so `total` is null for a creature that no player owns. */
export const CheckResult = v.object({
  dc: Finite,
  passed: v.boolean(),
  badly: v.boolean(),
  total: v.nullable(Finite),
  shownTo: v.picklist(SHOWN_TO),
});
export type CheckResult = v.InferOutput<typeof CheckResult>;

/** Whether a check passes a DC that may have changed since. Null when it has to be rolled. */
export function passes(result: CheckResult | null | undefined, dc: number): boolean | null {
  if (!result) return null;
  if (dc === result.dc) return result.passed;
  if (result.total !== null) return result.total >= dc;
  return result.passed === dc < result.dc ? result.passed : null;
}
