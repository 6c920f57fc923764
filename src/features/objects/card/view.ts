import {
  controls,
  diceView,
  hasSecretRoll,
  isCancelled,
  splitDice,
  stateText,
  sum,
  type DiceLine,
} from "../../../cards/index.js";
import type { Choice } from "../../../foundry/choices.js";
import { plural, t } from "../../../foundry/i18n.js";
import { damageAfterSave } from "../../../rules/index.js";
import { showLength } from "../../../scene/index.js";
import type { ObjectFacts, Row } from "./facts.js";
import { headline, ruleLines, scaledDice, showWeight, sizeOptions } from "./text.js";

interface ObjectView {
  readonly headline: string;
  readonly harmless: string | null;
  readonly dice: readonly DiceLine[];
  readonly scaled: string | null;
  readonly lines: readonly string[];
  /** The GM's fields, folded away. */
  readonly corrections: { height: string; weight: string; sizes: Choice[] | null; dc: number | null } | null;
}

export function rowView(
  row: Row,
  { thing, outcome }: ObjectFacts,
): Record<"damage" | "evasion" | "state", string | null> | null {
  if (outcome.dice.count === 0) return null;
  const { subject, damage, evasion } = row;
  const hasSave = thing.dc !== null && !isCancelled(row);
  // The damage would tell how a secret roll went.
  const isSecret = hasSave && hasSecretRoll(row);
  return {
    damage: isSecret ? null : damage > 0 ? plural("Object.Damage", damage) : t("Cards.NoDamage"),
    evasion:
      hasSave && evasion !== "none" && controls(game.user, subject) ? t(`Object.Evasion.${evasion}`) : null,
    state: damage > 0 || isSecret || isCancelled(row) ? stateText(row) : null,
  };
}

export function objectView(facts: ObjectFacts): ObjectView {
  const { thing, rules, outcome, unit } = facts;
  const split = splitDice(facts.dice, outcome.dice);
  const { multiplier } = outcome;
  const hurts = outcome.dice.count > 0;
  const lines = ruleLines(outcome, unit);
  const total = damageAfterSave({ total: sum(split.lethal), multiplier });
  const corrections = {
    height: showLength(thing.height, unit),
    weight: showWeight(thing.weight ?? 0, unit),
    sizes: rules.by === "size" ? sizeOptions(thing.size) : null,
    dc: thing.dc,
  };
  return {
    headline: headline(facts),
    harmless: hurts ? null : lines.join(" "),
    dice: diceView(split),
    scaled: hurts && multiplier !== 1 ? `${scaledDice(outcome)} = ${total}` : null,
    lines: hurts ? lines : [],
    corrections: game.user.isGM ? corrections : null,
  };
}
