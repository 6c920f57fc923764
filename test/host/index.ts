import { fileURLToPath } from "node:url";
import { builtModule } from "./node/built-module.js";
import { nodePlatform } from "./node/platform.js";
import { compile } from "./node/scripts.js";
import type { OpenOptions } from "./types.js";
import { World } from "./world.js";

export { MODULE_ID, SCENE_ID } from "./content/new-world.js";
export * from "./movement/gestures.js";
export { wallBlocks } from "./movement/walls.js";
export { idOf } from "./random.js";
export type { ActorSpec } from "./systems/stand-in.js";
export type * from "./types.js";
export type { World };

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

export interface NodeOptions extends OpenOptions {
  /** The folder of the built module. */
  readonly dist?: string;
  /** The text of a bundle to run in place of the module's script, to test one layer alone. */
  readonly entry?: string;
  /** Gives each client its own built-in types and cold code, as a fresh page has. It is much slower. */
  readonly ownRealms?: boolean;
}

/** Starts a server and its clients, and resolves when all are ready and at rest. Call `close` afterwards. */
export async function openWorld({
  dist = DIST,
  entry,
  ownRealms,
  ...options
}: NodeOptions = {}): Promise<World> {
  const files = await builtModule(dist);
  if (entry) await compile(entry, "entry.js");
  const read = async (path: string): Promise<string | undefined> =>
    (files.manifest.esmodules.includes(path) && entry) || files.read(path);
  return World.open(nodePlatform({ ...files, read }, options.saved?.time, ownRealms), options);
}
