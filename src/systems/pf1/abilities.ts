import { isRecord, listAt, textAt, valueAt } from "../../foundry/data.js";
import { abilityOf, grants, plainName, type AbilityCandidate, type AbilityId } from "../abilities.js";
import { heldBreath } from "../hold-breath.js";
import { softenersAmong, type SoftenerId } from "../softeners.js";

/** The Bestiary's universal rule: 6 minutes for each point of Constitution. */
const USUAL_HOLD_BREATH = 60;

/** Ids in the system's packs `spells`, `class-abilities` and `companion-features`. */
const SOURCES: Partial<Record<AbilityId, readonly string[]>> = {
  featherFall: ["68m9du7zw2di7ew6"],
  flight: [
    "7d6sv5ecvi7kho3m",
    "m6nj8x0gd1cugw6g",
    "wqvy12w1xgk6l9b0",
    "e4v1uv8hexeu9sxj",
    "plou8h168bfn5hq6",
  ],
  flightSpell: ["7d6sv5ecvi7kho3m", "m6nj8x0gd1cugw6g", "wqvy12w1xgk6l9b0", "e4v1uv8hexeu9sxj"],
  spiderClimb: ["3mfmhx8avu7h3iom", "wzv7btl0r3l2nzmm"],
  freedomOfMovement: ["lvzq2mwkqmozolpl"],
  waterBreathing: ["7m5us8d4a9lwh1ap"],
  slowFall: ["M4bXVPXouXroIt90"],
  evasion: ["KQYCRLEdD4bGA5ak", "R1edL5tl3sQFxT0O"],
  improvedEvasion: ["Cc2eFfhJYlClCGEH", "0Qmt3BZBOsyCtrr9", "ooxP3ifhV6kC0wTM"],
};

/** The system calls a known spell or a carried potion active, but neither does anything until it is used. */
const LASTING_TYPES = ["buff", "feat", "equipment", "implant", "weapon", "race", "class"];

/** An unidentified item goes by another name, and so does one that Babele has translated. */
export function candidate(document: unknown): AbilityCandidate {
  return {
    source: textAt(document, "_stats.compendiumSource") ?? textAt(document, "flags.core.sourceId"),
    names: ["name", "_source.name", "flags.babele.originalName"].flatMap(
      (path) => textAt(document, path) ?? [],
    ),
    type: textAt(document, "type") ?? "",
  };
}

function lastingItems(actor: Actor.Implementation): unknown[] {
  return listAt(actor, "items").filter(
    (item) => valueAt(item, "isActive") && LASTING_TYPES.includes(textAt(item, "type") ?? ""),
  );
}

export function softenersOf(actor: Actor.Implementation): SoftenerId[] {
  return softenersAmong(
    lastingItems(actor).map((item) => ({
      ...candidate(item),
      isArmor:
        /^(armor|shield)$/.test(textAt(item, "system.subType") ?? "") &&
        Boolean(valueAt(item, "system.armor.value")),
    })),
  );
}

export function holdBreathOf(actor: Actor.Implementation): number | null {
  const features = lastingItems(actor).filter((item) => grants(candidate(item), abilityOf("holdBreath")));
  return heldBreath(
    features.map((feature) => textAt(feature, "system.description.value") ?? ""),
    USUAL_HOLD_BREATH,
  );
}

/** The system names it with a text of Foundry's, which a translation may spell like the spell. */
function isFlyCondition(effect: unknown): boolean {
  return listAt(effect, "statuses").includes("fly") && valueAt(effect, "flags.pf1.autoDelete") === true;
}

/** Says whether an ability is in effect now. A boolean flag with the ability's id grants it under any name. */
export function abilitiesOf(actor: Actor.Implementation): (id: AbilityId) => boolean {
  const items = lastingItems(actor);
  const flags = items.map((item) => valueAt(item, "system.flags.boolean")).filter(isRecord);
  const candidates = [
    // A feature with an action, such as a ki power, has to be used first.
    ...items.filter((item) => !(textAt(item, "type") === "feat" && valueAt(item, "hasAction"))),
    ...listAt(actor, "effects").filter((effect) => !valueAt(effect, "disabled") && !isFlyCondition(effect)),
  ].map(candidate);
  return (id) =>
    flags.some((set) => id in set) || candidates.some((each) => grants(each, abilityOf(id, SOURCES[id])));
}

export function knowsSpell(actor: Actor.Implementation, id: AbilityId): boolean {
  return listAt(actor, "items").some(
    (item) => textAt(item, "type") === "spell" && grants(candidate(item), abilityOf(id, SOURCES[id])),
  );
}

/** A monster with no race item shows its type only in its racial hit dice, and its subtypes in brackets after their name. */
export function kindsOf(actor: Actor.Implementation): string[] {
  const classes = listAt(actor, "items").filter((item) => textAt(item, "type") === "class");
  return [
    ...listAt(actor, "system.traits.creatureTypes.total"),
    ...listAt(actor, "system.traits.creatureSubtypes.total"),
    ...classes.map((item) => textAt(item, "system.tag")),
    ...classes
      .filter((item) => textAt(item, "system.subType") === "racial")
      .flatMap((item) => /\((.*)\)/.exec(textAt(item, "name") ?? "")?.[1]?.split(",") ?? []),
  ].map((kind) => plainName(String(kind)));
}
