import { formula } from "../../../cards/index.js";
import { choices, type Choice } from "../../../foundry/choices.js";
import { language, t } from "../../../foundry/i18n.js";
import { Refusal } from "../../../foundry/problems.js";
import { formatWeight, parseWeight, weightUnitFor, type LengthUnit } from "../../../measures/index.js";
import { SIZES, type ObjectStep, type Size } from "../../../rules/index.js";
import { showLength } from "../../../scene/index.js";
import type { ObjectFacts, Outcome } from "./facts.js";

/** In kilograms on a metric scene, and in pounds on any other. */
export function showWeight(kilograms: number, unit: LengthUnit): string {
  return formatWeight(kilograms, weightUnitFor(unit), language());
}

/** In kilograms. A number is in kilograms already; text is in the unit that it names, or else in the scene's. */
export function readWeight(input: unknown, unit: LengthUnit): number {
  if (typeof input === "string") return parseWeight(input, { unit: weightUnitFor(unit) });
  if (typeof input === "number" && input >= 0 && Number.isFinite(input)) return input;
  throw new Refusal("Object.NotAWeight", { text: typeof input === "number" ? input : typeof input });
}

export function objectStepText({ key, ...numbers }: ObjectStep, unit: LengthUnit): string {
  const data = Object.entries<number>(numbers).map(([name, value]): [string, string | number] => [
    name,
    name === "dice" ? value : (name === "weight" ? showWeight : showLength)(value, unit),
  ]);
  return t(`Object.Step.${key}`, Object.fromEntries(data));
}

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: "¼", 0.5: "½" };

/** What fell how far. */
export function headline({ thing: { name, weight, size, height }, rules, unit }: ObjectFacts): string {
  const bulk =
    rules.by === "size"
      ? t("Object.OfSize", { size: t(`Object.Size.${size ?? "medium"}`) })
      : showWeight(weight ?? 0, unit);
  return t("Object.Headline", { name: name ?? t("Object.Nameless"), bulk, height: showLength(height, unit) });
}

/** Such as "3d6 × ½". */
export function scaledDice({ dice, multiplier }: Outcome): string {
  return formula(dice) + (multiplier === 1 ? "" : ` × ${FRACTIONS[multiplier] ?? multiplier}`);
}

export function ruleLines({ steps }: Outcome, unit: LengthUnit): string[] {
  return steps.map((step) => objectStepText(step, unit));
}

export function sizeOptions(chosen: Size | null): Choice[] {
  return choices(SIZES, chosen, (size) => t(`Object.Size.${size}`));
}
