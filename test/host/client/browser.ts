import { seeded } from "../random.js";
import type { Loose } from "../types.js";
import type { Tab } from "./tab.js";

const FRAME_MS = 16;

/** The page's timers run on the world's clock, so that `idle` sees them and a closed tab loses them. */
function installTimers(tab: Tab): void {
  const cancels = new Map<number, () => void>();
  let last = 0;
  const start = (id: number, task: () => void, ms: number, repeats: boolean): number => {
    const run = (): void => {
      if (repeats) start(id, task, ms, true);
      else cancels.delete(id);
      return task();
    };
    cancels.set(id, tab.after(Math.max(Number(ms) || 0, repeats ? 1 : 0), run, repeats));
    return id;
  };
  const clear = (id: number): void => {
    cancels.get(id)?.();
    cancels.delete(id);
  };
  Object.assign(tab.client, {
    setTimeout: (task: Loose, ms: number, ...args: unknown[]) =>
      start(++last, () => task(...args), ms, false),
    setInterval: (task: Loose, ms: number, ...args: unknown[]) =>
      start(++last, () => task(...args), ms, true),
    clearTimeout: clear,
    clearInterval: clear,
  });
  if (!tab.world.platform.virtual) return;
  const now = (): number => tab.world.clock.now();
  const opened = now();
  const sinceOpened = (): number => now() - opened;
  tab.client.requestAnimationFrame = (task) => start(++last, () => task(sinceOpened()), FRAME_MS, false);
  tab.client.cancelAnimationFrame = clear;
  tab.client.Date.now = now;
  Object.defineProperty(tab.client, "performance", { value: { now: sinceOpened } });
  tab.client.Math.random = seeded(tab.options.seed, tab.world.server.newId());
}

function describe(value: Loose): string {
  return String(value?.stack ?? value);
}

function installConsole({ client, world, userId }: Tab): void {
  const user = world.nameOf(userId);
  for (const [level, log] of [
    ["error", world.errors],
    ["warn", world.warnings],
  ] as const) {
    const print = client.console[level].bind(client.console);
    client.console[level] = (...parts: unknown[]) => {
      log.push({ user, text: parts.map(describe).join(" ") });
      print(...parts);
    };
  }
  client.addEventListener("error", ({ error }) => world.errors.push({ user, text: describe(error) }));
  client.addEventListener("unhandledrejection", ({ reason }) =>
    world.errors.push({ user, text: describe(reason) }),
  );
}

/** Foundry's objects belong to the page's own realm. Where the host's do not, `instanceof` accepts both. */
function shareIntrinsics({ client }: Tab): void {
  const ordinary = Function.prototype[Symbol.hasInstance];
  for (const outer of [Object, Array, Function, Error, Promise, Map, Set]) {
    const inner = client[outer.name];
    if (inner.prototype === outer.prototype) continue;
    Object.defineProperty(inner, Symbol.hasInstance, {
      value(this: unknown, value: unknown) {
        return ordinary.call(this, value) || (this === inner && value instanceof outer);
      },
    });
  }
}

export function prepareWindow(tab: Tab): void {
  installTimers(tab);
  installConsole(tab);
  shareIntrinsics(tab);
}
