import { listAt, textAt } from "../../foundry/data.js";
import { ABILITY_NAMES, grants, monkSlowFall, plainName, type AbilityCandidate } from "../abilities.js";
import { amount, isSet } from "./bridge.js";

type AbilityId = keyof typeof ABILITY_NAMES;

/** Ids in the system's packs `commonbuffs`, `class-abilities` and `magicitems`. */
const SOURCES: Readonly<Record<AbilityId, readonly string[]>> = {
  featherFall: ["qB65SmNeVF3OkIwu", "Fts6FAhppYJNQb6i"],
  flight: ["B6XGD8Yu6ddni0aX", "ODuM5cmjZ8aEzpDo", "yssSl5yEaUTJgI3J"],
  freedomOfMovement: ["pWIV6Mn9RVXvjp34", "cJvxodU7uFYfTjqn"],
  waterWalk: [],
  waterBreathing: [],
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

/** Tells whether a feat, an active buff or worn equipment gives the actor an ability. */
export function abilitiesOf(actor: Actor.Implementation): (id: AbilityId) => boolean {
  const candidates = listAt(actor, "items")
    .filter(isAtWork)
    .map((item): AbilityCandidate => ({
      source: textAt(item, "_stats.compendiumSource") ?? textAt(item, "system.originId"),
      names: namesOf(item),
    }));
  return (id) => candidates.some((item) => grants(item, { sources: SOURCES[id], names: ABILITY_NAMES[id] }));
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
