/** How to recognise one ability: by compendium id first, then by its English or French name. */
export interface Ability {
  readonly sources: readonly string[];
  /** Tested against a name in lower case, with no accents. */
  readonly names: RegExp;
  /** The types of item that give it under those names; any, if left out. */
  readonly types?: RegExp;
}

export interface AbilityCandidate {
  readonly source: string | null;
  readonly names: readonly string[];
  readonly type: string;
}

export const ABILITY_NAMES = {
  featherFall: /\b(feather ?fall(ing)?|feuille morte)\b/,
  flight:
    /^(fly( buff)?|mass fly|fly, mass|overland flight|air walk|levitate|vol( superieur| de groupe)?|marche dans les airs|levitation|(wings|broom|carpet) of flying( i+)?|(ailes de vol|balai volant|tapis volant))( \(.*\))?$/,
  /** A vampire has the first as a feat, which it must use first. */
  flyingForm: /^(gaseous form|wind walk|etat gazeux|vent divin)( buff)?( \(.*\))?$/,
  /** The flights that let their bearer down gently when they end. */
  flightSpell:
    /^(potion (of|de) )?(fly( buff)?|mass fly|fly, (mass|psionic)|overland flight(, psionic)?|(communal )?air walk(, communal)?|vol( superieur| de groupe)?|marche dans les airs( partagee)?)( \(.*\))?$/,
  spiderClimb:
    /\b(spider ?climb(ing)?|cloak of arachnida|(pattes?|chaussons) d'araignee|cape de l'araignee)\b/,
  freedomOfMovement: /\b(freedom of movement|liberte de mouvements?)\b/,
  waterWalk: /\b(water ?walk(ing)?|marche sur l'(onde|eau))\b/,
  waterBreathing:
    /\b(water ?breathing|amphibious|gills|water dependency|pearl of the sirines|helm of underwater action|cloak of the manta ray|armor of the deep|respiration aquatique|amphibie|branchies|dependance a l'eau|perle des sirenes|casque de l'homme-poisson|cape de la raie manta|(armure|harnois) des profondeurs)\b/,
  needsNoAir:
    /\b(necklace of adaptation|no breath|bottle of air|iridescent spindle|(air|life) bubble|collier d'adaptation|sans souffle|flacon d'air|fuseau irise|bulle (d'air|de vie))\b/,
  holdBreath: /\b(hold (\w+ )?breath|reten(ir|tion d[eu]) (son )?souffle|retenir sa respiration|apnee)\b/,
  slowFall: /\b(slow fall|chute ralentie)\b/,
  evasion: /^(evasion|esquive totale|ring of evasion|anneau d'esquive totale)( \(.*\))?$/,
  improvedEvasion: /^(improved evasion|evasion, improved|esquive (extraordinaire|surnaturelle))( \(.*\))?$/,
} as const;

export type AbilityId = keyof typeof ABILITY_NAMES;

export function abilityOf(id: AbilityId, sources: readonly string[] = []): Ability {
  return { sources, names: ABILITY_NAMES[id], ...(id === "flyingForm" && { types: /^(buff|aura|base)$/ }) };
}

export function plainName(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").replace(/’/g, "'").trim().toLowerCase();
}

export function grants(candidate: AbilityCandidate, ability: Ability): boolean {
  const sourceId = candidate.source?.split(".").at(-1);
  if (sourceId !== undefined && ability.sources.includes(sourceId)) return true;
  if (ability.types?.test(candidate.type) === false) return false;
  return candidate.names.some((name) => ability.names.test(plainName(name)));
}

/** Both games give a monk 6 m at level 4, 3 m more every two levels, and any height at 20. */
export function monkSlowFall(level: number): number {
  if (level >= 20) return Infinity;
  return level < 4 ? 0 : Math.floor(level / 2) * 3;
}
