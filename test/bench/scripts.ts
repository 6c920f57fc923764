import { existsSync, readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

export const MOST_GZIPPED = 150_000;
export const MOST_SCRIPTS = 4;

export interface Shipped {
  readonly bytes: number;
  /** Gzipped bytes, by file. */
  readonly scripts: Record<string, number>;
  readonly withoutMap: string[];
  readonly required: number;
}

/** Every script that Foundry may load. `rules.js` is for npm alone. */
export function shippedScripts(): Shipped {
  const { esmodules, relationships } = JSON.parse(readFileSync("dist/module.json", "utf8"));
  const built = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter(
    (path) => path.endsWith(".js") && path !== "rules.js",
  );
  const scripts = Object.fromEntries(
    built.map((path) => [path, gzipSync(readFileSync(`dist/${path}`)).length]),
  );
  return {
    scripts,
    bytes: Object.values(scripts).reduce((all, bytes) => all + bytes, 0),
    // The one-line launcher has no source to map.
    withoutMap: built.filter((path) => !esmodules.includes(path) && !existsSync(`dist/${path}.map`)),
    required: relationships?.requires?.length ?? 0,
  };
}
