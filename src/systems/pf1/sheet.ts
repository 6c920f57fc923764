import { numberAt, textAt } from "../../foundry/data.js";
import { parseWeight, SIZES, toKilograms, type WeightUnit } from "../../measures/index.js";
import { ABILITY_NAMES, monkSlowFall } from "../abilities.js";
import type { Sheet } from "../adapter.js";
import { abilitiesOf, holdBreathOf, kindsOf, knowsSpell, softenersOf } from "./abilities.js";
import { isDown, readHealth } from "./health.js";
import { fromFeet, pf1 } from "./system.js";

const HELPLESS = ["helpless", "paralyzed", "petrified", "sleep", "unconscious", "dying", "stable", "dead"];

/** Under `system`. */
export const SHEET_PATHS = {
  size: "traits.size.value",
  gear: "attributes.encumbrance.carriedWeight",
  constitution: "abilities.con.total",
  land: "attributes.speed.land.total",
  swim: "attributes.speed.swim.total",
  burrow: "attributes.speed.burrow.total",
  climb: "attributes.speed.climb.total",
  fly: "attributes.speed.fly.total",
  reach: "traits.reach.total.melee",
  normalAC: "attributes.ac.normal.total",
  touchAC: "attributes.ac.touch.total",
  flatFootedAC: "attributes.ac.flatFooted.total",
};

function bodyWeight(actor: Actor.Implementation, unit: WeightUnit): number | null {
  const path = "system.details.weight";
  try {
    return parseWeight(textAt(actor, path) ?? String(numberAt(actor, path) ?? ""), { unit }) || null;
  } catch {
    // Free text such as "heavy" is no fault of the sheet's.
    return null;
  }
}

export function readSheet(actor: Actor.Implementation): Sheet | null {
  const health = readHealth(actor);
  if (!health) return null;
  const { points, limits } = health;
  const read = (key: keyof typeof SHEET_PATHS): number | null =>
    numberAt(actor, `system.${SHEET_PATHS[key]}`);
  const has = abilitiesOf(actor);
  const kinds = kindsOf(actor);
  const isA = (...wanted: string[]): boolean => wanted.some((kind) => kinds.includes(kind));
  const hasStatus = (...ids: string[]): boolean => ids.some((id) => actor.statuses.has(id));
  const unit = pf1().utils.getWeightSystem() === "metric" ? "kg" : "lb";
  const constitution = read("constitution");
  const maxHp = limits.hp?.max ?? (limits.vigor?.max ?? 0) + (limits.wounds?.max ?? 0);
  const needsNoAir = constitution === null || isA("undead", "construct", "elemental") || has("needsNoAir");
  const breathesWater =
    isA("aquatic", "aquatique", "water") ||
    kinds.some((kind) => ABILITY_NAMES.waterBreathing.test(kind)) ||
    has("waterBreathing");
  const hasMeansToFly = fromFeet(read("fly")) > 0 || has("flight") || has("flightSpell") || has("flyingForm");
  return {
    hp: points.hp ?? (points.vigor ?? 0) + (points.wounds ?? 0),
    maxHp,
    temp: points.temp ?? points.vigorTemp ?? 0,
    nonlethal: points.nonlethal ?? 0,
    // Effects can push the size past either end.
    size: SIZES[Math.min(Math.max(read("size") ?? 4, 0), 8)] ?? "medium",
    bodyWeight: bodyWeight(actor, unit),
    gearWeight: toKilograms(read("gear") ?? 0, unit),
    constitution,
    landSpeed: fromFeet(read("land")),
    swimSpeed: fromFeet(read("swim")),
    burrowSpeed: fromFeet(read("burrow")),
    climbSpeed: fromFeet(read("climb")),
    spiderClimb: has("spiderClimb"),
    hasFlight: hasMeansToFly || hasStatus("fly", "hover"),
    onlyFlyingStatus: !hasMeansToFly && hasStatus("fly", "hover"),
    flightSpell: has("flightSpell"),
    stunned: hasStatus("stunned", "dazed"),
    // A sheet with no hit dice yet has 0 points out of 0, and is not hurt.
    helpless: hasStatus(...HELPLESS) || (maxHp > 0 && isDown(health)),
    incorporeal: hasStatus("incorporeal") || isA("incorporeal"),
    breathing: needsNoAir ? "none" : breathesWater ? "water" : "air",
    holdBreath: holdBreathOf(actor),
    softeners: softenersOf(actor),
    featherFall: has("featherFall"),
    knowsFeatherFall: knowsSpell(actor, "featherFall"),
    slowFall: has("slowFall") ? monkSlowFall(Math.max(4, numberAt(actor, "classes.monk.level") ?? 0)) : 0,
    freedomOfMovement: has("freedomOfMovement"),
    waterWalk: has("waterWalk"),
    evasion: has("improvedEvasion") ? "improved" : has("evasion") ? "evasion" : "none",
    reach: fromFeet(read("reach")),
    armorClass: { normal: read("normalAC") ?? 10, touch: read("touchAC") ?? 10 },
    flatFootedAC: read("flatFootedAC"),
  };
}

/** Item weights are in pounds in any world. The total includes a container's contents. */
export function itemWeight(item: Item.Implementation): number | null {
  const each = (numberAt(item, "system.weight.total") ?? 0) / (numberAt(item, "system.quantity") || 1);
  return toKilograms(each || (numberAt(item, "system.weight.value") ?? 0), "lb") || null;
}
