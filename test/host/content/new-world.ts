import { demoGeometry, demoRegions } from "../../../src/features/setup/welcome/demo-terrain.js";
import { completeSource, schemaOf, WORLD_TYPES } from "../data/schema.js";
import type { Store } from "../data/store.js";
import { idOf, randomId, seeded } from "../random.js";
import { LEVELS, ROLES } from "../server/permissions.js";
import type { ActorSpec, StandInSystem } from "../systems/stand-in.js";
import type { OpenOptions, Source, WorldOptions } from "../types.js";
import { practiceCreatures, type Placement } from "./creatures.js";

export const MODULE_ID = "falls-and-depths";
export const SCENE_ID = idOf("scene");

const NAME_ON_HOVER = 30;
const SQUARES: Source = { large: 2, huge: 3, gargantuan: 4, colossal: 6 };
const USERS = {
  gm: { name: "Gamemaster", role: ROLES.GAMEMASTER },
  gm2: { name: "Second gamemaster", role: ROLES.GAMEMASTER },
  player: { name: "Player", role: ROLES.PLAYER, character: idOf("actorfighter") },
  player2: { name: "Second player", role: ROLES.PLAYER },
};

/** An actor and its token. Their ids differ, so that mixing them up shows. */
export function creatureSources(
  system: StandInSystem,
  ids: { actor: string; token: string },
  spec: ActorSpec,
  { owner, linked = spec.type === "character", token }: Placement,
): { actor: Source; token: Source } {
  const squares = SQUARES[spec.size ?? ""] ?? 1;
  const looks = {
    name: spec.name,
    actorLink: linked,
    width: squares,
    height: squares,
    displayName: NAME_ON_HOVER,
  };
  const prototypeToken = { ...looks, disposition: owner ? 1 : -1 };
  const ownership = { default: LEVELS.NONE, ...(owner && { [idOf(owner)]: LEVELS.OWNER }) };
  return {
    actor: { ...system.actorData(spec), _id: ids.actor, ownership, prototypeToken },
    token: { ...prototypeToken, _id: ids.token, actorId: ids.actor, ...token },
  };
}

function storedSettings(
  system: StandInSystem,
  options: WorldOptions,
  { welcome, settings }: OpenOptions,
): Source[] {
  const values = { ...system.worldSettings(options), ...(!welcome && { welcomed: true }), ...settings };
  const byKey = Object.entries(values).map(([key, value]) => [
    key.includes(".") ? key : `${MODULE_ID}.${key}`,
    value,
  ]);
  return Object.entries(Object.fromEntries(byKey)).map(([key, value]) => ({
    key,
    value: JSON.stringify(value),
  }));
}

/** The practice table's world, as the server stores it. */
export function newWorld(system: StandInSystem, options: WorldOptions, asked: OpenOptions): Store {
  const random = seeded(options.seed, "content");
  const newId = (): string => randomId(random);
  const creatures = practiceCreatures(options).map(([id, spec, placement]) =>
    creatureSources(system, { actor: idOf(`actor${id}`), token: idOf(id) }, spec, placement),
  );
  const scene = {
    ...{ _id: SCENE_ID, name: "Falls & Depths", active: true, ...demoGeometry(options.units) },
    regions: demoRegions(options.units),
    tokens: creatures.map(({ token }) => token),
  };
  const content: Record<string, Source[]> = {
    Setting: storedSettings(system, options, asked),
    User: Object.entries(USERS).map(([name, user]) => ({ _id: idOf(name), ...user })),
    Actor: creatures.map(({ actor }) => actor),
    Scene: [scene],
  };
  const lists = WORLD_TYPES.map((type) => [
    schemaOf(type).collection,
    (content[type] ?? []).map((data) =>
      completeSource(type, options.foundry, { _id: newId(), ...data }, newId),
    ),
  ]);
  return Object.fromEntries(lists);
}
