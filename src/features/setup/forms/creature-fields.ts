import { language, t } from "../../../foundry/i18n.js";
import { Refusal } from "../../../foundry/problems.js";
import {
  formatLength,
  formatWeight,
  parseLength,
  parseWeight,
  SIZES,
  weightUnitFor,
  type LengthUnit,
} from "../../../measures/index.js";
import type { Overrides } from "../../../systems/index.js";

type Value = NonNullable<Overrides[keyof Overrides]>;

/** How one override goes to and from the text of its field. */
export interface Codec {
  /** Present for a list to pick from. */
  readonly choices?: readonly Value[];
  /** What the user reads. */
  readonly show: (value: Value) => string;
  readonly parse: (text: string) => Value | null;
}

function choice(choices: readonly Value[], show: (name: string) => string): Codec {
  return {
    choices,
    show: (value) => show(String(value)),
    parse: (text) => choices.find((value) => String(value) === text) ?? null,
  };
}

function parseScore(text: string): number {
  if (!/^[1-9]\d{0,2}$/.test(text)) throw new Refusal("Setup.Creature.BadScore", { text });
  return Number(text);
}

function parseCount(text: string): number {
  if (!/^\d{1,3}$/.test(text)) throw new Refusal("Setup.Creature.BadCount", { text });
  return Number(text);
}

/** In the order of the form. A bare number is in the scene's unit, or in the weight that goes with it. */
export function codecsFor(scale: { unit: LengthUnit; square?: number }): Record<keyof Overrides, Codec> {
  const unit = weightUnitFor(scale.unit);
  const length: Codec = {
    show: (metres) => formatLength(Number(metres), scale.unit, language()),
    parse: (text) => parseLength(text, scale),
  };
  const weight: Codec = {
    show: (kilograms) => formatWeight(Number(kilograms), unit, language()),
    parse: (text) => parseWeight(text, { unit }),
  };
  const yesOrNo = choice([true, false], (name) => t(`Setup.Creature.Answer.${name}`));
  return {
    ignoredHeight: length,
    fewerDice: { show: String, parse: (text) => parseCount(text.replace(/^[-−–]?\s*(\d+)\s*(d6)?$/i, "$1")) },
    leastDamage: yesOrNo,
    landsStanding: yesOrNo,
    catsFall: yesOrNo,
    flight: yesOrNo,
    size: choice(SIZES, (name) => t(`Sizes.${name}`)),
    weight,
    gearWeight: weight,
    swimSpeed: length,
    climbSpeed: length,
    breathing: choice(["air", "water", "none"], (name) => t(`Setup.Creature.Breathing.${name}`)),
    constitution: { show: String, parse: parseScore },
    holdBreath: {
      show: String,
      parse: (text) => parseCount(text.replace(/^[x×*]\s*|\s*([x×]|rounds?)$/gi, "")),
    },
    freedomOfMovement: yesOrNo,
  };
}
