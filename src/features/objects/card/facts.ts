import * as v from "valibot";
import { Amount, CardRow, Dice, Drawn, MAX_DC, MAX_ROWS, storedRules, Unit } from "../../../cards/index.js";
import { isRecord } from "../../../foundry/data.js";
import { MAX_HEIGHT, OBJECT_STEP_KEYS, SIZES, type ObjectStep } from "../../../rules/index.js";

export const MAX_NAME = 120;

/** What falls, in metres and kilograms. The rules need its weight or its size. */
export const Thing = v.object({
  name: v.nullable(v.pipe(v.string(), v.maxLength(MAX_NAME))),
  weight: v.nullable(Amount),
  size: v.nullable(v.picklist(SIZES)),
  light: v.boolean(),
  /** Down to the lowest target. */
  height: v.pipe(Amount, v.maxValue(MAX_HEIGHT)),
  /** Of the Reflex save; null for none. */
  dc: v.nullable(v.pipe(Amount, v.maxValue(MAX_DC))),
});
export type Thing = v.InferOutput<typeof Thing>;

export const ObjectStepSchema = v.custom<ObjectStep>(
  (step) => isRecord(step) && OBJECT_STEP_KEYS.some((key) => key === step.key),
);

/** What the rules made of the facts. It is stored, so that a later release never rewrites it. */
const Outcome = v.object({
  dice: Dice,
  multiplier: Amount,
  steps: v.array(ObjectStepSchema),
});
export type Outcome = v.InferOutput<typeof Outcome>;

/** One creature under it. */
const Row = v.object({
  ...CardRow.entries,
  evasion: v.picklist(["none", "evasion", "improved"]),
  /** Metres above the lowest target, and what the shorter fall comes to. Null for the lowest. */
  raised: v.nullable(v.object({ by: Amount, outcome: Outcome })),
  damage: Amount,
});
export type Row = v.InferOutput<typeof Row>;

export const ObjectFacts = v.object({
  unit: Unit,
  rules: storedRules("objects"),
  thing: Thing,
  /** The player who dropped it, and whether its DC is their word. Null for a GM. */
  dropper: v.nullable(v.object({ name: v.string(), gaveDC: v.boolean() })),
  /** One roll for all targets: each takes as many dice as its own height gives. */
  dice: Drawn,
  outcome: Outcome,
  rows: v.pipe(v.array(Row), v.maxLength(MAX_ROWS)),
});
export type ObjectFacts = v.InferOutput<typeof ObjectFacts>;

export const OBJECT_UPGRADES = [
  (old: { rows: { save: unknown }[] }) => ({
    dropper: null,
    ...old,
    rows: old.rows.map((row) => ({ raised: null, ...row, checks: { reflex: row.save } })),
  }),
];
