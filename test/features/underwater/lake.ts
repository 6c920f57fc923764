import { DEMO_PLACES, demoSquare } from "../../../src/features/setup/welcome/demo-terrain.js";
import { driver as d35e } from "../../host/systems/d35e/driver.js";
import type { AttackCard, Driver, SpellSpec, WeaponSpec } from "../../host/systems/driver.js";
import { driver as pf1 } from "../../host/systems/pf1/driver.js";
import type { ActorSpec } from "../../host/systems/stand-in.js";
import type { Client, Loose, Source } from "../../host/types.js";
import {
  api,
  click,
  drag,
  place,
  play,
  scene,
  select,
  target,
  token,
  type NodeOptions,
} from "../../play/index.js";

export const SYSTEMS = ["pf1", "D35E"] as const;
const DRIVERS: Record<string, Driver> = { pf1, D35E: d35e };

/** A pond in rows that the practice scene leaves free: columns 10 to 19, 20 ft deep, with a shore all round. */
export const POND = "pond000000000000";
export const at = (column: number, elevation = 0, row = 30) => ({ x: column * 100, y: row * 100, elevation });
export const SHORE = at(9);
export const LAKE = { ...demoSquare(DEMO_PLACES.lake.columns[0]), elevation: 0 };

export function pond(system: Source = {}, column = 10, width = 10): Source {
  return {
    name: "Pond",
    shapes: [{ type: "rectangle", x: column * 100, y: 2700, width: width * 100, height: 800 }],
    behaviors: [{ type: "falls-and-depths.water", system: { surface: 0, depth: 20, ...system } }],
  };
}

export type Lake = Awaited<ReturnType<typeof openLake>>;

/** The fighter waits on the pond's shore. The fighter's Swim modifier is +5, and the goblin's 0. Damage dice show 6. */
export async function openLake(options: NodeOptions = {}, water: Source = {}) {
  const world = await play(options);
  await scene(world.gm).createEmbeddedDocuments("Region", [{ _id: POND, ...pond(water) }], { keepId: true });
  await place(world.gm, "fighter", SHORE);
  for (const faces of [6, 8]) world.dice.always(faces, 6);
  const driver = DRIVERS[options.system ?? "pf1"];
  const clientOf = (id: string): Client => (token(world.player, id).isOwner ? world.player : world.gm);
  const itemOf = (id: string, name: string): Loose =>
    token(clientOf(id), id).actor.items.find((item: Loose) => item.name === name && item.type !== "weapon") ??
    token(clientOf(id), id).actor.items.getName(name);

  const lake = {
    world,
    driver,
    itemOf,
    state: (id: string): string | null => api(world.gm).waterState(token(world.gm, id)),
    elevation: (id: string): number => token(world.gm, id)._source.elevation,
    unbalanced: (id: string): number =>
      token(world.gm, id).actor.effects.filter(({ statuses }: Loose) => statuses.has("fdUnbalanced")).length,
    told: (): string[] => world.notifications.splice(0).map(({ text }) => text),

    /** `die` is for a creature that rolls by itself. */
    async move(id: string, to: Source, die?: number): Promise<void> {
      if (die) world.dice.force(20, die);
      drag(token(clientOf(id), id), to);
      await world.idle();
    },
    async roll(die: number, check = "swim", client = world.player): Promise<void> {
      world.dice.force(20, die);
      await click(client, "check", { check });
    },
    /** Puts the fighter in the pond in this state. */
    async swim(state: "swimming" | "floundering" | "sinking", to = at(10)): Promise<void> {
      await lake.move("fighter", to);
      await lake.roll({ swimming: 15, floundering: 2, sinking: 1 }[state]);
    },
    async add(spec: Partial<ActorSpec> & { name: string }, where: Source, owner?: "player"): Promise<string> {
      const id = await world.createActor(
        { type: owner ? "character" : "npc", hp: 30, ...spec },
        { owner, token: where },
      );
      await world.idle();
      return id;
    },
    async give(id: string, data: Loose): Promise<void> {
      await token(world.gm, id).actor.createEmbeddedDocuments("Item", [data].flat());
      await world.idle();
    },
    arm: (id: string, spec: WeaponSpec): Promise<void> => lake.give(id, driver.items.weapon(spec)),
    teach: (id: string, spec: SpellSpec): Promise<void> => lake.give(id, driver.items.spell(spec)),
    /** The system's cards since the log had this many messages. */
    attacksSince: (count: number): AttackCard[] =>
      world.gm.game.messages.contents
        .slice(count)
        .flatMap((message: Loose) => driver.readCard(message) ?? []),
    /** Uses an item from the sheet. Undefined when the system posted no card. */
    async use(id: string, name: string, { at: targets = [] as string[], full = false } = {}) {
      const count = world.gm.game.messages.size;
      select(clientOf(id), id);
      target(clientOf(id), ...targets);
      await driver.use(itemOf(id, name), { full });
      await world.idle();
      return lake.attacksSince(count).at(-1);
    },
  };
  return lake;
}

/** The modifiers that the module added to an attack, by label. */
export function ours(card: AttackCard | undefined, index = 0): Record<string, number> {
  const { modifiers } = card!.attacks[index];
  const added = modifiers.filter(({ label }) =>
    /water|Swim|Unbalanced|eau|Natation|déséquilibr/i.test(label),
  );
  if (new Set(added.map(({ label }) => label)).size < added.length) throw new Error("A modifier is doubled.");
  return Object.fromEntries(added.map(({ label, value }) => [label, value]));
}
