import { buildTerrain, type Area, type Point } from "../../src/terrain/index.js";
import { idOf, openWorld, type World } from "../host/index.js";
import { seeded } from "../host/random.js";
import { EMPTY, ground } from "../terrain/drawing.js";
import { clearSelectorCaches, liveBytes } from "./heap.js";
import { MOST_GZIPPED, MOST_SCRIPTS, shippedScripts } from "./scripts.js";
import { collectGarbage, median, medians, timeOf } from "./timing.js";
import {
  addCrowd,
  bytesForFall,
  clearChat,
  countFall,
  countMove,
  countRedraws,
  fillChat,
  levelGround,
  moveAll,
  openWithShortLog,
  outlines,
  restart,
  storeCards,
  swimmingCrowd,
} from "./workloads.js";

export interface Result {
  readonly measured: string;
  readonly met: boolean;
}

/** A closed page that logged an error was not doing the work that was timed. */
function close(...worlds: World[]): void {
  for (const world of worlds) {
    world.close();
    if (world.errors.length > 0) throw new Error(world.errors[0].text);
  }
}

async function move(): Promise<Result> {
  const [few, many] = [await levelGround(50), await levelGround(500)];
  const [at50, at500] = await medians(400, few.move, many.move);
  const { writes, socketMessages, actorReads } = await countMove(many.world, many.move);
  close(few.world, many.world);
  return {
    measured: `${writes} writes, ${socketMessages} messages, ${actorReads} reads; ${at50.toFixed(2)} ms at 50 regions, ${at500.toFixed(2)} ms at 500`,
    met: writes + socketMessages + actorReads === 0,
  };
}

function polygon(points: number[]): Area {
  const [xs, ys] = [0, 1].map((axis) => points.filter((_, index) => index % 2 === axis));
  return {
    bounds: { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) },
    contains({ x, y }) {
      let inside = false;
      for (let i = 0, j = xs.length - 1; i < xs.length; j = i++) {
        if (ys[i] > y !== ys[j] > y && x < ((xs[j] - xs[i]) * (y - ys[i])) / (ys[j] - ys[i]) + xs[i])
          inside = !inside;
      }
      return inside;
    },
  };
}

async function floor(): Promise<Result> {
  const grounds = outlines(500).map((points, index) => ground(String(index), polygon(points), 1 + index));
  const terrain = buildTerrain({ ...EMPTY, grounds });
  const random = seeded(1, "points");
  const points = Array.from({ length: 5000 }, () => ({ x: random() * 4000, y: random() * 4000 }));
  const indexed = (point: Point): number => terrain.floorUnder([point], 1000)!.elevation;
  const everyRegion = (point: Point): number =>
    grounds.reduce((top, { area, elevation }) => (area.contains(point) ? Math.max(top, elevation) : top), 0);
  if (points.some((point) => indexed(point) !== everyRegion(point)))
    throw new Error("The two methods disagree.");
  const [fast, slow] = await medians(
    15,
    ...[indexed, everyRegion].map((find) => () => timeOf(() => points.map(find))),
  );
  const each = (ms: number): string => `${((ms * 1000) / points.length).toFixed(1)} µs`;
  return {
    measured: `${(slow / fast).toFixed(0)} times faster (${each(fast)} against ${each(slow)})`,
    met: slow >= 10 * fast,
  };
}

async function crowd(): Promise<Result> {
  const world = await openWorld({ system: "generic" });
  const ids = await addCrowd(world, 50);
  let counts = { messages: 0, mostUpdates: 0, actors: 0 };
  const perToken = (size: number) => async (): Promise<number> => {
    const some = ids.slice(0, size);
    await clearChat(world);
    await moveAll(world, some, 30);
    return (await timeOf(async () => (counts = await countFall(world, some)))) / size;
  };
  const [of5, of50] = await medians(15, perToken(5), perToken(50));
  close(world);
  const { messages, mostUpdates, actors } = counts;
  return {
    measured: `${messages} message, ${mostUpdates} update for each of ${actors} actors; ${of50.toFixed(1)} ms a token, against ${of5.toFixed(1)} ms with 5`,
    met: messages === 1 && mostUpdates === 1 && actors === 50 && of50 <= of5,
  };
}

async function swimmers(): Promise<Result> {
  const worlds = [await openWorld({ system: "generic" }), await openWorld({ system: "generic" })];
  const rounds = [await swimmingCrowd(worlds[0], 5), await swimmingCrowd(worlds[1], 50)];
  let writes = 0;
  const [of5, of50] = await medians(
    15,
    ...rounds.map((round, index) => async () => {
      // The card of the round before stays, as it does at a table.
      const older = worlds[index].gm.game.messages.contents.slice(0, -1).map(({ id }: { id: string }) => id);
      await worlds[index].gm.ChatMessage.deleteDocuments(older);
      await worlds[index].idle();
      return timeOf(async () => (writes = await round()));
    }),
  );
  close(...worlds);
  return {
    measured: `${writes} writes; ${(of50 / of5).toFixed(1)} times (${of50.toFixed(0)} ms against ${of5.toFixed(0)} ms)`,
    met: writes <= 3 && of50 <= 10 * of5,
  };
}

