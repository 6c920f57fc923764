import { numberAt } from "../../../foundry/data.js";
import { t } from "../../../foundry/i18n.js";
import { pathOf } from "../../../systems/generic/paths.js";
import { waitFor } from "./expect.js";

/** More than any scenario deals, so that nobody goes down. */
export const HP = 200;

const CHARACTERS: Readonly<Record<string, object>> = {
  pf1: { type: "character", system: { attributes: { hp: { base: HP }, vigor: { base: HP } } } },
  D35E: { type: "character", system: { attributes: { hp: { base: HP, value: HP, max: HP } } } },
};

/** Of a type that has hit points where the settings say, if the world has such an actor to tell. */
function genericCharacter(): object {
  const hp = pathOf("hp");
  const model = game.actors.find((actor) => hp !== null && numberAt(actor, hp) !== null);
  const type = model?.type ?? Actor.TYPES.find((name) => name !== CONST.BASE_DOCUMENT_TYPE);
  const points = [
    [hp, HP],
    [pathOf("maxHp"), HP],
    [pathOf("nonlethal"), 0],
  ] as const;
  return { type, ...Object.fromEntries(points.flatMap(([path, value]) => (path ? [[path, value]] : []))) };
}

export function characterData(): object {
  return CHARACTERS[game.system.id] ?? genericCharacter();
}

/** A system with no adapter changes only the points whose data paths are set. */
export function keeps(points: "hp" | "nonlethal"): boolean {
  return game.system.id in CHARACTERS || (pathOf("hp") !== null && pathOf(points) !== null);
}

/** A melee attack for 1d4, shaped as in each system's own compendiums. */
const DAGGERS: Readonly<Record<string, object>> = {
  pf1: {
    subType: "weapon",
    actions: [
      {
        _id: "fdSelfTestAction",
        name: "Attack",
        actionType: "mwak",
        activation: { type: "attack" },
        ability: { attack: "str", damage: "str", critMult: 2 },
        damage: { parts: [{ formula: "1d4", types: ["piercing"] }] },
        range: { units: "melee" },
      },
    ],
  },
  D35E: {
    actionType: "mwak",
    attackType: "weapon",
    activation: { type: "attack" },
    ability: { attack: "str", damage: "str", damageMult: 1, critRange: 20, critMult: 2 },
    damage: { parts: [["1d4", "Piercing", "damage-piercing"]] },
  },
};

/** The id of the new weapon; null on a system whose attacks the module does not roll. */
export async function arm({ actor }: TokenDocument): Promise<string | null> {
  const system = DAGGERS[game.system.id];
  if (!system || !actor) return null;
  const data: object = { name: t("SelfTest.Weapon"), type: "attack", system };
  await actor.createEmbeddedDocuments("Item", [data as Item.CreateData]);
  return waitFor("actor.items", () => actor.items.getName(t("SelfTest.Weapon"))?.id);
}
