import type { Loose, Source } from "../types.js";

/** True of an object literal from any window. */
export function isPlain(value: Loose): value is Source {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** What survives the network: no undefined, no Infinity, no Set, no identity. */
export function overTheWire<Value>(value: Value): Value {
  return value === undefined ? value : JSON.parse(JSON.stringify(value));
}

/** Instances of classes are kept, not copied (api:deepClone). */
export function deepClone<Value>(value: Value): Value {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return [...value].map(deepClone) as Value;
  if (!isPlain(value)) return value;
  const copy: Source = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as Value;
}

export function getProperty(root: Loose, path: string): Loose {
  if (root && path in root) return root[path];
  return path.split(".").reduce((value, key) => (typeof value === "object" ? value?.[key] : undefined), root);
}

export function hasProperty(root: Loose, path: string): boolean {
  return getProperty(root, path) !== undefined;
}

export function setProperty(root: Source, path: string, value: Loose): boolean {
  const keys = path.split(".");
  const last = keys.pop()!;
  const holder = keys.reduce((object, key) => (object[key] ??= {}), root);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Dotted keys are split at every depth, so a uuid makes a poor key. */
export function expandObject(value: Loose): Loose {
  if (Array.isArray(value)) return [...value].map(expandObject);
  if (!isPlain(value)) return value;
  const expanded: Source = {};
  for (const key of Object.keys(value)) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else expanded[key] = expandObject(value[key]);
  }
  return expanded;
}

export function flattenObject(object: Source): Source {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner])
      : [[key, value]],
  );
  return Object.fromEntries(entries);
}

export function isEmpty(value: Loose): boolean {
  if (value === undefined || value === null) return true;
  return (
    typeof value === "object" &&
    (isPlain(value) ? Object.keys(value).length : (value.size ?? value.length)) === 0
  );
}

export function equals(a: Loose, b: Loose): boolean {
  if (a === b) return true;
  const alike: boolean = (isPlain(a) && isPlain(b)) || (Array.isArray(a) && Array.isArray(b));
  const keys = alike ? Object.keys(a) : [];
  return alike && keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

/** Objects merge and arrays are replaced; `-=key` deletes and `==key` replaces (api:mergeObject, #13090). */
export function mergeObject(original: Source, other: Source = {}, options: Source = {}): Source {
  const {
    insertKeys = true,
    insertValues = true,
    overwrite = true,
    recursive = true,
    performDeletions,
  } = options;
  function merge(target: Source, changes: Source, inserts: boolean): Source {
    for (const key of Object.keys(changes)) {
      const value = changes[key];
      if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
      else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
      else if (!inserts && !(key in target)) continue;
      else if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (!overwrite && key in target) continue;
      else target[key] = isPlain(value) ? merge({}, value, true) : value;
    }
    return target;
  }
  return merge(options.inplace === false ? deepClone(original) : original, expandObject(other), insertKeys);
}

/** The part of `changes` that would change `original`. */
export function diffObject(original: Source, changes: Source): Source {
  const diff: Source = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) diff[key] = null;
    } else if (isPlain(value) && isPlain(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!equals(original[key.replace(/^==/, "")], value)) diff[key] = value;
  }
  return diff;
}

export function deepFreeze<Value>(value: Value): Value {
  if (Array.isArray(value) || isPlain(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
