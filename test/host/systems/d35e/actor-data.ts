import { SIZES } from "../../../../src/measures/index.js";
import type { Source } from "../../types.js";
import type { ActorSpec } from "../stand-in.js";
import { CONDITIONS, modifierOf, SIZE_BONUS, SKILLS } from "./config.js";
import { attackData, items } from "./items.js";
import { baseOf } from "./recompute.js";

const SPEC_SKILLS = { jmp: "jump", tmb: "tumble", swm: "swim", clm: "climb", spl: "spellcraft" } as const;

/** A creature with no score reads 0 for both. */
function ability(total: number | null): Source {
  return { value: total ?? 0, total: total ?? 0, mod: total === null ? 0 : modifierOf(total), checkMod: 0 };
}

function itemsOf({ weapons = [], spells = [], baseAttack = 0 }: ActorSpec): Source[] {
  const ammunition = { name: "Bolts", type: "loot", system: { subType: "ammo", quantity: 10, weight: 0.1 } };
  return [
    ...weapons.map(({ kind, types, ...weapon }) =>
      attackData(
        { ...weapon, kind: kind === "natural" ? "melee" : kind, types: [...types] },
        { baseAttack, natural: kind === "natural" },
      ),
    ),
    ...(weapons.some(({ kind }) => kind === "ranged" || kind === "firearm") ? [ammunition] : []),
    ...spells.map(({ touch, ...spell }) => items.spell({ ...spell, attack: touch && `${touch}Touch` })),
  ];
}

/** An actor in the shape of template.json, with its totals stored as the system leaves them. */
export function actorData(spec: ActorSpec): Source {
  const { name, type, hp, strength = 10, dexterity = 10, constitution = 10, baseAttack = 0 } = spec;
  const abilities = {
    str: ability(strength),
    dex: ability(dexterity),
    con: ability(constitution),
    int: ability(10),
  };
  const [size, sizeBonus] = Object.entries(SIZE_BONUS)[SIZES.indexOf(spec.size ?? "medium")];
  const armorClass = 10 + sizeBonus + abilities.dex.mod;
  const speeds = { land: 30, swim: 0, fly: 0, climb: 0, burrow: 0, ...spec.speeds };
  const skills = Object.entries(SKILLS).map(([id, [, key]]) => {
    const total = spec.skills?.[SPEC_SKILLS[id]];
    return [id, { ability: key, mod: total ?? abilities[key].mod, rank: total === undefined ? 0 : 1 }];
  });

  const system: Source = {
    abilities,
    skills: Object.fromEntries(skills),
    jumpSkillAdjust: type === "character",
    traits: { size, actualSize: size, incorporeal: false },
    details:
      type === "character"
        ? { weight: spec.weight ? `${spec.weight} lb` : "" }
        : { type: spec.aquatic ? "Aquatic" : "None" },
    attributes: {
      hp: { value: hp, max: hp, temp: spec.temp ?? 0, nonlethal: spec.nonlethal ?? 0 },
      conditions: Object.fromEntries(CONDITIONS.map((id) => [id, false])),
      creatureType: constitution === null ? "undead" : "humanoid",
      ac: {
        normal: { total: armorClass },
        touch: { total: armorClass },
        flatFooted: { total: armorClass - Math.max(abilities.dex.mod, 0) },
      },
      bab: { total: baseAttack },
      cmb: { total: baseAttack + abilities.str.mod },
      savingThrows: { ref: { total: spec.reflex ?? abilities.dex.mod } },
      speed: Object.fromEntries(
        Object.entries(speeds).map(([mode, total]) => [mode, { base: total, total }]),
      ),
      encumbrance: { carriedWeight: spec.gearWeight ?? 0 },
      energyDrain: null,
      spells: { spellbooks: { primary: { cl: { total: 5 } } } },
    },
  };
  // Only an NPC has subtypes, so a character breathes water through a feat.
  const gills = spec.aquatic && type === "character" ? [items.feat({ name: "Amphibious" })] : [];
  return { name, type, system: { ...system, standIn: baseOf(system) }, items: [...itemsOf(spec), ...gills] };
}
