import type { Loose } from "../../types.js";
import { fillIn, preparedTrait } from "./traits.js";

export const SIZE_KEYS = ["fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col"];
const SIZE_MODIFIERS = [8, 4, 2, 1, 0, -1, -2, -4, -8];
/** `ActorPF.getReach`, for a tall creature: its own, and with a reach weapon. */
const REACH = [0, 0, 0, 5, 5, 10, 15, 20, 30];
const BAB_RATES: Loose = { high: 1, med: 0.75, low: 0.5 };
export const SKILL_ABILITIES = { acr: "dex", clm: "str", fly: "dex", spl: "int", swm: "str" };

const each = (keys: string[], value: Loose): Loose => Object.fromEntries(keys.map((key) => [key, value]));

const TEMPLATE = {
  abilities: each(["str", "dex", "con", "int", "wis", "cha"], { value: 10, drain: 0 }),
  attributes: {
    hp: { base: 0, offset: 0, temp: 0, nonlethal: 0 },
    vigor: { base: 0, offset: 0, temp: 0 },
    wounds: { base: 0, offset: 0 },
    bab: { value: 0 },
    naturalAC: 0,
    energyDrain: 0,
    savingThrows: { ref: { base: 0 } },
    speed: { land: { base: 30 }, ...each(["climb", "swim", "burrow", "fly"], { base: 0 }) },
    spells: {
      spellbooks: each(["primary", "secondary", "tertiary", "spelllike"], {
        ability: "int",
        cl: { formula: "" },
      }),
    },
  },
  skills: each(Object.keys(SKILL_ABILITIES), { rank: 0 }),
  traits: { size: "med" },
  details: { weight: "" },
  currency: {},
};

const sum = (numbers: number[]): number => numbers.reduce((total, value) => total + value, 0);

interface Change {
  label: string;
  target: string;
  type: string;
  value: number;
}

/** Plain numbers, and formulas whose only data are ability modifiers. Any other gives NaN. */
function valueOf(actor: Loose, formula: string | number): number {
  const plain = String(formula).replace(/@abilities\.(\w+)\.mod/g, (_, id) => actor.system.abilities[id].mod);
  if (plain === String(formula) || /@|undefined/.test(plain)) return Number(formula);
  return new actor.client.Roll(plain).evaluateSync().total;
}

/**
 * The changes of active items and of conditions that aim at these targets. All of them stack.
 * `ItemChange#applyChange` passes over a dodge bonus to AC when Dexterity to AC is lost.
 */
export function changesTo(actor: Loose, ...targets: string[]): Change[] {
  const conditions = [...actor.statuses].flatMap((id) => actor.client.pf1.registry.conditions.get(id) ?? []);
  const sources = [
    ...actor.items
      .filter((item: Loose) => item.isActive)
      .map((item: Loose) => [item.name, item.system.changes]),
    ...conditions.map(({ name, mechanics }) => [name, mechanics.changes]),
  ];
  return sources.flatMap(([label, changes = []]) =>
    changes
      .filter(({ target }: Loose) => targets.includes(target))
      .map(({ formula, target, type }: Loose) => ({ label, target, type, value: valueOf(actor, formula) }))
      .filter(({ target, type, value }: Change) => {
        const isLost = target === "ac" && type === "dodge" && value > 0 && actor.changeFlags.loseDexToAC;
        return Number.isFinite(value) && !isLost;
      }),
  );
}

function bonus(actor: Loose, ...targets: string[]): number {
  return sum(changesTo(actor, ...targets).map(({ value }) => value));
}

/** `BaseCharacterPF#_prepareTraits` and `#_finalizeTraits`: active items add types, and never immunities. */
function prepareTraits(actor: Loose): void {
  const { traits } = actor.system;
  const items = actor.items.filter((item: Loose) => item.isActive).map((item: Loose) => item.system);
  for (const key of ["di", "ci"]) traits[key] = preparedTrait(traits[key]);
  for (const key of ["creatureTypes", "creatureSubtypes"]) {
    traits[key] = preparedTrait(traits[key], ...items.map((item: Loose) => item[key]));
  }
  traits.size = { base: traits.size, value: SIZE_KEYS.indexOf(traits.size) + bonus(actor, "size") };
  const size = Math.min(Math.max(traits.size.value, 0), 8);
  traits.reach = { total: { melee: REACH[size], reach: size === 2 ? 5 : 2 * REACH[size] } };
  actor.sizeBonus = SIZE_MODIFIERS[size];
  if (traits.creatureSubtypes.total.has("incorporeal")) actor.statuses.add("incorporeal");
}

/** `ActorPF#prepareSpecificDerivedData`: the stored offset gives the value. */
function prepareHealth(actor: Loose, classes: Loose[]): void {
  const { abilities, attributes } = actor.system;
  const fromClasses = sum(classes.map(({ hp = 0 }) => hp));
  const fromConstitution = abilities.con.mod * sum(classes.map(({ level }) => level));
  const { hp, vigor, wounds } = attributes;
  hp.max = hp.base + fromClasses + fromConstitution + bonus(actor, "mhp");
  vigor.max = vigor.base + fromClasses;
  // A typed base takes the place of Constitution.
  wounds.threshold = wounds.base ? 0 : (abilities.con.total ?? 0);
  wounds.max = wounds.base + 2 * wounds.threshold;
  for (const pool of [hp, vigor, wounds]) pool.value = pool.max + pool.offset;
}

