import { textAt } from "../../foundry/data.js";
import { optional, readChoice, readSwitch } from "../../foundry/options.js";
import { Refusal } from "../../foundry/problems.js";
import type { SceneToken, TokenInput } from "../../foundry/token-input.js";
import { PLUNGE_ENDINGS, type PlungeEnding } from "../../rules/index.js";
import { readLength, scaleOf } from "../../scene/index.js";
import { adapter } from "../../systems/index.js";
import { readWeight } from "../objects/index.js";
import { MANOEUVRES, PLUNGE_MANNERS, type Intent } from "./card/facts.js";
import { weaponsOf } from "./plan.js";

/** Measures are metres and kilograms as numbers, or text with a unit. What is left out is read from the scene. */
export interface PlungeOptions {
  /** Left out, it is the selected token. */
  readonly attacker?: TokenInput;
  /** Left out, it is the token that the user targets. */
  readonly target?: TokenInput;
  /** A melee weapon of the attacker's, or its uuid, id or name. Null leaves the roll to the user. */
  readonly item?: Item.Implementation | string | null;
  readonly manner?: (typeof PLUNGE_MANNERS)[number];
  readonly manoeuvre?: (typeof MANOEUVRES)[number];
  readonly ending?: PlungeEnding;
  /** Down to the target. */
  readonly height?: number | string;
  /** From the target down, for the ending `past`. */
  readonly further?: number | string;
  readonly weight?: number | string;
  readonly reach?: number | string;
  /** False takes away the +1 for striking from above. */
  readonly above?: boolean;
  /** Opens the system's own attack dialog. */
  readonly withDialog?: boolean;
  /** For GMs: in combat, the blow does not wait for the attacker's next turn. */
  readonly atOnce?: boolean;
  /** Opens the dialog even when nothing is missing. */
  readonly ask?: boolean;
}

export interface Choices {
  readonly intent: Intent;
  readonly atOnce: boolean;
}

/** A weapon in the inventory stands for the attack of the same name that the sheet makes from it. */
function readWeapon(attacker: SceneToken, input: unknown): string | null {
  const weapons = weaponsOf(attacker);
  if (input === undefined) return weapons[0]?.id ?? null;
  if (input === null) return null;
  const id = (typeof input === "string" ? input.split(".").at(-1) : textAt(input, "id")) ?? "";
  const name =
    attacker.actor?.items.get(id)?.name ?? (typeof input === "string" ? input : textAt(input, "name"));
  const weapon =
    weapons.find((known) => known.id === id) ??
    weapons.find((known) => known.name.toLowerCase() === name?.toLowerCase());
  if (weapon) return weapon.id;
  // A system with no way into its attacks lists no weapon at all, and its user rolls from the sheet.
  if (!adapter().attacks) return null;
  throw new Refusal("Plunge.NotAWeapon", { item: name ?? "?", name: attacker.name });
}

export function readChoices(attacker: SceneToken, options: Readonly<Record<string, unknown>>): Choices {
  const scale = scaleOf(attacker.parent);
  const length = (value: unknown): number | null => optional(value, (given) => readLength(given, scale));
  const atOnce = readSwitch("atOnce", options.atOnce) ?? false;
  if (atOnce && !game.user.isGM) throw new Refusal("Cards.GMOnly");
  const intent: Intent = {
    weapon: readWeapon(attacker, options.item),
    manner: readChoice("manner", options.manner ?? "drop", PLUNGE_MANNERS),
    manoeuvre: readChoice("manoeuvre", options.manoeuvre ?? "none", MANOEUVRES),
    ending: optional(options.ending, (ending) => readChoice("ending", ending, PLUNGE_ENDINGS)),
    height: length(options.height),
    further: length(options.further),
    weight: optional(options.weight, (weight) => readWeight(weight, scale.unit)),
    reach: length(options.reach),
    above: readSwitch("above", options.above) ?? true,
    withDialog: readSwitch("withDialog", options.withDialog) ?? false,
  };
  return { intent, atOnce };
}
