import { listAt, textAt } from "../../foundry/data.js";
import {
  abilityOf,
  ABILITY_NAMES,
  grants,
  monkSlowFall,
  plainName,
  type AbilityCandidate,
  type AbilityId,
} from "../abilities.js";
import { heldBreath } from "../hold-breath.js";
import { softenersAmong, type SoftenerId } from "../softeners.js";
import { amount, isSet } from "./bridge.js";

/** The SRD's least, that of lizardfolk and crocodiles. */
const USUAL_HOLD_BREATH = 4;

/** Ids in the system's packs `commonbuffs`, `class-abilities`, `magicitems` and `spells`. */
const SOURCES: Partial<Record<AbilityId, readonly string[]>> = {
  featherFall: ["qB65SmNeVF3OkIwu", "Fts6FAhppYJNQb6i", "cVbi3hdgRjfWvpwH"],
  flight: ["B6XGD8Yu6ddni0aX", "ODuM5cmjZ8aEzpDo", "yssSl5yEaUTJgI3J"],
  flightSpell: ["B6XGD8Yu6ddni0aX", "ODuM5cmjZ8aEzpDo"],
  spiderClimb: ["Qof44nwncZTUjJUE", "LVt0ObU6Y4D9Vdrv", "nuusSnlSnQr1S08m"],
  freedomOfMovement: ["pWIV6Mn9RVXvjp34", "cJvxodU7uFYfTjqn"],
  waterWalk: ["owLkjWwkF3Lq19SA"],
  needsNoAir: ["JlNneyETijkGPHBZ"],
  slowFall: ["Cxr3yFjOArIXLOni"],
  evasion: ["BvqRc8GH1ktqaU8y", "RuvNnOToJm5XFWz4"],
  improvedEvasion: ["qvXEJkzSvi6DBi23"],
};

/** The name shown, and the one that Babele translated. */
export function namesOf(document: unknown): string[] {
  return ["name", "flags.babele.originalName"].flatMap((path) => textAt(document, path) ?? []);
}

export function isNamed(document: unknown, pattern: RegExp): boolean {
  return namesOf(document).some((name) => pattern.test(plainName(name)));
}

function isAtWork(item: unknown): boolean {
  switch (textAt(item, "type")) {
    case "feat":
      // One with an action or a number of uses is a power to activate, like a known spell.
      return !isSet(item, "system.actionType") && !isSet(item, "system.uses.per");
    case "buff":
    case "aura":
      return isSet(item, "system.active");
    case "equipment":
      return isSet(item, "system.equipped") && !isSet(item, "system.melded");
    default:
      return false;
  }
}

function candidate(item: unknown): AbilityCandidate {
  const source = textAt(item, "_stats.compendiumSource") ?? textAt(item, "system.originId");
  return { source, names: namesOf(item), type: textAt(item, "type") ?? "" };
}

/** Tells whether a feat, an active buff or worn equipment gives the actor an ability. */
export function abilitiesOf(actor: Actor.Implementation): (id: AbilityId) => boolean {
  const candidates = listAt(actor, "items").filter(isAtWork).map(candidate);
  return (id) => candidates.some((item) => grants(item, abilityOf(id, SOURCES[id])));
}

export function knowsSpell(actor: Actor.Implementation, id: AbilityId): boolean {
  return listAt(actor, "items").some(
    (item) => textAt(item, "type") === "spell" && grants(candidate(item), abilityOf(id, SOURCES[id])),
  );
}

/** An armour's special abilities are items within it. Boots whose daily use is spent do nothing. */
export function softenersOf(actor: Actor.Implementation): SoftenerId[] {
  const isSpent = (item: unknown): boolean =>
    textAt(item, "system.uses.per") === "day" && amount(item, "system.uses.value") < 1;
  return softenersAmong(
    listAt(actor, "items")
      .filter((item) => isAtWork(item) && !isSpent(item))
      .map((item) => ({
        ...candidate(item),
        names: [item, ...listAt(item, "system.enhancements.items")].flatMap(namesOf),
        // New equipment is of the armour type until someone changes it, but has no bonus.
        isArmor:
          /^(armor|shield)$/.test(textAt(item, "system.equipmentType") ?? "") &&
          amount(item, "system.armor.value") > 0,
      })),
  );
}

export function holdBreathOf(actor: Actor.Implementation): number | null {
  const feats = listAt(actor, "items").filter(
    (item) => isNamed(item, ABILITY_NAMES.holdBreath) && isAtWork(item),
  );
  // Summoned animals have only the sentence, in their notes.
  const noted =
    textAt(actor, "system.details.notes.value")?.match(/hold its breath [^.]{0,80}constitution/i) ?? [];
  const described = feats.map((feat) => textAt(feat, "system.description.value") ?? "");
  return heldBreath([...described, ...noted], USUAL_HOLD_BREATH);
}

/** The feat holds no distance: a monk's level gives it, and anyone else gets its first step. */
export function slowFallOf(actor: Actor.Implementation, hasFeat: boolean): number {
  const monk = listAt(actor, "items").find(
    (item) =>
      textAt(item, "type") === "class" &&
      (textAt(item, "system.customTag") === "monk" || isNamed(item, /^(monk|moine)$/)),
  );
  if (monk !== undefined) return monkSlowFall(amount(monk, "system.levels"));
  return hasFeat ? monkSlowFall(4) : 0;
}
