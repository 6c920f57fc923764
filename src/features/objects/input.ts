import { Refusal } from "../../foundry/problems.js";
import type { LengthUnit } from "../../measures/index.js";
import type { ObjectRules } from "../../rules/index.js";
import { knownScale } from "../../scene/index.js";
import { MAX_DC, type Thing } from "./card/facts.js";

/** An object that may still lack its height. */
export type Draft = Omit<Thing, "height"> & { readonly height: number | null };

export interface Units {
  readonly unit: LengthUnit;
  readonly square?: number;
}

/** Those of the targets' scene, or else of the one in view. */
export function unitsFor(targets: readonly TokenDocument[]): Units {
  const scene = targets[0]?.parent ?? game.scenes.viewed;
  return (scene && knownScale(scene)) ?? { unit: "m" };
}

export function readDC(input: unknown): number {
  const text = String(input).trim();
  if (!/^\d+$/.test(text) || Number(text) > MAX_DC)
    throw new Refusal("Object.NotADC", { text: text.slice(0, 60) });
  return Number(text);
}

/** What the rules need, and the draft does not say. */
export function lackOf(draft: Draft, { by }: ObjectRules): "weight" | "size" | "height" | null {
  if (draft[by] === null) return by;
  return draft.height === null ? "height" : null;
}

export function completed(draft: Draft, rules: ObjectRules): Thing {
  const lack = lackOf(draft, rules);
  if (lack !== null || draft.height === null) throw new Refusal(`Object.Needs.${lack ?? "height"}`);
  return { ...draft, height: draft.height };
}
