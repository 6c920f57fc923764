import { plural, t } from "../../../foundry/i18n.js";
import { isSameSpot, isSameSquare } from "../../../foundry/movement.js";
import type { LengthUnit } from "../../../measures/index.js";
import type { ClimbStep } from "../../../rules/index.js";
import { showLength } from "../../../scene/index.js";
import { isAbove, isLevel } from "../../../terrain/index.js";
import type { AttemptRow, AttemptView } from "../../falling/index.js";
import type { Climb, ClimbFacts } from "./facts.js";
import { covered, progressOf } from "./stretches.js";

function wayOf({ damaged, from, to }: Climb): string {
  if (damaged) return "damaged";
  if (isLevel(from.elevation, to.elevation)) return isSameSquare(from, to) ? "onto" : "along";
  return isAbove(to.elevation, from.elevation) ? "up" : "down";
}

export function stepText(step: ClimbStep, unit: LengthUnit): string {
  return step.key === "stretches"
    ? plural("Climb.Stretches", step.count, { stretch: showLength(step.stretch, unit) })
    : t(`Climb.Step.${step.key}`);
}

function progressKey(row: AttemptRow, { climb, end }: ClimbFacts): string {
  const { outcome, passed } = progressOf(row.checks, climb);
  if (climb.damaged) return { pending: "owed", done: "holds", stuck: "holds", falls: "letsGo" }[outcome];
  if (outcome === "done" && climb.length === 0) return "onto";
  if (outcome === "done") return isSameSpot(climb.to, end) ? "done" : "over";
  if (outcome === "falls") return row.fallen ? "falls" : "slips";
  return passed.length > 0 ? outcome : { pending: "ready", stuck: "noProgress" }[outcome];
}

export function climbView(row: AttemptRow, facts: ClimbFacts, name: string): AttemptView {
  const { climb, unit } = facts;
  const data = {
    name,
    dc: climb.grip.dc,
    margin: climb.rules.fallsBy,
    length: showLength(climb.length, unit),
    covered: showLength(covered(climb, progressOf(row.checks, climb)), unit),
  };
  return {
    headline: t(`Climb.Headline.${wayOf(climb)}`, data),
    remark: climb.mapDC === null ? null : t("Climb.MapDC", { dc: climb.mapDC }),
    progress: t(`Climb.Progress.${progressKey(row, facts)}`, data),
    lines: [
      ...climb.steps.map((step) => stepText(step, unit)),
      ...(climb.damaged || climb.count === 0 ? [] : [t("Climb.Rule.failure", data)]),
      t(climb.keepsDexterity ? "Climb.Rule.keepsDexterity" : "Climb.Rule.losesDexterity"),
    ],
    fields: [{ action: "dc", label: t("Climb.Field.DC"), value: String(climb.grip.dc) }],
  };
}
