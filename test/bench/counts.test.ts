/** The benchmark's counts. Its times are held by `npm run bench` alone. */
import { expect, it, onTestFinished } from "vitest";
import { drag, play, token } from "../play/index.js";
import { MOST_GZIPPED, MOST_SCRIPTS, shippedScripts } from "./scripts.js";
import {
  addCrowd,
  bytesForFall,
  countFall,
  countReceiptReads,
  countStartUpReads,
  openWithShortLog,
  storeCards,
  countMove,
  countRedraws,
  fillChat,
  levelGround,
  moveAll,
  swimmingCrowd,
} from "./workloads.js";

const SYSTEMS = ["pf1", "D35E", "generic"] as const;

it.each(SYSTEMS)("writes, sends and reads nothing for a move on level ground, on %s", async (system) => {
  const { world, move } = await levelGround(50, { system });
  onTestFinished(() => world.close());
  expect(await countMove(world, move)).toEqual({ writes: 0, socketMessages: 0, actorReads: 0 });

  // The same counters do see a step off the cliff.
  const fighter = token(world.player, "fighter");
  await fighter.update({ x: 500, y: 1500, elevation: 30 }, { method: "config" });
  await world.idle();
  const counts = await countMove(world, () => drag(fighter, { x: 600, y: 2500 }));
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
});

it.each(SYSTEMS)(
  "posts one message for 50 tokens, and changes each one's points once, on %s",
  async (system) => {
    const world = await play({ system, players: 0 });
    const ids = await addCrowd(world, 50);
    await moveAll(world, ids, 30);
    expect(await countFall(world, ids)).toEqual({ messages: 1, mostUpdates: 1, actors: 50 });
  },
);

it("plays a round of 50 swimmers in two writes", async () => {
  const world = await play({ system: "generic", players: 0 });
  expect(await (await swimmingCrowd(world, 50))()).toBe(2);
});

it("refuses a round of 201 swimmers once, and comes to rest", async () => {
  const world = await play({ system: "generic", players: 0 });
  await swimmingCrowd(world, 201);
  await world.gm.game.combats.contents[0].nextTurn();
  await world.advance(10_000);
  await world.idle();
  expect(world.notifications.map(({ text }) => text)).toEqual([expect.stringContaining("201")]);
  expect(world.gm.game.messages.size).toBe(0);
});

it("draws one card for one click", async () => {
  const world = await play({ system: "generic", players: 0 });
  await fillChat(world, 20);
  expect(await countRedraws(world)).toBe(1);
});

it("writes, draws and starts at the same cost after 2,000 cards as after 200", async () => {
  const world = await openWithShortLog();
  onTestFinished(() => world.close());
  const first = await bytesForFall(world);
  await storeCards(world, 200);
  const reads = await countStartUpReads(world);
  await storeCards(world, 1800);
  expect([reads > 0, await countStartUpReads(world)]).toEqual([true, reads]);
  expect(await countReceiptReads(world)).toBe(1);
  expect((await bytesForFall(world)) / first).toBeLessThan(1.2);
  expect(world.errors).toEqual([]);
});

it("ships at most 4 scripts and 150 kB gzipped, with source maps, and requires no module", () => {
  const { bytes, scripts, withoutMap, required } = shippedScripts();
  expect(bytes).toBeLessThanOrEqual(MOST_GZIPPED);
  expect(Object.keys(scripts).length).toBeLessThanOrEqual(MOST_SCRIPTS);
  expect([withoutMap, required]).toEqual([[], 0]);
});
