import { boolean, flag, shape, whole, withDefault } from "./input.js";
import type { PresetFor } from "./presets/index.js";
import { underwaterRules } from "./swimming.js";
import type { SpellCheck } from "./terms.js";

export interface UnderwaterSpell {
  readonly preset?: PresetFor<"underwater">;
  readonly level: number;
  readonly breathesWater?: boolean;
  readonly fire?: boolean;
  /** From a wand: nothing is cast, so only fire needs a check. */
  readonly triggered?: boolean;
  readonly submerged?: boolean;
}

const readSpell = shape({
  preset: underwaterRules,
  level: whole,
  breathesWater: flag,
  fire: flag,
  triggered: flag,
  submerged: withDefault(boolean, true),
});

/** Whether the surface stops a fire spell that is cast from the land at a submerged target. */
export function surfaceBlocksFire(input: { readonly preset?: PresetFor<"underwater"> }): boolean {
  return shape({ preset: underwaterRules })(input).preset.surfaceBlocksFire === true;
}

/** The checks that the spell needs, the casting check first. Failing any loses the spell. */
export function underwaterSpell(spell: UnderwaterSpell): { check: SpellCheck; dc: number }[] {
  const { preset, level, breathesWater, fire, triggered, submerged } = readSpell(spell);
  const { onlySubmerged, castingDC, fireCheck, fireDC } = preset.spells;
  if (onlySubmerged && !submerged) return [];

  const checks: { check: SpellCheck; dc: number }[] = [];
  if (castingDC !== null && !breathesWater && !triggered)
    checks.push({ check: "concentration", dc: castingDC + level });
  if (fire) checks.push({ check: fireCheck, dc: fireDC + level });
  return checks;
}
