import { GlobalWindow, PropertySymbol, Window } from "happy-dom";
import type { Client, Loose } from "../types.js";
import "./select.js";

const LEVELS = ["debug", "log", "info", "warn", "error"] as const;
const NO_NETWORK = {
  disableJavaScriptFileLoading: true,
  disableCSSFileLoading: true,
  disableIframePageLoading: true,
};
const NODE_ONLY = ["process", "Buffer", "global", "setImmediate", "clearImmediate"];

/**
 * A window in Node's own realm, as Foundry's classes and a module share the page's. V8 then keeps what it has
 * learned of the module's code from one window to the next. A script finds its globals through `with`.
 */
class SharedWindow extends GlobalWindow {
  constructor(options: Loose) {
    super(options);
    const scoped = (...parts: string[]): unknown => {
      const body = parts.pop();
      return new Function(`with (this) return function (${parts.join()}) {${body}\n}`).call(this);
    };
    Object.assign(this, Object.fromEntries(NODE_ONLY.map((name) => [name, undefined])), {
      // The host and the tests replace members of these three, for one tab.
      Date: class extends Date {},
      Math: Object.create(Math),
      JSON: Object.create(JSON),
      Function: new Proxy(Function, { construct: (_, parts) => scoped(...parts) as object }),
    });
  }

  /** `with` already calls a method on its window. */
  [PropertySymbol.bindMethods](): void {}
}

export function openWindow(name: string, ownRealm: boolean): Client {
  const print = (level: (typeof LEVELS)[number]): Loose =>
    process.env.HOST_CONSOLE ? console[level].bind(console, `[${name}]`) : () => {};
  const quiet: Loose = Object.fromEntries(LEVELS.map((level) => [level, print(level)]));
  const window: Loose = new (ownRealm ? Window : SharedWindow)({ console: quiet, settings: NO_NETWORK });
  return Object.assign(window, { name, structuredClone, queueMicrotask, fetch: undefined });
}
