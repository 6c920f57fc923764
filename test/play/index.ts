import { expect, onTestFinished } from "vitest";
import { openWorld, type NodeOptions, type World } from "../host/index.js";

export * from "../host/index.js";
export * from "./canvas.js";
export * from "./cards.js";
export * from "./dialogs.js";
export * from "./interface.js";
export * from "./scenes.js";
export * from "./tokens.js";

/**
 * A world for one test. It closes when the test ends, and fails the test if a client logged an error.
 * A test that expects errors takes them out with `world.errors.splice(0)`.
 */
export async function play(options?: NodeOptions): Promise<World> {
  const world = await openWorld(options);
  onTestFinished(() => {
    world.close();
    expect(world.errors).toEqual([]);
  });
  return world;
}
