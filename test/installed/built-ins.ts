import type { Loose, Source } from "../host/types.js";

/** What Foundry adds to JavaScript's own types (api:primitives), as far as D35E calls it. */
export function extendBuiltIns(realm: Loose): void {
  const add = (target: object, members: Source): void => {
    for (const [name, value] of Object.entries(members))
      Object.defineProperty(target, name, { value, configurable: true, writable: true });
  };
  const asList = (name: string): Loose =>
    function (this: Set<unknown>, ...args: unknown[]) {
      return ([...this] as Loose)[name](...args);
    };
  add(realm.Math, {
    clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max),
  });
  add(realm.Number, {
    isNumeric: (value: Loose) =>
      !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(+value),
  });
  add(realm.RegExp, { escape: (text: string) => text.replace(/[-/\\^$*+?.()|[\]{}]/g, "\\$&") });
  add(realm.String.prototype, {
    titleCase(this: string) {
      return this.toLowerCase().replace(/(^| )\S/g, (start) => start.toUpperCase());
    },
    capitalize(this: string) {
      return this.charAt(0).toUpperCase() + this.slice(1);
    },
  });
  add(realm.Array.prototype, {
    filterJoin(this: unknown[], separator: string) {
      return this.filter(Boolean).join(separator);
    },
  });
  add(realm.Set.prototype, {
    ...Object.fromEntries(["some", "every", "find", "reduce"].map((name) => [name, asList(name)])),
    first(this: Set<unknown>) {
      return [...this][0];
    },
  });
}
