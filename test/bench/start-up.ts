import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { drag, type OpenOptions } from "../host/index.js";
import { builtModule } from "../host/node/built-module.js";
import { nodePlatform } from "../host/node/platform.js";
import { World } from "../host/world.js";
import { token } from "../play/tokens.js";

export const MOST_GZIPPED = 125_000;

export interface StartUp {
  readonly system: string;
  readonly bytes: number;
  /** Gzipped bytes, by file. */
  readonly scripts: Record<string, number>;
  readonly withoutMap: string[];
  readonly required: number;
}

/** Every script that a GM's page and a player's load on opening a world with a lake, a swimmer in it, and no card. */
async function startUpOn(system: NonNullable<OpenOptions["system"]>): Promise<StartUp> {
  const files = await builtModule("dist");
  const earlier = await World.open(nodePlatform(files), { system });
  const shark = token(earlier.gm, "shark");
  await drag(shark, { x: shark.x + 100 });
  await earlier.idle();
  const saved = earlier.dump();
  earlier.close();

  const scripts: Record<string, number> = {};
  const read = async (path: string): Promise<string | undefined> => {
    const text = await files.read(path);
    if (path.endsWith(".js")) scripts[path] = gzipSync(text!).length;
    return text;
  };
  (await World.open(nodePlatform({ ...files, read }, saved.time), { saved })).close();
  return {
    system,
    scripts,
    bytes: Object.values(scripts).reduce((all, bytes) => all + bytes, 0),
    // The one-line launcher and the bundler's own helper have no source to map.
    withoutMap: Object.keys(scripts).filter(
      (path) => !/(falls-and-depths|rolldown-runtime)\.js$/.test(path) && !existsSync(`dist/${path}.map`),
    ),
    required: files.manifest.relationships?.requires?.length ?? 0,
  };
}

export async function largestStartUp(): Promise<StartUp> {
  const all = [await startUpOn("pf1"), await startUpOn("D35E"), await startUpOn("generic")];
  return all.sort((a, b) => b.bytes - a.bytes)[0];
}
