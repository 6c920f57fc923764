import { plainName } from "./abilities.js";

const LAUNCHER =
  /((?<!rain|\bel)bow|sling|launcher|(?<!dwarven )thrower)s?\b|\b(atlatl|kestros|blowgun|(dart|stun) guns?|arc|arbalete|fronde|sarbacane|propulseur|lance-\w+)\b/;
const FIREARM =
  /\b(pistol(et)?|musket|mousquet|blunderbuss|tromblon|arquebuse?|(long)?rifle|shotgun|pepperbox|fusil|revolver|nagant|maxim|hotchkiss)s?\b/;
const THROWN =
  /^lances?\b|^acide?( \(.*\))?$|\b(thrown?|throwing|returning|de (jet|lancer)|lancer|lancee|javeline?|(short)?spear|epieu|trident?|harpoo?n|\w*(axe|hammer)|hatchet|tomahawk|hache(tte)?|marteau|dwarven thrower|club|gourdin|sai|pilum|knife|knives|couteau|poignard|dagger|dague|starknife|lamet?oile|aklys|chakram|boomerang|rock|boulder|rocher|dart|dard|flechette(?! spray)|shuriken|bola|net|filet|bombe?|grenade|flask|flasque|thunderstone|pierre (a )?tonnerre|tanglefoot|sacoche immobilisante|alchemist's fire|feu gregeois|holy water|eau benite|hand of the apprentice|main de l'apprenti)s?\b/;

/** The first row that matches wins: a dart gun is shot, a laser pistol burns no powder, and a sonic javelin is thrown. */
const RANGED_NAMES = [
  ["thrown", /\((thrown|lancee)\)/],
  ["ranged", LAUNCHER],
  ["ranged", RegExp(`^(?!.*(${THROWN.source})).*\\b(lasers?|(hyper)?sonic|plasma)\\b`)],
  ["firearm", FIREARM],
  ["thrown", THROWN],
] as const;

/** What a ranged attack's names say of it, in English or French, for a sheet whose data does not tell. */
export function rangedKind(names: readonly string[]): "ranged" | "firearm" | "thrown" | null {
  // Without its accent, the French for "thrown" is a spear's name, and an English lance's.
  const plain = names.map((name) => plainName(name.replace(/lancé/gi, "lancee").replace(/eee/, "ee")));
  return RANGED_NAMES.find(([, pattern]) => plain.some((name) => pattern.test(name)))?.[0] ?? null;
}
