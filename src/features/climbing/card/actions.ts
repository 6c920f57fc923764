import { DC, isCancelled, readDC, withValue, type Action } from "../../../cards/index.js";
import { t } from "../../../foundry/i18n.js";
import { isPending, rejudged, taken10, waived, type AttemptRow } from "../../falling/index.js";
import type { Climb, ClimbFacts } from "./facts.js";
import { climbCheck, passingTheRest, progressOf } from "./stretches.js";

/** The row once it has taken 10 all the way. Null if it may not, or if 10 is not enough. */
export function taking10(row: AttemptRow, climb: Climb): AttemptRow | null {
  const result = climb.mayTake10 ? taken10(row, climbCheck(climb), climb.keepsDexterity) : null;
  return result && passingTheRest(row, climb, result);
}

export const rowActions: Readonly<Record<string, Action<ClimbFacts, AttemptRow>>> = {
  take10: {
    by: "owner",
    order: 1,
    when: (row, { climb }) => isPending(row) && taking10(row, climb) !== null,
    refusal: "Attempt.NoTaking10",
    button: () => ({ label: t("Attempt.Take10") }),
    edit: (row, _value, { facts }) => taking10(row, facts.climb) ?? row,
  },
  rollRest: {
    by: "owner",
    order: 2,
    when: (row, { climb }) => isPending(row) && climb.count - progressOf(row.checks, climb).passed.length > 1,
    button: () => ({ label: t("Climb.RollRest") }),
    // A fall leaves a player's checks to the player again.
    edit: (row) => ({ ...row, automatic: true }),
  },
  waive: {
    by: "gm",
    order: 45,
    when: (row, { climb }) => !isCancelled(row) && progressOf(row.checks, climb).outcome !== "done",
    button: (row) => ({ label: t("Attempt.Waive"), folded: !isPending(row) }),
    edit: (row, _value, { facts: { climb } }) => passingTheRest(row, climb, waived(climb.grip.dc)),
  },
};

export const cardActions: Readonly<Record<string, Action<ClimbFacts, ClimbFacts>>> = {
  dc: withValue(DC, {
    by: "gm",
    click: ({ text }) => readDC(text),
    edit: ({ climb, ...facts }, dc) =>
      rejudged({ ...facts, climb: { ...climb, mapDC: null, grip: { ...climb.grip, dc } } }),
  }),
};
