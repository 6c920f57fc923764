import { signed, t } from "../../../foundry/i18n.js";
import type { LengthUnit } from "../../../measures/index.js";
import type { LeapStep } from "../../../rules/index.js";
import { showLength } from "../../../scene/index.js";
import type { AttemptRow, AttemptView } from "../../falling/index.js";
import type { LeapFacts } from "./facts.js";
import { outcomeOf, rulesFor } from "./result.js";

export function stepText({ key, ...numbers }: LeapStep, unit: LengthUnit): string {
  const data = Object.entries<number>(numbers).map(([name, value]): [string, string | number] => [
    name,
    name === "dc" ? value : showLength(value, unit),
  ]);
  return t(`Leap.Step.${key}`, Object.fromEntries(data));
}

export function leapView(row: AttemptRow, facts: LeapFacts, name: string): AttemptView {
  const { leap, unit } = facts;
  const { dc, grabDC, hasRunUp, steps } = rulesFor(leap);
  const [distance, runUp] = [showLength(leap.distance, unit), showLength(leap.runUp, unit)];
  const data = { name, distance, dc, grabDC, margin: leap.rules.fallsBy };
  return {
    headline: t(hasRunUp ? "Leap.Headline.running" : "Leap.Headline.standing", data),
    remark: row.fallen && leap.depth === 0 && row.height === 0 ? t("Leap.UnknownDepth") : null,
    progress: t(`Leap.Progress.${outcomeOf(row, leap)}`, data),
    lines: [
      ...steps.map((step) => stepText(step, unit)),
      ...(leap.speedModifier === 0 ? [] : [t("Leap.Speed", { modifier: signed(leap.speedModifier) })]),
      t(leap.hang ? "Leap.Rule.grab" : "Leap.Rule.noGrab", data),
    ],
    fields: [
      { action: "distance", label: t("Leap.Field.Distance"), value: distance },
      { action: "runUp", label: t("Leap.Field.RunUp"), value: runUp },
    ],
  };
}
