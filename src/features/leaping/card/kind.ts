import * as v from "valibot";
import { Amount, isCancelled, withValue, type Action, type Cards } from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { isSameSpot, spotOf } from "../../../foundry/movement.js";
import { Refusal } from "../../../foundry/problems.js";
import { MAX_HEIGHT } from "../../../rules/index.js";
import { knownScale, readLength } from "../../../scene/index.js";
import { climb, isClimbingOn } from "../../climbing/index.js";
import {
  defineAttempt,
  isPending,
  openAttempt,
  rejudged,
  taken10,
  waived,
  type AttemptRow,
} from "../../falling/index.js";
import { LeapFacts, type Leap } from "./facts.js";
import { checksOf, leapCheck, outcomeOf, rulesFor, standingOf } from "./result.js";
import { leapView } from "./view.js";

/** The row once it has taken 10. Null if it may not, or if 10 is not enough. */
export function taking10(row: AttemptRow, leap: Leap): AttemptRow | null {
  const result = leap.mayTake10 && outcomeOf(row, leap) === "pending" ? taken10(row, leapCheck(leap)) : null;
  return result && { ...row, checks: { ...row.checks, leap: result } };
}

const rowActions: Readonly<Record<string, Action<LeapFacts, AttemptRow>>> = {
  take10: {
    by: "owner",
    order: 1,
    when: (row, { leap }) => isPending(row) && taking10(row, leap) !== null,
    refusal: "Attempt.NoTaking10",
    button: () => ({ label: t("Attempt.Take10") }),
    edit: (row, _value, { facts }) => taking10(row, facts.leap) ?? row,
  },
  pullUp: {
    by: "owner",
    order: 1,
    when: (row, { leap }) => !isCancelled(row) && outcomeOf(row, leap) === "hangs" && isClimbingOn(),
    button: (_row, { leap }) => ({ label: t("Leap.PullUp", { dc: rulesFor(leap).pullUpDC }), primary: true }),
    async click(_click, { subject, standing }) {
      const token = tokenAt(subject.token);
      if (!token || !standing || !isSameSpot(spotOf(token), standing.spot))
        throw new Refusal("Attempt.HasMoved");
      await climb(token, { down: false });
      return undefined;
    },
  },
  waive: {
    by: "gm",
    order: 45,
    when: (row, { leap }) => !isCancelled(row) && outcomeOf(row, leap) !== "clears",
    button: (row) => ({ label: t("Attempt.Waive"), folded: !isPending(row) }),
    edit: (row, _value, { facts }) => ({
      ...row,
      checks: { ...row.checks, leap: waived(rulesFor(facts.leap).dc) },
    }),
  },
};

function lengthField(field: "distance" | "runUp"): Action<LeapFacts, LeapFacts> {
  return withValue(v.pipe(Amount, v.maxValue(MAX_HEIGHT)), {
    by: "gm",
    click({ text }, { unit, rows }) {
      const scene = tokenAt(rows[0]?.subject.token ?? null)?.parent;
      return readLength(text, { unit, square: scene ? knownScale(scene)?.square : undefined });
    },
    edit: (facts, metres) => rejudged({ ...facts, leap: { ...facts.leap, [field]: metres } }),
  });
}

/** Whether this creature has come up short, and has yet to roll for the edge. */
export function owesGrab(token: TokenDocument): boolean {
  const { facts } = openAttempt(leapCards, token) ?? {};
  return facts?.rows.some((row) => outcomeOf(row, facts.leap) === "short") ?? false;
}

export const leapCards: Cards<LeapFacts> = defineAttempt({
  kind: "leap",
  facts: LeapFacts,
  checks: checksOf,
  results: (row, { leap }) =>
    outcomeOf(row, leap) === "pending" ? { ...row.checks, leap: null } : row.checks,
  standing: standingOf,
  rowActions,
  cardActions: { distance: lengthField("distance"), runUp: lengthField("runUp") },
  view: leapView,
});
