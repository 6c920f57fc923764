import { DEMO_PLACES, demoSquare } from "../../../src/features/setup/welcome/demo-terrain.js";
import { fromMetres } from "../../../src/measures/index.js";
import type { ActorSpec } from "../systems/stand-in.js";
import type { Source, UserName, WorldOptions } from "../types.js";

export interface Placement {
  readonly owner?: UserName;
  /** Characters are linked unless set. */
  readonly linked?: boolean;
  /** Fields of the token. */
  readonly token?: Source;
}

type Creature = [id: string, spec: ActorSpec, placement: Placement];

const NAMES = {
  en: ["Fighter", "Goblin", "Eagle", "Shark", "Longsword", "Spear", "Shortbow", "Club", "Talons", "Bite"],
  fr: [
    "Guerrier",
    "Gobelin",
    "Aigle",
    "Requin",
    "Épée longue",
    "Lance",
    "Arc court",
    "Gourdin",
    "Serres",
    "Morsure",
  ],
};

/** What the goblin has for trying a thrown weapon and spells under water. */
const GOBLIN_ITEMS = {
  en: ["Javelin", "Burning hands", "Shocking grasp"],
  fr: ["Javeline", "Mains brûlantes", "Décharge électrique"],
};

export function practiceCreatures({ lang, units }: WorldOptions): Creature[] {
  const [fighter, goblin, eagle, shark, sword, spear, bow, club, talons, bite] = NAMES[lang];
  const [javelin, flames, shock] = GOBLIN_ITEMS[lang];
  return [
    [
      "fighter",
      {
        ...{ name: fighter, type: "character", hp: 60, strength: 16, dexterity: 12, constitution: 14 },
        ...{ skills: { jump: 5, tumble: 5, swim: 5, climb: 5 }, reflex: 3, baseAttack: 6 },
        weapons: [
          { name: sword, kind: "melee", damage: "1d8", types: ["slashing"] },
          { name: spear, kind: "melee", damage: "1d8", types: ["piercing"] },
          { name: bow, kind: "ranged", damage: "1d6", types: ["piercing"] },
        ],
      },
      { owner: "player", token: demoSquare(2) },
    ],
    [
      "goblin",
      {
        ...{
          name: goblin,
          type: "npc",
          hp: 40,
          size: "small",
          dexterity: 13,
          constitution: 12,
          baseAttack: 1,
        },
        weapons: [
          { name: club, kind: "melee", damage: "1d4", types: ["bludgeoning"] },
          { name: javelin, kind: "thrown", damage: "1d4", types: ["piercing"] },
        ],
        spells: [
          { name: flames, level: 1, fire: true, damage: "1d4" },
          { name: shock, level: 1, touch: "melee", damage: "1d6" },
        ],
      },
      { token: demoSquare(1) },
    ],
    [
      "eagle",
      {
        ...{ name: eagle, type: "npc", hp: 30, size: "small", speeds: { land: 10, fly: 80 }, baseAttack: 1 },
        weapons: [{ name: talons, kind: "natural", damage: "1d4", types: ["slashing"] }],
      },
      { token: demoSquare(0) },
    ],
    [
      "shark",
      {
        ...{ name: shark, type: "npc", hp: 45, speeds: { land: 0, swim: 60 }, aquatic: true, baseAttack: 2 },
        weapons: [{ name: bite, kind: "natural", damage: "1d6", types: ["piercing"] }],
      },
      { token: { ...demoSquare(DEMO_PLACES.lake.columns[0] + 1), elevation: fromMetres(-3, units) } },
    ],
  ];
}
