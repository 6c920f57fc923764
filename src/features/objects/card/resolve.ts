import { passes, splitDice, sum, type DiceCup } from "../../../cards/index.js";
import { presetName } from "../../../foundry/settings.js";
import { tidy } from "../../../measures/index.js";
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

/** How far the object falls before it gets to a target that is `by` metres above the lowest. */
export function heightAt({ height }: Thing, by = 0): number {
  return tidy(Math.max(0, height - by));
}

export function outcomeFor({ raised }: Row, { outcome }: ObjectFacts): Outcome {
  return raised?.outcome ?? outcome;
}

/** For a row's `raised`. */
export function raisedBy(by: number, thing: Thing, rules: ObjectRules): Row["raised"] {
  return by > 0 ? { by, outcome: outcomeOf({ ...thing, height: heightAt(thing, by) }, rules) } : null;
}

export function withDamage(row: Row, facts: ObjectFacts): Row {
  const {
    thing: { dc },
    dice,
  } = facts;
  const outcome = outcomeFor(row, facts);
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
  const rows = facts.rows.map((row) => ({
    ...row,
    raised: raisedBy(row.raised?.by ?? 0, facts.thing, facts.rules),
  }));
  return { ...facts, outcome, dice, rows };
}
