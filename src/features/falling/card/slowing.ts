/** What brings a creature down gently: feather fall, and the end of a flight spell. */
import * as v from "valibot";
import { withValue, type Action } from "../../../cards/index.js";
import { actorAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { notify } from "../../../foundry/problems.js";
import { creatureOf } from "../../../systems/index.js";
import { CHECKS, type FallFacts, type Row } from "./facts.js";
import { hurts, isUnderWay, phaseOf } from "./phase.js";

/** Once, and before any check. The save to stay on the edge comes before the fall, so it does not count. */
function mayCall(row: Row): boolean {
  const hasRolled = CHECKS.some((id) => id !== "reflex" && row.checks[id]);
  const isAble = row.subject.actor !== null && !row.helpless;
  return isAble && hurts(row) && !hasRolled && !row.featherFall && row.featherFallCall === null;
}

function called(row: Row): Row {
  if (creatureOf(actorAt(row.subject.actor))?.knowsFeatherFall)
    return { ...row, featherFall: true, featherFallCall: "cast" };
  // The card may be far up the log.
  if (game.user.isGM) notify("info", t("Fall.FeatherFall.asked", { name: row.subject.name }));
  return { ...row, featherFallCall: "asked" };
}

export function asksForFeatherFall(row: Row): boolean {
  return row.featherFallCall === "asked" && !row.featherFall && isUnderWay(row);
}

export const slowingActions: Readonly<Record<string, Action<FallFacts, Row>>> = {
  featherFall: withValue(v.boolean(), {
    by: "owner",
    when: (row, _facts, user) => isUnderWay(row) && (user.isGM || mayCall(row)),
    refusal: "Fall.TooLateForFeatherFall",
    button(row) {
      const label = t("Fall.Button.featherFall");
      if (!game.user.isGM) return { label };
      if (asksForFeatherFall(row)) return { label: t("Fall.Button.allowFeatherFall"), primary: true };
      return { label, pressed: row.featherFall, folded: phaseOf(row) !== "air" };
    },
    click: (_click, row) => !row.featherFall,
    edit: (row, featherFall, { user }) =>
      user.isGM ? { ...row, featherFall, featherFallCall: "ruled" } : called(row),
  }),
  refuseFeatherFall: {
    by: "gm",
    when: asksForFeatherFall,
    button: () => ({ label: t("Fall.Button.refuseFeatherFall") }),
    edit: (row) => ({ ...row, featherFallCall: "refused" }),
  },
  // Switched off for an antimagic field, in which it falls at once.
  floats: withValue(v.boolean(), {
    by: "gm",
    when: (row) => row.floating !== null && (phaseOf(row) === "offered" || isUnderWay(row)),
    button: (row) => ({
      label: t("Fall.Button.floats"),
      pressed: row.floating?.isOn === true,
      folded: phaseOf(row) !== "offered",
    }),
    click: (_click, row) => row.floating?.isOn !== true,
    edit: (row, isOn) => ({ ...row, floating: row.floating && { ...row.floating, isOn } }),
  }),
};
