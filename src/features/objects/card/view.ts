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
import { heightAt, outcomeFor } from "./resolve.js";
import { headline, ruleLines, scaledDice, showWeight, sizeOptions } from "./text.js";

interface ObjectView {
  readonly headline: string;
  /** For the GM: whose drop it is. */
  readonly dropper: string | null;
  readonly harmless: string | null;
  readonly dice: readonly DiceLine[];
  readonly scaled: string | null;
  readonly lines: readonly string[];
  /** The GM's fields, folded away. */
  readonly corrections: { height: string; weight: string; sizes: Choice[] | null; dc: number | null } | null;
}

export function rowView(
  row: Row,
  facts: ObjectFacts,
): Record<"damage" | "height" | "evasion" | "state", string | null> | null {
  const { thing, outcome, unit } = facts;
  if (outcome.dice.count === 0) return null;
  const { subject, damage, evasion, raised } = row;
  const own = outcomeFor(row, facts);
  const hasSave = thing.dc !== null && !isCancelled(row) && own.dice.count > 0;
  const state = row.state === "dismissed" ? t("Object.Refused") : stateText(row);
  // The damage would tell how a secret roll went.
  const isSecret = hasSave && hasSecretRoll(row);
  return {
    damage: isSecret ? null : damage > 0 ? plural("Object.Damage", damage) : t("Cards.NoDamage"),
    height:
      raised &&
      t("Object.OwnHeight", { height: showLength(heightAt(thing, raised.by), unit), dice: scaledDice(own) }),
    evasion:
      hasSave && evasion !== "none" && controls(game.user, subject) ? t(`Object.Evasion.${evasion}`) : null,
    state: damage > 0 || isSecret || isCancelled(row) ? state : null,
  };
}

function dropperText({ dropper, thing: { dc } }: ObjectFacts): string | null {
  if (!dropper || !game.user.isGM) return null;
  const key = !dropper.gaveDC ? "plain" : dc === null ? "noSave" : "withDC";
  return t(`Object.DroppedBy.${key}`, { name: dropper.name, dc: dc ?? 0 });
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
    dropper: dropperText(facts),
    harmless: hurts ? null : lines.join(" "),
    dice: diceView(split),
    scaled: hurts && multiplier !== 1 ? `${scaledDice(outcome)} = ${total}` : null,
    lines: hurts ? lines : [],
    corrections: game.user.isGM ? corrections : null,
  };
}
