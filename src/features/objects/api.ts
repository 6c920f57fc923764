import { arrivalOf, readDC } from "../../cards/index.js";
import { optional, readChoice, readOptions, readSwitch } from "../../foundry/options.js";
import {
  readToken,
  selectedTokens,
  targetedTokens,
  type SceneToken,
  type TokenInput,
} from "../../foundry/token-input.js";
import { SIZES, type Size } from "../../rules/index.js";
import { readLength } from "../../scene/index.js";
import { MAX_NAME } from "./card/facts.js";
import { objectRules } from "./card/resolve.js";
import { readWeight } from "./card/text.js";
import { askAboutDrop } from "./dialog.js";
import { completed, dropperToken, heightOver, isInSight, lackOf, unitsFor, type Draft } from "./input.js";
import { requestDrop } from "./request.js";

/** Measures are metres and kilograms as numbers, or text with a unit. */
export interface DropOptions {
  readonly weight?: number | string;
  /** Takes the place of the weight under the Pathfinder rules. */
  readonly size?: Size;
  /** Down to the lowest target. Left out, it is how far the selected token is above that one. */
  readonly height?: number | string;
  /** Left out, they are the tokens that the user targets, or else those selected. */
  readonly targets?: TokenInput | readonly TokenInput[];
  readonly name?: string;
  /** A light material, under the Pathfinder rules. */
  readonly light?: boolean;
  /** Of the Reflex save. Null allows none; left out, the rules decide. */
  readonly dc?: number | null;
  /** Opens the dialog even when nothing is missing. */
  readonly ask?: boolean;
}

function readTargets(input: unknown): SceneToken[] {
  if (input === undefined || input === null) {
    const targeted = targetedTokens().filter(isInSight);
    return targeted.length > 0 ? targeted : selectedTokens();
  }
  return (Array.isArray(input) || input instanceof Set ? [...(input as Iterable<unknown>)] : [input]).map(
    readToken,
  );
}

/** Drops an object on any number of creatures. A dialog asks for what the rules need and nothing says. */
export async function dropObject(input?: unknown): Promise<ChatMessage | null> {
  const options = readOptions(input);
  const rules = objectRules();
  const targets = readTargets(options.targets);
  const units = unitsFor(targets);
  const draft: Draft = {
    name: typeof options.name === "string" ? options.name.trim().slice(0, MAX_NAME) || null : null,
    weight: optional(options.weight, (weight) => readWeight(weight, units.unit)),
    size: optional(options.size, (size) => readChoice("size", size, SIZES)),
    light: readSwitch("light", options.light) ?? false,
    height: optional(options.height, (height) => readLength(height, units)),
    dc: options.dc === undefined ? rules.reflexDC : optional(options.dc, readDC),
  };
  const measured = { ...draft, height: draft.height ?? heightOver(targets) };
  // A token that is merely selected is the dropper, and the dialog does not propose it.
  const isNamed = options.targets !== undefined && options.targets !== null;
  const proposed = targets.filter(
    (token) => isNamed || token !== dropperToken() || targetedTokens().includes(token),
  );
  const drop =
    readSwitch("ask", options.ask) === true || lackOf(measured, rules) !== null
      ? await askAboutDrop(draft, proposed)
      : { thing: completed(measured, rules), targets: targets.map(({ uuid }) => uuid) };
  return drop && arrivalOf(await requestDrop({ ...drop, unit: units.unit }));
}
