import * as v from "valibot";
import { VersionedFlag } from "../../foundry/flags.js";
import type { AttackKind, ItemUse } from "../../systems/index.js";

export const MELEE_TYPES = ["piercing", "other"] as const;
export const RANGED_KINDS = ["thrown", "ranged", "firearm", "rangedTouch"] as const;

/** One item may have a melee and a ranged attack, as a dagger does. Null reads the sheet. */
export const itemSchema = v.object({
  melee: v.fallback(v.nullable(v.picklist(MELEE_TYPES)), null),
  ranged: v.fallback(v.nullable(v.picklist(RANGED_KINDS)), null),
  dryPowder: v.fallback(v.boolean(), false),
});

export type ItemOverrides = Readonly<v.InferOutput<typeof itemSchema>>;

const flag = new VersionedFlag("underwater", itemSchema, "Underwater.Newer");

export function itemOverrides(item: Item.Implementation): ItemOverrides {
  return flag.readOr(item, v.parse(itemSchema, {}));
}

export async function setItemOverrides(item: Item.Implementation, overrides: ItemOverrides): Promise<void> {
  await item.update(flag.update(item, overrides));
}

export function isRanged(kind: AttackKind): boolean {
  return (RANGED_KINDS as readonly AttackKind[]).includes(kind);
}

export interface Weapon {
  readonly kind: AttackKind;
  readonly piercing: boolean;
  readonly dryPowder: boolean;
}

export function weaponOf({ item, attack }: ItemUse): Weapon | null {
  if (!attack) return null;
  const { melee, ranged, dryPowder } = itemOverrides(item);
  return {
    kind: (isRanged(attack.kind) ? ranged : null) ?? attack.kind,
    piercing: melee === null ? attack.piercing : melee === "piercing",
    dryPowder,
  };
}
