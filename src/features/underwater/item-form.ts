import * as v from "valibot";
import { choices, type Choice } from "../../foundry/choices.js";
import { openDialog } from "../../foundry/dialog.js";
import { t } from "../../foundry/i18n.js";
import { itemOverrides, itemSchema, MELEE_TYPES, RANGED_KINDS, setItemOverrides } from "./item-overrides.js";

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
