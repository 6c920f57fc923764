import type { ItemUse } from "../../src/systems/adapter.js";
import type { StandInSystem } from "../host/systems/stand-in.js";
import type { Loose, Source } from "../host/types.js";
import { d35e } from "./d35e.js";

/** What the checks need to know of a real system, beyond its own files. */
export interface KnownSystem extends Omit<StandInSystem, "install"> {
  /** Whether an actor's item is an attack or a spell. */
  isUsable(item: Loose): boolean;
  /** The unsaved items through which the actor would use a compendium's entry: a spell, and its scroll. */
  usesOf(actor: Loose, source: Source): Promise<Loose[]>;
  /** Starts a use, which a watcher then stops. */
  announce(actor: Loose, item: Loose): Promise<unknown>;
  /** What the sheet and the adapter's names left untold. */
  doubts(use: ItemUse): string[];
}

export const KNOWN: Readonly<Record<string, KnownSystem>> = { D35E: d35e };
