import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Script } from "node:vm";
import { build, type Rolldown } from "vite";
import { readPack } from "../host/node/built-module.js";
import type { Source } from "../host/types.js";

/** A game system as it lies on disk. Nothing is written to its folder. */
export interface SystemPackage {
  readonly manifest: Source;
  /** By a path under its folder. */
  read(path: string): string | undefined;
  /** Gives a function of the globals that the system sees. */
  readonly script: Script;
  /** The documents of one of the manifest's compendiums, read at the first call. */
  sources(pack: Source): Source[];
}

/** A window reaches its globals slowly, and the system gets its own view of Foundry's. */
const GLOBALS =
  "Object, Array, Map, Set, Promise, Number, String, Math, JSON, foundry, game, CONFIG, CONST, Hooks, ui, canvas";

/** A fork under another id keeps the name of its script. */
export function systemIdOf(folder: string, known: readonly string[]): string {
  const file = join(folder, "system.json");
  if (!existsSync(file)) throw new Error(`There is no system.json in ${folder}.`);
  const { id, esmodules = [] } = JSON.parse(readFileSync(file, "utf8"));
  const found = known.find((name) => name === id || esmodules.includes(`${name}.js`));
  if (!found) throw new Error(`The system "${id}" cannot be run yet, only ${known.join(" and ")}.`);
  return found;
}

async function bundle(files: string[], renamed: (text: string) => string): Promise<Script> {
  const parts: string[] = [];
  for (const entry of files) {
    const [{ output }] = (await build({
      configFile: false,
      logLevel: "silent",
      publicDir: false,
      build: {
        write: false,
        minify: false,
        lib: { entry, formats: ["iife"], name: "system" },
        rolldownOptions: { treeshake: false, output: { keepNames: true } },
      },
    })) as Rolldown.RolldownOutput[];
    parts.push(renamed(output[0].code));
  }
  return new Script(`"use strict"; (({ ${GLOBALS} }) => { ${parts.join(";\n")}\n})`, {
    filename: "system.js",
  });
}

export async function readSystem(folder: string, id: string): Promise<SystemPackage> {
  const stored = readFileSync(join(folder, "system.json"), "utf8");
  const ownId = JSON.parse(stored).id;
  const renamed = (text: string): string => text.replaceAll(ownId, id);
  const manifest = JSON.parse(renamed(stored));
  const read = (path: string): string | undefined =>
    existsSync(join(folder, path)) ? renamed(readFileSync(join(folder, path), "utf8")) : undefined;

  /** A release has databases. A checkout has, under `source`, the JSON files that they are made from. */
  function unpacked({ path }: Source): Source[] {
    const source = join("source", basename(path));
    if (!existsSync(join(folder, source))) throw new Error(`The compendium ${path} is not in ${folder}.`);
    return readdirSync(join(folder, source))
      .filter((name) => /^[^._].*\.json$/.test(name))
      .map((name) => JSON.parse(read(join(source, name))!))
      .map(({ _embedded, ...document }) => ({ ...document, ..._embedded }));
  }

  manifest.packs = (manifest.packs ?? []).filter(({ type }: Source) => type === "Actor" || type === "Item");
  const packs = new Map<string, Source[]>();
  for (const { name, path } of manifest.packs)
    if (existsSync(join(folder, path, "CURRENT"))) packs.set(name, await readPack(join(folder, path)));
  function sources(pack: Source): Source[] {
    if (!packs.has(pack.name)) packs.set(pack.name, unpacked(pack));
    // Folders are stored among the documents.
    return packs.get(pack.name)!.filter(({ system }) => system);
  }

  const scripts = manifest.esmodules.map((path: string) => join(folder, path));
  return { manifest, read, sources, script: await bundle(scripts, renamed) };
}
