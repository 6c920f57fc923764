import type { Cards } from "../../../cards/index.js";
import { defineAttempt, isFalling, openAttempt } from "../../falling/index.js";
import { cardActions, rowActions } from "./actions.js";
import { ClimbFacts } from "./facts.js";
import { checksOf, progressOf, standingOf, withProgress } from "./stretches.js";
import { climbView } from "./view.js";

/** The id of the card on which this climber has yet to roll to hold on. */
export function owedCheck(token: TokenDocument): string | null {
  const open = openAttempt(climbCards, token);
  return open?.facts.climb.damaged && !isFalling(token) ? open.id : null;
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
