import { numberAt, textAt } from "../../foundry/data.js";
import { parseWeight, SIZES, toKilograms, toMetres } from "../../measures/index.js";
import { plainName } from "../abilities.js";
import type { Sheet } from "../adapter.js";
import { USUAL_BODY } from "../bodies.js";
import { amount, invoke, isSet } from "./bridge.js";
import { abilitiesOf, holdBreathOf, knowsSpell, slowFallOf, softenersOf } from "./features.js";
import { CONDITIONS, creatureType, isKnockedOut, readHealth } from "./health.js";

const SIZE_KEYS = ["fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col"];

/** The bestiary stores a creature's only speed as land speed. Its notes may tell which speed that is. */
function soleSpeed(actor: Actor.Implementation): "swim" | "fly" | null {
  const feet = (mode: string): number => amount(actor, `system.attributes.speed.${mode}.base`);
  if (textAt(actor, "type") !== "npc" || ["swim", "fly", "climb", "burrow"].some(feet)) return null;
  const notes = textAt(actor, "system.details.notes.value") ?? "";
  // The bonus that comes with every swim speed.
  if (/\+8 racial bonus on any swim check/i.test(notes)) return "swim";
  if (RegExp(`\\bfly (speed of )?${feet("land")} f`, "i").test(notes)) return "fly";
  // In a person's notes, these words tell of a pet or a manner.
  return /\b(wingspan|hovers)/i.test(notes) && !/^(humanoid|giant)$/.test(creatureType(actor)) ? "fly" : null;
}

function bodyWeight(actor: Actor.Implementation): number | null {
  const text = textAt(actor, "system.details.weight");
  if (!text) return null;
  const unit = invoke(game, "settings.get", game.system.id, "units") === "metric" ? "kg" : "lb";
  try {
    return parseWeight(text, { unit }) || null;
  } catch {
    return null;
  }
}

/** The system keeps feet and pounds, whatever units it shows. */
export function readSheet(actor: Actor.Implementation): Sheet | null {
  const health = readHealth(actor);
  if (health === null) return null;
  const { hp = 0, temp = 0, nonlethal = 0 } = health.points;
  const maxHp = health.limits.hp?.max ?? 0;
  const metres = (path: string): number => toMetres(amount(actor, `system.${path}`), "ft");
  const speed = (mode: string): number => metres(`attributes.speed.${mode}.total`);
  const sole = soleSpeed(actor);

  const has = abilitiesOf(actor);
  const type = creatureType(actor);
  const subtypes = plainName(textAt(actor, "system.details.type") ?? "");
  const aquatic = /\b(aquatic|water|aquatique|eau)\b/.test(subtypes);
  const incorporeal =
    isSet(actor, "system.traits.incorporeal") ||
    actor.statuses.has("incorporeal") ||
    /incorpore|intangible/.test(subtypes);
  const size = SIZES[SIZE_KEYS.indexOf(textAt(actor, "system.traits.actualSize") ?? "")] ?? "medium";
  const breathless = /^(undead|construct|elemental)$/.test(type) || has("needsNoAir");
  const evasion = has("evasion") ? "evasion" : "none";
  const breathing = aquatic || has("waterBreathing") ? "water" : "air";
  const hasFlyingStatus = ["fly", "flying", "hover"].some((id) => actor.statuses.has(id));
  const hasMeansToFly =
    speed("fly") > 0 ||
    has("flight") ||
    has("flightSpell") ||
    has("flyingForm") ||
    incorporeal ||
    // Of all creatures with the air subtype, only cloud giants walk.
    (/\bair\b/.test(subtypes) && type !== "giant") ||
    sole === "fly";

  return {
    hp,
    maxHp,
    temp,
    nonlethal,
    size,
    bodyWeight: bodyWeight(actor),
    gearWeight: toKilograms(amount(actor, "system.attributes.encumbrance.carriedWeight"), "lb"),
    constitution: amount(actor, "system.abilities.con.total") || null,
    landSpeed: speed("land"),
    swimSpeed: speed("swim") || (aquatic || sole === "swim" ? speed("land") : 0),
    burrowSpeed: speed("burrow"),
    climbSpeed: speed("climb"),
    spiderClimb: has("spiderClimb"),
    hasFlight: hasMeansToFly || hasFlyingStatus,
    onlyFlyingStatus: !hasMeansToFly && hasFlyingStatus,
    flightSpell: has("flightSpell"),
    // The system has no dazed condition, but a module may add the status.
    stunned: isSet(actor, `${CONDITIONS}.stunned`) || actor.statuses.has("dazed"),
    helpless:
      isKnockedOut(health) ||
      (hp === 0 && maxHp > 0 && health.immuneToNonlethal) ||
      ["helpless", "paralyzed", "unconscious", "dying", "dead"].some((id) =>
        isSet(actor, `${CONDITIONS}.${id}`),
      ),
    incorporeal,
    breathing: breathless ? "none" : breathing,
    holdBreath: holdBreathOf(actor),
    softeners: softenersOf(actor),
    featherFall: has("featherFall"),
    knowsFeatherFall: knowsSpell(actor, "featherFall"),
    slowFall: slowFallOf(actor, has("slowFall")),
    freedomOfMovement: has("freedomOfMovement"),
    waterWalk: has("waterWalk"),
    evasion: has("improvedEvasion") ? "improved" : evasion,
    reach: metres("traits.reach") || USUAL_BODY[size].reach,
    armorClass: {
      normal: amount(actor, "system.attributes.ac.normal.total"),
      touch: amount(actor, "system.attributes.ac.touch.total"),
    },
    flatFootedAC: amount(actor, "system.attributes.ac.flatFooted.total"),
  };
}

export function itemWeight(item: Item.Implementation): number | null {
  const pounds = numberAt(item, "system.weight");
  return pounds ? toKilograms(pounds, "lb") : null;
}
