import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { builtModule } from "../host/node/built-module.js";
import type { ModuleFiles } from "../host/platform.js";

/** What the page needs of the module before it starts a client. */
export interface Installed extends Omit<ModuleFiles, "read"> {
  /** Languages and templates, by path. */
  readonly texts: Record<string, string>;
  /** The scripts that the module loads on demand. */
  readonly chunks: string[];
}

export async function readInstalled(folder: string): Promise<Installed> {
  const { manifest, packs } = await builtModule(folder);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) =>
    path.replaceAll(sep, "/"),
  );
  const texts = paths
    .filter((path) => /\.(json|hbs)$/.test(path))
    .map((path) => [path, readFileSync(join(folder, path), "utf8")]);
  const chunks = paths.filter((path) => /^scripts\/main-.*\.js$/.test(path));
  return { manifest, packs, texts: Object.fromEntries(texts), chunks };
}
