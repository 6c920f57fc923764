import { demoSquare } from "../../src/features/setup/welcome/demo-terrain.js";
import type { Placement } from "../host/content/creatures.js";
import { creatureSources, SCENE_ID } from "../host/content/new-world.js";
import { idOf, type ActorSpec, type Source, type World } from "../host/index.js";

export const NAMES = ["fighter", "rogue", "goblin", "twin", "lurker", "eagle"] as const;
export type Name = (typeof NAMES)[number];

/** The lurker is unseen throughout, and nothing else is called this. */
export const SECRET_NAME = "Zzyzx";
/** The id of a scene that players cannot view. */
export const OFFSTAGE = "offstage";
/** The ways to be unseen that need no combat. */
export const VEILS = ["hidden", "secret", "invisible"] as const;
export type Veil = (typeof VEILS)[number];
export const SECRET_DISPOSITION = -2;
export const INVISIBLE = { name: "Invisible", statuses: ["invisible"] };
export const OWNERS: Partial<Record<Name, string>> = { fighter: "player", rogue: "player2" };
/** Far above anyone's points, so that no refund is clamped and the sums are exact. */
const MAX_HP = 5000;

const SKILLED = { skills: { jump: 5, tumble: 5, swim: 3, climb: 8 }, reflex: 3, constitution: 1 };
const weapons: ActorSpec["weapons"] = [
  { name: "Spear", kind: "melee", damage: "1d8", types: ["piercing"] },
  { name: "Javelin", kind: "thrown", damage: "1d6", types: ["piercing"] },
];
const CAST: Record<Name, [Omit<ActorSpec, "hp">, Placement]> = {
  fighter: [{ name: "Fighter", type: "character", temp: 5, ...SKILLED }, { owner: "player" }],
  rogue: [{ name: "Rogue", type: "character", ...SKILLED }, { owner: "player2" }],
  goblin: [{ name: "Goblin", type: "npc" }, {}],
  twin: [{ name: "Goblin", type: "npc" }, {}],
  lurker: [{ name: SECRET_NAME, type: "npc" }, {}],
  eagle: [{ name: "Eagle", type: "npc", speeds: { land: 10, fly: 80 } }, {}],
};

export function uuidOf(name: Name): string {
  return `Scene.${SCENE_ID}.Token.${idOf(name)}`;
}

/** Each creature keeps to its own row of the map, and every such row crosses all the places. */
export function squareOf(name: Name, column: number): { x: number; y: number } {
  return demoSquare(column, 12 + NAMES.indexOf(name));
}

/** The twin is a second unlinked token of the goblin's actor. */
export function castSources({ system }: World, veil: Veil): { actors: Source[]; tokens: Source[] } {
  const all = NAMES.map((name) => {
    const [spec, placement] = CAST[name];
    const ids = { actor: idOf(`actor${name === "twin" ? "goblin" : name}`), token: idOf(name) };
    const token = { ...squareOf(name, 0), ...placement.token };
    return creatureSources(system, ids, { ...spec, weapons, hp: MAX_HP }, { ...placement, token });
  });
  const lurker = all[NAMES.indexOf("lurker")];
  if (veil === "hidden") lurker.token.hidden = true;
  else if (veil === "secret") lurker.token.disposition = SECRET_DISPOSITION;
  else if (lurker.actor.system.attributes?.conditions)
    lurker.actor.system.attributes.conditions.invisible = true;
  else lurker.actor.effects = [{ ...INVISIBLE, _id: idOf("invisible") }];
  return {
    actors: all.filter((_, index) => NAMES[index] !== "twin").map(({ actor }) => actor),
    tokens: all.map(({ token }) => token),
  };
}

type Points = Record<"hp" | "temp" | "nonlethal", number>;

/** From a stored actor, without the module's adapter. pf1 stores its points as an offset. */
export function pointsOf({ system }: Source): Points {
  const { value, offset, temp, nonlethal } = system.health ?? system.attributes.hp;
  return { hp: offset === undefined ? value : MAX_HP + offset, temp: temp ?? 0, nonlethal: nonlethal ?? 0 };
}

export function setHp({ system }: Source, hp: number): void {
  const pool = system.health ?? system.attributes.hp;
  Object.assign(pool, "offset" in pool ? { offset: hp - MAX_HP } : { value: hp });
}
