import { isUnseen } from "../../cards/index.js";
import { owns } from "../../foundry/documents.js";
import { spotOf } from "../../foundry/movement.js";
import { Refusal } from "../../foundry/problems.js";
import { isInScene, selectedTokens, type SceneToken } from "../../foundry/token-input.js";
import { exceeds, tidy, type LengthUnit } from "../../measures/index.js";
import type { ObjectRules } from "../../rules/index.js";
import { knownScale, withinLimit } from "../../scene/index.js";
import type { Thing } from "./card/facts.js";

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

/** Whether it is on its scene, for all that this user may know. */
export function isInSight(token: SceneToken): boolean {
  return isInScene(token) && (!isUnseen(token) || owns(game.user, token));
}

/** The metres by which a token is above the lowest of the targets on its scene. */
export function riseOver(targets: readonly SceneToken[], token: SceneToken): number {
  const elevations = targets
    .filter(({ parent }) => parent === token.parent)
    .map((each) => spotOf(each).elevation);
  const rise = elevations.length > 0 ? spotOf(token).elevation - Math.min(...elevations) : 0;
  return tidy(knownScale(token.parent)?.toMetres(rise) ?? 0);
}

/** The one selected token, which the object is taken to fall from. */
export function dropperToken(): SceneToken | null {
  const [dropper, second] = selectedTokens();
  return second ? null : (dropper ?? null);
}

/** How far the dropper is above the lowest target; null if that tells no height. */
export function heightOver(targets: readonly SceneToken[]): number | null {
  const dropper = dropperToken();
  const height = dropper ? riseOver(targets, dropper) : 0;
  return exceeds(height, 0) ? withinLimit(height, unitsFor(targets).unit) : null;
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
