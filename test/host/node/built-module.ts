import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ModuleFiles } from "../platform.js";
import type { Source } from "../types.js";
import { compile } from "./scripts.js";

const modules = new Map<string, Promise<ModuleFiles>>();

/** Opening a pack rewrites its files, so this reads a copy. */
export async function readPack(folder: string): Promise<Source[]> {
  const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
  const scratch = mkdtempSync(join(tmpdir(), "pack-"));
  const [copy, out] = [join(scratch, "copy"), join(scratch, "out")];
  try {
    cpSync(folder, copy, { recursive: true });
    await extractPack(copy, out);
    const withoutKeys = (key: string, value: unknown): unknown => (key === "_key" ? undefined : value);
    return readdirSync(out).map((name) => JSON.parse(readFileSync(join(out, name), "utf8"), withoutKeys));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

async function readModule(folder: string): Promise<ModuleFiles> {
  const texts = new Map<string, string | undefined>();
  async function read(path: string): Promise<string | undefined> {
    const file = join(folder, path);
    if (!texts.has(path)) texts.set(path, existsSync(file) ? readFileSync(file, "utf8") : undefined);
    return texts.get(path);
  }
  const text = await read("module.json");
  if (!text) throw new Error(`There is no built module in ${folder}. Run "npm run build" first.`);
  const manifest = JSON.parse(text);
  const packs: Record<string, Source[]> = {};
  for (const { name, path } of manifest.packs ?? []) packs[name] = await readPack(join(folder, path));
  // Compiling takes real time, during which a world's clock would run ahead.
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (path.endsWith(".js")) await compile((await read(path))!, path);
  }
  return { manifest, packs, read };
}

/** Read once for all worlds. */
export function builtModule(folder: string): Promise<ModuleFiles> {
  if (!modules.has(folder)) modules.set(folder, readModule(folder));
  return modules.get(folder)!;
}
