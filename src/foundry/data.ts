/** Readers for data whose shape belongs to someone else: a system, another module, a newer Foundry. */

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** A path may lead through a class, to its statics or its prototype. */
export function valueAt(root: unknown, path: string): unknown {
  let value = root;
  for (const key of path.split(".")) {
    if (!isRecord(value) && typeof value !== "function") return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

export function numberAt(root: unknown, path: string): number | null {
  const value = valueAt(root, path);
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}

export function textAt(root: unknown, path: string): string | null {
  const value = valueAt(root, path);
  return typeof value === "string" ? value : null;
}

/** The members of an array, a Set or a Collection; empty for anything else. */
export function listAt(root: unknown, path: string): unknown[] {
  const value = valueAt(root, path);
  return isRecord(value) && Symbol.iterator in value ? [...(value as Iterable<unknown>)] : [];
}

/** Whether a later release wrote this stored value, which must then be left as it is. */
export function hasNewerFormat(stored: unknown, known: number): boolean {
  return (numberAt(stored, "format") ?? known) > known;
}
