import { isPlain } from "../host/data/objects.js";
import type { Loose, Source } from "../host/types.js";

/** Can be read, called, built and extended, and does nothing: sheets, layers and the rest of the interface. */
export const inert: Loose = new Proxy(function () {}, {
  get(_, key) {
    if (key === Symbol.toPrimitive) return () => "";
    // D35E rewrites the text of one of Foundry's methods.
    if (key === "toString") return () => "nothing() {}";
    if (key === Symbol.iterator) return [][Symbol.iterator].bind([]);
    if (key === Symbol.hasInstance) return () => false;
    return key === "then" || typeof key === "symbol" ? undefined : inert;
  },
  set: (_, key, value, receiver) =>
    receiver === inert ||
    Reflect.defineProperty(receiver, key, { value, writable: true, enumerable: true, configurable: true }),
  apply: () => inert,
  construct: (target, _, built) => (built === inert ? inert : Reflect.construct(target, [], built)),
});

/** A view of a strict namespace in which what the host lacks is inert. `extra` comes first, by dotted path. */
export function tolerant(namespace: Source, extra: Source = {}, depth = 1, path = ""): Source {
  const views = new WeakMap<object, Source>();
  return new Proxy(namespace, {
    get(target, key) {
      if (typeof key === "symbol") return Reflect.get(target, key);
      if (Object.hasOwn(extra, path + key)) return extra[path + key];
      try {
        const value = target[key];
        if (depth === 1 || !isPlain(value)) return value;
        if (!views.has(value)) views.set(value, tolerant(value, extra, depth - 1, `${path}${key}.`));
        return views.get(value);
      } catch {
        return inert;
      }
    },
  });
}
