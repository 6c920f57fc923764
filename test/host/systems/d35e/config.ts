/*
 * This folder stands in for D35E 3.1.0. Paths in its comments are under `module/` in
 * ksablin99/WC-2e@b7c4347, a copy of that release.
 */

/** config.js, `conditions`. */
export const CONDITIONS = (
  "blind dazzled deaf entangled fatigued exhausted grappled helpless paralyzed pinned fear sickened stunned " +
  "shaken polymorphed wildshaped prone dead dying disabled stable unconscious staggered invisible banished"
).split(" ");

/** config.js, `sizeMods`, from Fine to Colossal. */
export const SIZE_BONUS = { fine: 8, dim: 4, tiny: 2, sm: 1, med: 0, lg: -1, huge: -2, grg: -4, col: -8 };

/** The pack `damage-types`: each id with its name and the labels that stand for it. */
export const DAMAGE_TYPES: Record<string, string[]> = {
  "damage-bludg": ["Bludgeoning", "B"],
  "damage-piercing": ["Piercing", "P"],
  "damage-slashing": ["Slashing", "S"],
  "damage-piercing-or-slashing": ["Piercing or Slashing", "P or S"],
  "damage-slashing-or-bludgeoning": ["Slashing or Bludgeoning", "S or B"],
  "damage-piercing-bludgeoning": ["Piercing or Bludgeoning", "B and P"],
  "damage-piercing-or-bludgeoning": ["Piercing, Bludgeoning and Slashing"],
  "damage-precision": ["Precision"],
  "energy-fire": ["Fire"],
};

export const SKILLS = {
  jmp: ["Jump", "str"],
  tmb: ["Tumble", "dex"],
  swm: ["Swim", "str"],
  clm: ["Climb", "str"],
  coc: ["Concentration", "con"],
  spl: ["Spellcraft", "int"],
};

/** In English, then in French. */
const WORDS = {
  Attack: ["Attack", "Attaque"],
  Charge: ["Charge", "Charge"],
  Grapple: ["Grapple", "Lutte"],
  Damage: ["Damage", "Dégâts"],
  CriticalConfirmation: ["Critical", "Critique"],
  DamageCritical: ["Critical damage", "Dégâts critiques"],
  Apply: ["Apply", "Appliquer"],
};

export function texts(lang: string): Record<string, string> {
  return Object.fromEntries(Object.entries(WORDS).map(([key, [en, fr]]) => [key, lang === "fr" ? fr : en]));
}

export const ICON = "icons/svg/aura.svg";

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A JSON copy, as the system makes with `duplicate`. */
export function copy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
