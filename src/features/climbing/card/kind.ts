import type { Cards } from "../../../cards/index.js";
import { isSameSpot, spotOf } from "../../../foundry/movement.js";
import { defineAttempt, isFalling, isPending, latestFallCard } from "../../falling/index.js";
import { cardActions, rowActions } from "./actions.js";
import { ClimbFacts } from "./facts.js";
import { checksOf, progressOf, standingOf, withProgress } from "./stretches.js";
import { climbView } from "./view.js";

/** The id of the card on which this climber has yet to roll to hold on. */
export function owedCheck(token: TokenDocument): string | null {
  const id = latestFallCard(token)?.id ?? "";
  const facts = climbCards.read(id);
  const isOwed = facts?.climb.damaged && facts.rows.some(isPending) && isSameSpot(facts.start, spotOf(token));
  return isOwed && !isFalling(token) ? id : null;
}

export const climbCards: Cards<ClimbFacts> = defineAttempt({
  kind: "climb",
  facts: ClimbFacts,
  checks: checksOf,
  results: ({ checks }, { climb }) => withProgress(checks, progressOf(checks, climb)),
  standing: standingOf,
  lock: (token, { climb }) => (!climb.damaged && owedCheck(token) ? "Climb.HoldOnFirst" : null),
  rowActions,
  cardActions,
  view: climbView,
});
