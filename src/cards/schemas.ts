import * as v from "valibot";
import { LENGTH_UNITS } from "../measures/index.js";
import type { Preset } from "../rules/index.js";
import { section } from "../rules/presets/index.js";

/** The most creatures on one card. */
export const MAX_ROWS = 200;

export const Finite = v.pipe(v.number(), v.finite());
export const Amount = v.pipe(Finite, v.minValue(0));
export const Count = v.pipe(Amount, v.integer());
export const MAX_DC = 999;
export const DC = v.pipe(Count, v.maxValue(MAX_DC));
export const Unit = v.picklist(LENGTH_UNITS);
export const Spot = v.object({ x: Finite, y: Finite, elevation: Finite, level: v.optional(v.string()) });
export const Dice = v.object({ count: Amount, faces: Amount });
export const Damage = v.object({ lethal: Amount, nonlethal: Amount });

/** The section of a preset that a card was made with, completed. With numbers that the rules refuse, the card is damaged. */
export function storedRules<Name extends keyof Preset>(name: Name): v.GenericSchema<Preset[Name]> {
  // A card is read at every drawing, and a world has few sets of numbers, so each is checked once.
  const known = new Map<string, Preset[Name]>();
  return v.pipe(
    v.custom<Preset[Name]>((numbers) => numbers !== undefined),
    v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
      const key = JSON.stringify(value);
      try {
        const numbers = known.get(key) ?? section(name)({ [name]: value }, "preset");
        known.set(key, numbers);
        return numbers;
      } catch {
        addIssue();
        return NEVER;
      }
    }),
  );
}
