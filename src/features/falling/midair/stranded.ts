import { subjectOf } from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { isSameSpot, spotOf } from "../../../foundry/movement.js";
import { notify } from "../../../foundry/problems.js";
import { inTurn } from "../../../foundry/queue.js";
import { pause } from "../../../foundry/time.js";
import { isReferee } from "../../../referee/index.js";
import type { FallFacts, Row } from "../card/facts.js";
import { fallCards } from "../card/kind.js";
import { phaseOf } from "../card/phase.js";
import { isFalling } from "./tracker.js";

/** Whoever clears the chat by macro may be about to delete the tokens too. */
const CLEARING = 200;

function offerFor(row: Row): Row[] {
  const token = tokenAt(row.subject.token);
  if (phaseOf(row) !== "air" || !token || !row.path || isFalling(token)) return [];
  const origin = spotOf(token);
  if (isSameSpot(origin, row.path.bottom)) return [];
  const path = { ...row.path, origin };
  return [{ ...row, subject: subjectOf(token), stage: "offered", doubt: "cleared", air: null, path }];
}

/** A card was deleted in mid-fall. The GM gets another, which lands its tokens from their whole height. */
export async function offerLanding(lost: string, { unit, rules, rows }: FallFacts): Promise<void> {
  await pause(CLEARING);
  // A descent that was under way is taken back first.
  const offers = await inTurn(lost, () => Promise.resolve(isReferee() ? rows.flatMap(offerFor) : []));
  if (offers.length === 0) return;
  // Its id follows from the lost card's, so two referees make one card.
  await fallCards.post(lost.slice(1) + lost.slice(0, 1), offers, (group) => ({ unit, rules, rows: group }));
  notify("warn", t("Fall.Stranded", { names: offers.map(({ subject }) => subject.name).join(", ") }));
}
