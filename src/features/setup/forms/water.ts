import { openDialog } from "../../../foundry/dialog.js";
import { t } from "../../../foundry/i18n.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { WATER_SWITCHES } from "../../underwater/index.js";

export async function openWaterForm(): Promise<void> {
  const switches = WATER_SWITCHES.map((name) => ({
    name,
    on: game.settings.get(MODULE_ID, name),
    label: t(`Underwater.Settings.${name}.Name`),
    hint: t(`Underwater.Settings.${name}.Hint`),
  }));

  await openDialog({
    title: t("Setup.Water.Title"),
    template: "dialogs/water",
    data: { switches },
    width: 480,
    confirm: { label: t("Setup.Save"), icon: "fa-solid fa-floppy-disk" },
    async read(values) {
      const flipped = switches.filter(({ name, on }) => name in values !== on);
      for (const { name, on } of flipped) await game.settings.set(MODULE_ID, name, !on);
    },
  });
}
