import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { openWorld, type OpenOptions } from "../index.js";

const WORLDS = 8;

async function closedWorld(system: OpenOptions["system"]): Promise<WeakRef<object>> {
  const world = await openWorld({ system, players: 0 });
  world.close();
  return new WeakRef(world);
}

it.each(["pf1", "D35E", "generic"] as const)(
  "frees closed %s worlds, so that a soak can open thousands",
  async (system) => {
    setFlagsFromString("--expose-gc");
    const worlds = [];
    while (worlds.length < WORLDS) worlds.push(await closedWorld(system));
    for (let pass = 0; pass < 5; pass++) {
      await setImmediate();
      runInNewContext("gc()");
    }
    // V8 may hold the latest few.
    expect(worlds.filter((world) => world.deref()).length).toBeLessThan(WORLDS / 2);
  },
);
