import { passes, splitDice, sum, type DiceCup } from "../../../cards/index.js";
import { presetName } from "../../../foundry/settings.js";
import { damageAfterSave, objectDamage, PRESETS, type ObjectRules } from "../../../rules/index.js";
import type { ObjectFacts, Outcome, Row, Thing } from "./facts.js";

export function objectRules(): ObjectRules {
  return PRESETS[presetName()].objects;
}

export function outcomeOf({ height, weight, size, light }: Thing, rules: ObjectRules): Outcome {
  const { dice, multiplier, steps } = objectDamage({
    preset: { objects: rules },
    height,
    weight,
    size,
    light,
  });
  return { dice, multiplier, steps: [...steps] };
}

export function withDamage(row: Row, { thing: { dc }, dice, outcome }: ObjectFacts): Row {
  const damage = damageAfterSave({
    total: sum(splitDice(dice, outcome.dice).lethal),
    multiplier: outcome.multiplier,
    // Until it is rolled, a save counts as failed.
    saved: dc === null ? null : (passes(row.checks.reflex, dc) ?? false),
    evasion: row.evasion,
  });
  return { ...row, damage };
}

/** Draws the dice that the object lacks. Its rows are copied, so that the card resolves each again. */
export async function withOutcome(facts: Omit<ObjectFacts, "outcome">, cup: DiceCup): Promise<ObjectFacts> {
  const outcome = outcomeOf(facts.thing, facts.rules);
  const dice = await cup.topUp(facts.dice, outcome.dice.count);
  return { ...facts, outcome, dice, rows: facts.rows.map((row) => ({ ...row })) };
}
