import * as v from "valibot";
import { choices, type Choice } from "../../../foundry/choices.js";
import { openDialog } from "../../../foundry/dialog.js";
import { VersionedFlag } from "../../../foundry/flags.js";
import { t } from "../../../foundry/i18n.js";
import type { AttackKind, ItemUse } from "../../../systems/index.js";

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

function options(values: readonly string[], chosen: string | null): Choice[] {
  return choices(["sheet", ...values], chosen ?? "sheet", (value) => t(`Underwater.Item.Options.${value}`));
}

export async function openItemForm(item: Item.Implementation): Promise<void> {
  const { melee, ranged, dryPowder } = itemOverrides(item);
  await openDialog({
    title: t("Underwater.Item.Title", { name: item.name }),
    template: "dialogs/underwater-item",
    data: { melee: options(MELEE_TYPES, melee), ranged: options(RANGED_KINDS, ranged), dryPowder },
    confirm: { label: t("Underwater.Item.Save"), icon: "fa-solid fa-floppy-disk" },
    read: (values) =>
      setItemOverrides(item, v.parse(itemSchema, { ...values, dryPowder: "dryPowder" in values })),
  });
}
