import * as v from "valibot";
import { hasNewerFormat, isRecord, valueAt } from "./data.js";
import { MODULE_ID } from "./module.js";
import { Refusal } from "./problems.js";

type Fields = Record<string, unknown>;

export interface Flagged {
  readonly name: string;
  readonly flags: object;
}

/** For the schema of a flag that is damaged without its format. */
export const Format = v.pipe(v.number(), v.integer(), v.minValue(1));

/** The part of an update that deletes these keys. v14 deprecates `-=key` for `_del`, which v13 lacks. */
export function removal(keys: readonly string[]): object {
  const deletion = valueAt(globalThis, "_del");
  return Object.fromEntries(keys.map((key) => (deletion ? [key, deletion] : [`-=${key}`, null])));
}

/** Whether this part of an update deletes the key, in either spelling. */
function removes(changes: Fields, key: string): boolean {
  const deletion = valueAt(globalThis, "_del");
  return (
    `-=${key}` in changes || (deletion instanceof Object && changes[key] instanceof deletion.constructor)
  );
}

/** One of our flags that holds an object with a `format`. */
export class VersionedFlag<Value extends object> {
  readonly format: number;
  readonly path: string;

  /** The first of `upgrades` turns format 1 into 2, and so on. Each gets a copy that nothing has checked. */
  constructor(
    private readonly name: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    private readonly newerMessage: string,
    private readonly upgrades: readonly ((old: Fields) => Fields)[] = [],
  ) {
    this.format = upgrades.length + 1;
    this.path = `flags.${MODULE_ID}.${name}`;
  }

  private stored({ flags }: Flagged): unknown {
    return (flags as Record<string, Fields | undefined>)[MODULE_ID]?.[this.name];
  }

  /** Upgraded, but not held to the schema. Null if the flag is missing, and false if a step fails on it. */
  unchecked(holder: Flagged): unknown {
    const stored = this.stored(holder) ?? null;
    if (!isRecord(stored) || !v.is(Format, stored.format) || stored.format >= this.format) return stored;
    try {
      const steps = this.upgrades.slice(stored.format - 1);
      return { ...steps.reduce((old, step) => step(old), structuredClone(stored)), format: this.format };
    } catch {
      return false;
    }
  }

  read(holder: Flagged): Value | "missing" | "damaged" | "newer" {
    const stored = this.unchecked(holder);
    if (stored === null) return "missing";
    if (hasNewerFormat(stored, this.format)) return "newer";
    const { success, output } = v.safeParse(this.schema, stored);
    return success ? output : "damaged";
  }

  readOr<Fallback>(holder: Flagged, fallback: Fallback): Value | Fallback {
    const value = this.read(holder);
    return typeof value === "string" ? fallback : value;
  }

  refuseIfNewer(holder: Flagged): void {
    if (hasNewerFormat(this.stored(holder), this.format))
      throw new Refusal(this.newerMessage, { name: holder.name });
  }

  /** Edits an update so that it leaves this flag as it is. For Ctrl+Z, which takes back flags too (foundryvtt#11265). */
  keepThrough(holder: Flagged, changes: object): void {
    const [flags, stored] = [valueAt(changes, "flags"), this.stored(holder) ?? null];
    if (!isRecord(flags)) return;
    // The write that is taken back may have made the first of our flags.
    if (stored !== null && removes(flags, MODULE_ID)) {
      Reflect.deleteProperty(flags, `-=${MODULE_ID}`);
      flags[MODULE_ID] = removal(Object.keys(valueAt(holder.flags, MODULE_ID) ?? {}));
    }
    const ours = flags[MODULE_ID];
    if (!isRecord(ours) || !(this.name in ours || removes(ours, this.name))) return;
    Reflect.deleteProperty(ours, `-=${this.name}`);
    if (stored === null) Reflect.deleteProperty(ours, this.name);
    else ours[this.name] = structuredClone(stored);
  }

  /** For `holder.update`. Foundry merges it in, so an older flag's other fields go with it, upgraded. */
  update(holder: Flagged, changes: Partial<Value>): Fields {
    this.refuseIfNewer(holder);
    const current = this.unchecked(holder);
    const upgraded = isRecord(current) && current !== this.stored(holder) ? current : {};
    return { [this.path]: { ...upgraded, ...changes, format: this.format } };
  }
}
