import { idOf } from "../../host/random.js";
import { driver as d35e } from "../../host/systems/d35e/driver.js";
import type { AttackCard } from "../../host/systems/driver.js";
import { driver as pf1 } from "../../host/systems/pf1/driver.js";
import type { Client, Loose } from "../../host/types.js";
import { api, lastCard, play, textOf, token, type World } from "../../play/index.js";
import { square } from "../falling/helpers.js";

const SWORD = { name: "Sword", kind: "melee", damage: "1d8", types: ["slashing"] } as const;

export { TWO_SYSTEMS } from "../../play/hosts.js";

export const driverOf = ({ game }: Client) => (game.system.id === "pf1" ? pf1 : d35e);

/** A 90 kg rogue of the player's, 12 m above column 10, and a Large ogre on columns 10 and 11. */
export async function ambush(options: Loose = {}, rogue: Loose = {}, ogre: Loose = {}): Promise<World> {
  // The real D35E updates a new actor from every tab, which the server refuses to a player.
  const world = await play({ units: "m", ...options, ...(options.installed && { players: 0 }) });
  await world.createActor(
    { name: "Rogue", type: "character", hp: 60, weight: 180, baseAttack: 6, weapons: [SWORD], ...rogue.spec },
    { owner: "player", token: { _id: idOf("rogue"), ...square(10), elevation: 12, ...rogue.token } },
  );
  await addFoe(world, "Ogre", { ...square(10), ...ogre.token }, { size: "large", ...ogre.spec });
  if (options.installed) await world.connect("player");
  world.dice.always(6, 2);
  world.dice.always(8, 5);
  world.dice.always(20, 15);
  return world;
}

export async function addFoe(world: World, name: string, at: Loose, spec: Loose = {}): Promise<void> {
  await world.createActor(
    { name, type: "npc", hp: 40, weapons: [SWORD], ...spec },
    { token: { _id: idOf(name.toLowerCase()), ...at } },
  );
  await world.idle();
}

export async function plunge(
  world: World,
  options: Loose = {},
  client: Client = world.player,
): Promise<Loose> {
  const tokens = { attacker: token(client, "rogue"), target: token(client, "ogre") };
  const message = await api(client).plunge({ ...tokens, item: "Sword", ...options });
  await world.idle();
  return message;
}

/** The system's own cards. */
export function attackCards(client: Client): AttackCard[] {
  return client.game.messages.contents.flatMap((message: Loose) => driverOf(client).readCard(message) ?? []);
}

/** Column, row and elevation. */
export function spot(client: Client, id = "rogue"): number[] {
  const { x, y, elevation } = token(client, id)._source;
  return [x / 100, y / 100, elevation];
}

export function opportunities(client: Client): string[] {
  return [...lastCard(client, "plunge").querySelectorAll("[data-part=opportunities] li")].map(textOf);
}

export function verdict(client: Client): string {
  return textOf(lastCard(client, "plunge").querySelector("[data-part=attack] .fd-result"));
}
