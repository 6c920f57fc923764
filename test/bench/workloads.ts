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
import { byId } from "../host/data/store.js";
import { click } from "../play/cards.js";
import { api, place, scene, startCombat, token } from "../play/tokens.js";
import { collectGarbage, processorTime, timeOf } from "./timing.js";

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

/** Each card is of a fall of the fighter, who has a receipt for each. They reach the tabs that open afterwards. */
export async function storeCards(world: World, count: number): Promise<void> {
  await moveAll(world, [token(world.gm, "fighter").id], 10);
  await moveAll(world, [token(world.gm, "fighter").id], 0);
  const { store, newId } = world.server;
  const first = store.messages.at(-1)!;
  const { cards } = byId(store.actors, token(world.gm, "fighter").actorId)!.flags[MODULE_ID].receipts;
  for (let made = 1; made < count; made++) {
    const _id = newId();
    store.messages.push({ ...first, _id });
    cards[_id] = [{ ...cards[first._id][0], card: _id }];
  }
}

export async function fillChat(world: World, count: number): Promise<void> {
  await storeCards(world, count);
  await world.reload(world.gm);
}

/** A world with no player, whose tabs draw only the end of the log as they open. */
export function openWithShortLog(options: NodeOptions = {}): Promise<World> {
  const script = ({ ui, game }: Client): void => {
    ui.chat.render = () =>
      Promise.all(game.messages.contents.slice(-20).map((last: Loose) => ui.chat.postOne(last)));
  };
  return openWorld({ system: "generic", players: 0, ...options, script });
}

/** What the module sends for one more fall of the fighter, who has stood up since the last. */
export async function bytesForFall(world: World): Promise<number> {
  const fighter = token(world.gm, "fighter");
  await fighter.actor.toggleStatusEffect("prone", { active: false });
  await world.idle();
  const before = world.writes.length;
  await api(world.gm).fall(fighter, { height: 3 });
  await world.idle();
  return Buffer.byteLength(
    JSON.stringify(world.writes.slice(before).map(({ data, options }) => [data, options])),
  );
}

/** The cards that the GM's tab reads in full as it opens: each such reading turns the card into text. */
export async function countStartUpReads(world: World): Promise<number> {
  const read = new Set<unknown>();
  await restart(world, (client) => {
    const { stringify } = client.JSON;
    client.JSON.stringify = (value: Loose, ...rest: Loose[]) => {
      if (value?.facts && value.revision) read.add(value);
      return stringify(value, ...rest);
    };
  });
  return read.size;
}

/** Reloads the GM's tab. Resolves to the processor time of the module's script, of `init`, and from `ready` to rest. */
export async function restart(world: World, prepare: (client: Client) => void = () => {}): Promise<number> {
  const { platform } = world;
  const { runScript } = platform;
  let spent = 0;
  platform.runScript = async (client, path) => {
    prepare(client);
    collectGarbage();
    spent += await timeOf(() => runScript.call(platform, client, path));
    const callAll = client.Hooks.callAll.bind(client.Hooks);
    client.Hooks.callAll = (hook: string, ...args: unknown[]) => {
      if (hook === "ready") collectGarbage();
      if (hook === "init" || hook === "ready") spent -= processorTime();
      const result = callAll(hook, ...args);
      if (hook === "init") spent += processorTime();
      return result;
    };
  };
  await world.reload(world.gm);
  platform.runScript = runScript;
  return spent + processorTime();
}

/** How many of the fighter's receipts the GM's page looks at to draw the newest card. */
export async function countReceiptReads(world: World): Promise<number> {
  const { receipts } = token(world.gm, "fighter").actor.flags[MODULE_ID];
  const { cards } = receipts;
  const read = new Set<unknown>();
  receipts.cards = new Proxy(cards, {
    get(_, key) {
      if (key in cards) read.add(key);
      return cards[key];
    },
  });
  await world.gm.ui.chat.updateMessage(world.gm.game.messages.contents.at(-1));
  receipts.cards = cards;
  return read.size;
}

/** The messages that the GM's page draws for one click on the newest card. */
export async function countRedraws(world: World): Promise<number> {
  const before = world.renders.length;
  await click(world.gm, "undo");
  return world.renders.slice(before).filter(({ user }) => user === "gm").length;
}

/** Goblins in a combat in the lake, who pass every check. What it returns plays a round, and counts the module's writes. */
export async function swimmingCrowd(world: World, count: number): Promise<() => Promise<number>> {
  const { _id, ...goblin } = token(world.gm, "goblin").toObject();
  const sources = Array.from({ length: count }, (_, index) => ({
    ...goblin,
    name: `${_id} ${index}`,
    x: (12 + (index % 3)) * 100,
    y: (7 + (index % 16)) * 100,
  }));
  const created: Loose[] = await scene(world.gm).createEmbeddedDocuments("Token", sources);
  await world.idle();
  world.dice.always(20, 15);
  const combat = await startCombat(world.gm, ...created.map(({ id }) => id));
  return async () => {
    const before = world.writes.length;
    await combat.nextRound();
    await world.idle();
    return world.writes.slice(before).filter(({ type }) => type !== "Combat").length;
  };
}
