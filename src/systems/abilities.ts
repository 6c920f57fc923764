/** How to recognise one ability: by compendium id first, then by its English or French name. */
export interface Ability {
  readonly sources: readonly string[];
  /** Tested against a name in lower case, with no accents. */
  readonly names: RegExp;
}

export interface AbilityCandidate {
  readonly source: string | null;
  readonly names: readonly string[];
}

export const ABILITY_NAMES = {
  featherFall: /\b(feather ?fall(ing)?|feuille morte)\b/,
  flight:
    /^(fly( buff)?|mass fly|fly, mass|overland flight|air walk|levitate|vol( superieur| de groupe)?|marche dans les airs|levitation)( \(.*\))?$/,
  freedomOfMovement: /\b(freedom of movement|liberte de mouvements?)\b/,
  waterWalk: /\b(water ?walk(ing)?|marche sur l'(onde|eau))\b/,
  waterBreathing: /\b(water ?breathing|amphibious|respiration aquatique|amphibie)\b/,
  needsNoAir: /\b(necklace of adaptation|collier d'adaptation|no breath|sans souffle)\b/,
  slowFall: /\b(slow fall|chute ralentie)\b/,
  evasion: /^(evasion|esquive totale|ring of evasion|anneau d'esquive totale)( \(.*\))?$/,
  improvedEvasion: /^(improved evasion|evasion, improved|esquive (extraordinaire|surnaturelle))( \(.*\))?$/,
} as const;

export function plainName(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").trim().toLowerCase();
}

export function grants(candidate: AbilityCandidate, ability: Ability): boolean {
  const sourceId = candidate.source?.split(".").at(-1);
  if (sourceId !== undefined && ability.sources.includes(sourceId)) return true;
  return candidate.names.some((name) => ability.names.test(plainName(name)));
}

/** Both games give a monk 6 m at level 4, 3 m more every two levels, and any height at 20. */
export function monkSlowFall(level: number): number {
  if (level >= 20) return Infinity;
  return level < 4 ? 0 : Math.floor(level / 2) * 3;
}