function prepareArmorClass(actor: Loose): void {
  const { abilities, attributes } = actor.system;
  const dexterity = actor.changeFlags.loseDexToAC ? Math.min(abilities.dex.mod, 0) : abilities.dex.mod;
  const worn = actor.items
    .filter((item: Loose) => item.isActive)
    .map((item: Loose) => item.system.armor?.value ?? 0);
  const touch = 10 + dexterity + actor.sizeBonus + bonus(actor, "ac");
  const normal = touch + Number(attributes.naturalAC) + sum(worn);
  const dodges = changesTo(actor, "ac").filter(({ type }) => type === "dodge");
  attributes.ac = {
    normal: { total: normal },
    touch: { total: touch },
    flatFooted: { total: normal - Math.max(dexterity, 0) - sum(dodges.map(({ value }) => value)) },
  };
}

/** `getChangeFlat`: a dodge modifier never reaches the flat-footed CMD. Dexterity counts whatever the flags. */
function prepareManeuverDefense(actor: Loose): void {
  const { abilities, attributes } = actor.system;
  const changes = changesTo(actor, "cmd", "ac").filter(
    ({ target, type, value }) => target === "cmd" || value < 0 || ["dodge", "deflection"].includes(type),
  );
  const total = (counted: Change[]): number =>
    10 + attributes.bab.total + abilities.str.mod - actor.sizeBonus + sum(counted.map(({ value }) => value));
  attributes.cmd = {
    total: total(changes) + abilities.dex.mod,
    flatFootedTotal: total(changes.filter(({ type }) => type !== "dodge")) + Math.min(0, abilities.dex.mod),
  };
}

/** `ActorPF#_computeEncumbrance`: coins weigh 50 to the pound, and the total is in the world's own unit. */
function prepareLoad(actor: Loose): void {
  const carried = actor.items.filter(({ isPhysical, system }: Loose) => isPhysical && system.carried);
  const coins = sum(Object.values(actor.system.currency)) / 50;
  const pounds = coins + sum(carried.map(({ system }: Loose) => system.weight.total));
  const carriedWeight = Math.round(actor.client.pf1.utils.convertWeight(pounds) * 10) / 10;
  actor.system.attributes.encumbrance = { carriedWeight };
}

function prepareChecks(actor: Loose): void {
  const { abilities, attributes, skills } = actor.system;
  for (const [id, speed] of Object.entries<Loose>(attributes.speed)) {
    speed.total = speed.base + bonus(actor, `${id}Speed`);
  }
  for (const [id, ability] of Object.entries(SKILL_ABILITIES)) {
    const speed = attributes.speed[id === "swm" ? "swim" : id === "clm" ? "climb" : ""]?.total > 0 ? 8 : 0;
    skills[id].mod = skills[id].rank + abilities[ability].mod + speed + bonus(actor, `skill.${id}`);
    skills[id].mod -= attributes.energyDrain;
  }
  const { ref } = attributes.savingThrows;
  ref.total = (ref.base ?? 0) + abilities.dex.mod + bonus(actor, "ref") - attributes.energyDrain;
  for (const book of Object.values<Loose>(attributes.spells.spellbooks)) {
    book.cl.total = (actor.classes[book.class]?.level ?? 0) + Number(book.cl.formula);
    book.concentration = { total: book.cl.total + (abilities[book.ability]?.mod ?? 0) };
  }
}

/** Armour's limits on Dexterity, skills and speed are left out: the module reads only the totals. */
export function prepareCreature(actor: Loose): void {
  const { system, client } = actor;
  fillIn(system, TEMPLATE);
  const flags = [...actor.statuses].map((id) => client.pf1.registry.conditions.get(id)?.mechanics.flags);
  actor.changeFlags = { loseDexToAC: flags.some((set) => set?.has("loseDexToAC")) };
  const classes = actor.items.filter(({ type }: Loose) => type === "class").map((item: Loose) => item.system);
  actor.classes = Object.fromEntries(classes.map(({ tag, level }: Loose) => [tag, { level }]));
  for (const [id, ability] of Object.entries<Loose>(system.abilities)) {
    ability.total = ability.value === null ? null : ability.value - ability.drain + bonus(actor, id);
    ability.mod = Math.floor(((ability.total ?? 10) - 10) / 2);
    ability.checkMod = bonus(actor, `${id}Checks`);
  }
  const fromClasses = sum(classes.map(({ bab = "low", level }: Loose) => Math.floor(level * BAB_RATES[bab])));
  system.attributes.bab.total = system.attributes.bab.value + fromClasses;
  prepareTraits(actor);
  prepareHealth(actor, classes);
  prepareArmorClass(actor);
  prepareManeuverDefense(actor);
  prepareLoad(actor);
  prepareChecks(actor);
}
