/** The work that the benchmark times, with the counts that the tests also hold. */
import { performance } from "node:perf_hooks";
import {
  drag,
  MODULE_ID,
  openWorld,
  type Client,
  type Loose,
  type NodeOptions,
  type Source,
  type World,
} from "../host/index.js";
import { click } from "../play/cards.js";
import { place, scene, token } from "../play/tokens.js";

/** Twelve-sided plateaus and ponds, 23 to a row, that leave the map's first five rows of squares level. */
export function outlines(count: number): number[][] {
  return Array.from({ length: count }, (_, index) => {
    const [x, y] = [100 + (index % 23) * 170, 650 + Math.floor(index / 23) * 150];
    return Array.from({ length: 12 }, (_, corner) => (corner * Math.PI) / 6).flatMap((angle) => [
      Math.round(x + 70 * Math.cos(angle)),
      Math.round(y + 70 * Math.sin(angle)),
    ]);
  });
}

export async function drawRegions(world: World, count: number): Promise<void> {
  const regions = outlines(count).map((points, index) => ({
    name: `Region ${index}`,
    shapes: [{ type: "polygon", points }],
    behaviors: [
      index % 5
        ? { type: `${MODULE_ID}.ground`, system: { elevation: 20 } }
        : { type: `${MODULE_ID}.water`, system: {} },
    ],
  }));
  await scene(world.gm).createEmbeddedDocuments("Region", regions);
  await world.idle();
}

/** Adds up the time spent in the hook handlers that are registered from `init` on. */
function timeHooks({ Hooks }: Client, spent: { ms: number }): void {
  const on = Hooks.on.bind(Hooks);
  Hooks.on = (hook: string, handler: Loose, options: Source) =>
    on(
      hook,
      (...args: unknown[]) => {
        const start = performance.now();
        const result = handler(...args);
        spent.ms += performance.now() - start;
        return result;
      },
      options,
    );
}

/** Counts the times that the module's own code asks a token for its actor. */
function countActorReads({ TokenDocument }: Client, reads: { count: number }): () => void {
  const { prototype } = TokenDocument;
  Object.defineProperty(prototype, "actor", {
    configurable: true,
    get() {
      if (/scripts\/main-/.test(new Error().stack!)) reads.count++;
      return Reflect.get(Object.getPrototypeOf(prototype), "actor", this);
    },
  });
  return () => delete prototype.actor;
}

export interface MoveCounts {
  /** Other than the move itself. */
  readonly writes: number;
  readonly socketMessages: number;
  readonly actorReads: number;
}

export async function countMove(world: World, move: () => Promise<unknown>): Promise<MoveCounts> {
  const reads = { count: 0 };
  const restores = world.clients.map((client) => countActorReads(client, reads));
  const [writes, messages] = [world.writes.length, world.socketMessages.length];
  await move();
  await world.idle();
  for (const restore of restores) restore();
  return {
    writes: world.writes.length - writes - 1,
    socketMessages: world.socketMessages.length - messages,
    actorReads: reads.count,
  };
}

/** A GM and a player, whose token goes to and fro over five squares of level ground. */
export async function levelGround(
  regions: number,
  options: NodeOptions = {},
): Promise<{ world: World; move(): Promise<number> }> {
  const spent = { ms: 0 };
  const world = await openWorld({
    system: "generic",
    ...options,
    script: (client) => timeHooks(client, spent),
  });
  await drawRegions(world, regions - scene(world.gm).regions.size);
  await place(world.gm, "fighter", { x: 0, y: 100 });
  const fighter = token(world.player, "fighter");
  return {
    world,
    /** Resolves to the milliseconds that both clients spent in the module. */
    async move() {
      spent.ms = 0;
      await drag(fighter, { x: 500 - fighter.x });
      await world.idle();
      return spent.ms;
    },
  };
}

/** Unlinked copies of the goblin, on level ground. */
export async function addCrowd(world: World, count: number): Promise<string[]> {
  const { _id, ...goblin } = token(world.gm, "goblin").toObject();
  const sources = Array.from({ length: count }, (_, index) => ({
    ...goblin,
    name: `${_id} ${index}`,
    x: (index % 40) * 100,
    y: (25 + Math.floor(index / 40)) * 100,
  }));
  const created: Loose[] = await scene(world.gm).createEmbeddedDocuments("Token", sources);
  await world.idle();
  return created.map(({ id }) => id);
}

export async function moveAll(world: World, ids: readonly string[], elevation: number): Promise<void> {
  await scene(world.gm).updateEmbeddedDocuments(
    "Token",
    ids.map((_id) => ({ _id, elevation })),
  );
  await world.idle();
}

/** Lowers them from 30 ft in one gesture. They must be up there. */
export async function countFall(
  world: World,
  ids: readonly string[],
): Promise<{ messages: number; mostUpdates: number; actors: number }> {
  const before = world.writes.length;
  await moveAll(world, ids, 0);
  const writes = world.writes.slice(before);
  const updates = new Map<string | null, number>();
  for (const { type, parentUuid, data } of writes) {
    const { health, attributes } = data[0].system ?? {};
    if (type === "Actor" && (health ?? attributes?.hp))
      updates.set(parentUuid, (updates.get(parentUuid) ?? 0) + 1);
  }
  const messages = writes.filter(({ type }) => type === "ChatMessage").length;
  return { messages, mostUpdates: Math.max(0, ...updates.values()), actors: updates.size };
}

export async function clearChat(world: World): Promise<void> {
  await world.gm.ChatMessage.deleteDocuments([], { deleteAll: true });
  await world.idle();
}

/** Each card is of a fall of the fighter, who has a receipt for each. */
export async function fillChat(world: World, count: number): Promise<void> {
  await moveAll(world, [token(world.gm, "fighter").id], 10);
  await moveAll(world, [token(world.gm, "fighter").id], 0);
  const [first] = world.gm.game.messages.contents;
  const copies = Array.from({ length: count - 1 }, () => ({
    ...first.toObject(),
    _id: world.server.newId(),
  }));
  const { actor } = token(world.gm, "fighter");
  const [receipt] = actor.flags[MODULE_ID].receipts.list;
  await world.gm.ChatMessage.createDocuments(copies, { keepId: true });
  await actor.update({
    [`flags.${MODULE_ID}.receipts.list`]: [receipt, ...copies.map(({ _id }) => ({ ...receipt, card: _id }))],
  });
  await world.idle();
}

/** The messages that the GM's page draws for one click on the newest card. */
export async function countRedraws(world: World): Promise<number> {
  const before = world.renders.length;
  await click(world.gm, "undo");
  return world.renders.slice(before).filter(({ user }) => user === "gm").length;
}
