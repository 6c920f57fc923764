import { posix } from "node:path";
import { isContext, Script } from "node:vm";
import { moduleRunnerTransform } from "vite";
import * as runner from "vite/module-runner";
import type { ModuleFiles } from "../platform.js";
import { unimplemented } from "../strict.js";
import type { Client, Loose, Source } from "../types.js";
import { withQuickSpreads } from "./spreads.js";

/** A global is slow to reach through `with`. These never change, so each is read once. */
const BUILT_INS =
  "Object, Array, Map, Set, WeakMap, WeakSet, Promise, Symbol, Number, String, Boolean, Math, JSON, Infinity";
const PARAMETERS = [
  runner.ssrImportKey,
  runner.ssrDynamicImportKey,
  runner.ssrExportNameKey,
  runner.ssrImportMetaKey,
];

/** Gives a script's body, as a function whose globals are this window's. */
type Compiled = (client: Client) => (...parameters: unknown[]) => Promise<void>;

const compiled = new Map<string, Promise<Compiled>>();

/**
 * Node would compile an ES module again for each window, which is most of a test's time. Windows can share a plain
 * script, so Vite turns the imports and exports into calls. Each window still has its own variables.
 */
export function compile(text: string, path: string): Promise<Compiled> {
  async function toScript(): Promise<Compiled> {
    const { code } = (await moduleRunnerTransform(withQuickSpreads(text), null, path, text))!;
    const body = `async function (${PARAMETERS.join()}) { "use strict"; {${code}\n}}`;
    const script = new Script(
      `(function () { with (this) return ((${BUILT_INS}) => ${body})(${BUILT_INS}); })`,
      { filename: path },
    );
    const shared = script.runInThisContext();
    return (client) => (isContext(client) ? script.runInContext(client) : shared).call(client);
  }
  if (!compiled.has(text)) compiled.set(text, toScript());
  return compiled.get(text)!;
}

/** Gives `import()` for one window: each file of the module is evaluated once in it. */
export function importerFor(client: Client, files: ModuleFiles): (path: string) => Promise<Source> {
  const modules = new Map<string, Promise<Source>>();

  async function evaluate(path: string, importers: string[]): Promise<Source> {
    const text = await files.read(path.split("?")[0]);
    if (text === undefined) throw new Error(`The module has no script ${path}.`);
    const script = await compile(text, path);
    const beside = (specifier: string): string => posix.join(posix.dirname(path), specifier);
    const exports: Source = Object.create(null);
    await script(client)(
      (specifier: string) => load(beside(specifier), [...importers, path]),
      (specifier: string) => load(beside(specifier)),
      (name: string, get: () => Loose) => Object.defineProperty(exports, name, { enumerable: true, get }),
      Object.create(null),
    );
    return exports;
  }

  async function load(path: string, importers: string[] = []): Promise<Source> {
    if (importers.includes(path)) unimplemented(`a circle of imports (${[...importers, path].join(", ")})`);
    if (!modules.has(path)) modules.set(path, evaluate(path, importers));
    return modules.get(path)!;
  }

  return load;
}
