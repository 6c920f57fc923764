import type { Size } from "../../../src/measures/index.js";
import type { Client, Loose, Source, WorldOptions } from "../types.js";
import type { Driver } from "./driver.js";

export interface WeaponSpec {
  readonly name: string;
  readonly kind: "melee" | "thrown" | "ranged" | "firearm" | "natural";
  /** Dice only, such as `1d8`. */
  readonly damage: string;
  readonly types: readonly ("bludgeoning" | "piercing" | "slashing")[];
}

export interface SpellSpec {
  readonly name: string;
  readonly level: number;
  readonly fire?: boolean;
  readonly touch?: "melee" | "ranged";
  readonly damage?: string;
}

/** A creature in no system's terms, in feet and pounds. What is left out is that of a plain human. */
export interface ActorSpec {
  readonly name: string;
  readonly type: "character" | "npc";
  /** Both the maximum and the current points. */
  readonly hp: number;
  readonly temp?: number;
  readonly nonlethal?: number;
  readonly strength?: number;
  readonly dexterity?: number;
  /** Null for a creature with no score. */
  readonly constitution?: number | null;
  readonly size?: Size;
  readonly speeds?: Readonly<Partial<Record<"land" | "swim" | "fly" | "climb" | "burrow", number>>>;
  /** The totals that the sheet shows. A skill that is given is trained. */
  readonly skills?: Readonly<Partial<Record<"jump" | "tumble" | "swim" | "climb" | "spellcraft", number>>>;
  readonly reflex?: number;
  readonly baseAttack?: number;
  readonly aquatic?: boolean;
  readonly weight?: number;
  readonly gearWeight?: number;
  readonly weapons?: readonly WeaponSpec[];
  readonly spells?: readonly SpellSpec[];
}

/** What the practice table shows of an actor. */
export interface SheetSummary {
  readonly hp: number;
  readonly maxHp: number;
  readonly temp: number;
  readonly nonlethal: number;
  readonly armorClass: number;
  /** The weapons and spells that `useItem` accepts. */
  readonly usable: readonly Loose[];
}

/** Each folder beside this file exports one, as `system`, from its `index.ts`. */
export interface StandInSystem {
  readonly id: WorldOptions["system"];
  readonly title: string;
  readonly version: string;
  /**
   * The system's script: run once per client, before the module's and before `init`. Several clients share
   * this code, so it reaches Foundry through `client` alone and keeps no state of its own outside it.
   */
  install(client: Client): void;
  /** The world settings that a new world starts with, by `namespace.key`. */
  worldSettings(options: WorldOptions): Source;
  /** An Actor's source: `name`, `type`, `system` and `items`. The host adds ids and the other fields. */
  actorData(spec: ActorSpec): Source;
  /** In place of the driver in the system's folder. */
  readonly driver?: Driver;
  summary(actor: Loose): SheetSummary;
  /** Uses a weapon or a spell as a click on the sheet would, with no dialog. */
  useItem(actor: Loose, item: Loose): Promise<unknown>;
}