async function chat(): Promise<Result> {
  const [short, long] = [
    await openWorld({ system: "generic", players: 0 }),
    await openWorld({ system: "generic", players: 0 }),
  ];
  await fillChat(short, 50);
  await fillChat(long, 500);
  // Both trials draw 500 cards, so that each makes as much garbage as the other.
  const draw = (world: World, times: number) => async (): Promise<number> => {
    world.clients.forEach(clearSelectorCaches);
    collectGarbage();
    const total = await timeOf(async () => {
      for (let count = 0; count < times; count++) await world.gm.ui.chat.render();
    });
    return total / times;
  };
  const [of50, of500] = await medians(3, draw(short, 10), draw(long, 1));
  const redraws = await countRedraws(long);
  close(short, long);
  return {
    measured: `${(of500 / of50).toFixed(1)} times (${of500.toFixed(0)} ms against ${of50.toFixed(0)} ms); ${redraws} card redrawn`,
    met: of500 <= 12 * of50 && redraws === 1,
  };
}

async function bytes(): Promise<Result> {
  const [fresh, old] = [await openWithShortLog(), await openWithShortLog()];
  await fillChat(old, 2000);
  const [first, later] = [await bytesForFall(fresh), await bytesForFall(old)];
  close(fresh, old);
  return { measured: `${later} bytes, against ${first} for the first`, met: later <= 1.2 * first };
}

async function start(): Promise<Result> {
  const open = (): Promise<World> => openWithShortLog({ ownRealms: true });
  const worlds = [await open(), await open()];
  await storeCards(worlds[0], 200);
  await storeCards(worlds[1], 20_000);
  const [few, many] = await medians(3, ...worlds.map((world) => () => restart(world)));
  close(...worlds);
  return {
    measured: `${(many / few).toFixed(1)} times (${many.toFixed(0)} ms against ${few.toFixed(0)} ms)`,
    met: many <= 2 * few,
  };
}

async function heapOf(world: World): Promise<number> {
  await clearChat(world);
  const { writes, socketMessages, renders, notifications, dice } = world;
  for (const log of [writes, socketMessages, renders, notifications, dice.rolled]) log.length = 0;
  world.clients.forEach(clearSelectorCaches);
  return liveBytes();
}

/** Less than an empty object, which is the least that a move could leave behind. */
const MOST_BYTES_A_MOVE = 16;

async function memory(): Promise<Result> {
  const { world, move } = await levelGround(50);
  const growth: number[] = [];
  let last = await heapOf(world);
  for (let block = 0; block < 10; block++) {
    for (let count = 0; count < 1000; count++) await move();
    for (let count = 0; count < 100; count++) {
      await moveAll(world, [idOf("goblin")], 10);
      await moveAll(world, [idOf("goblin")], 0);
    }
    if (world.gm.game.messages.size !== 100) throw new Error("Some falls made no card.");
    const now = await heapOf(world);
    growth.push((now - last) / 1000);
    last = now;
  }
  close(world);
  const bytes = median(growth);
  return { measured: `${bytes.toFixed(1)} bytes a move`, met: bytes < MOST_BYTES_A_MOVE };
}

async function script(): Promise<Result> {
  const { bytes, scripts, withoutMap, required } = shippedScripts();
  const parts = Object.entries(scripts).map(([path, size]) => `${path} ${(size / 1000).toFixed(1)}`);
  return {
    measured: `${(bytes / 1000).toFixed(1)} kB (${parts.join(", ")}); ${withoutMap.length} without a source map; ${required} required modules`,
    met: bytes <= MOST_GZIPPED && parts.length <= MOST_SCRIPTS && withoutMap.length + required === 0,
  };
}

export const GOALS: Record<string, [work: string, goal: string, measure: () => Promise<Result>]> = {
  move: ["A move on level ground", "no write, no socket message, no read of the actor", move],
  floor: [
    "The floor under a token, 500 regions",
    "10 times faster than a polygon test of every region",
    floor,
  ],
  crowd: [
    "50 tokens fall together",
    "one message, one update of points per actor, no dearer per token than 5",
    crowd,
  ],
  swimmers: ["A round in which 50 swimmers pass", "at most 3 writes, and 10 times the time of 5", swimmers],
  chat: ["Chat log of 500 cards", "at most 12 times the time of 50; one click redraws one card", chat],
  bytes: ["One fall, after 2,000 cards on that actor", "within 20% of the first fall's bytes", bytes],
  start: ["The module's share of start-up, 20,000 old cards", "at most 2 times that with 200", start],
  memory: [
    "10,000 moves and 1,000 falls",
    `no memory kept per move (under ${MOST_BYTES_A_MOVE} bytes)`,
    memory,
  ],
  script: ["Shipped script", "at most 4 scripts and 150 kB gzipped, source maps, no required module", script],
};
