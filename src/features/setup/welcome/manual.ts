import { openDialog, type ExtraButton } from "../../../foundry/dialog.js";
import { t } from "../../../foundry/i18n.js";
import { createDemoScene } from "./demo-scene.js";
import { fillHotbar } from "./hotbar.js";

const TOPICS = [
  "Falls",
  "Card",
  "NotAFall",
  "Terrain",
  "Climbing",
  "Rounds",
  "Water",
  "Objects",
  "Creatures",
  "Trouble",
];

function button(action: string, label: string, icon: string, work: () => Promise<void>): ExtraButton<never> {
  return { action, label, icon, run: () => work().then(() => undefined) };
}

/** It repeats the welcome card's buttons, for players and for when that card is long gone. */
export async function openManual(): Promise<void> {
  const topics = TOPICS.map((topic) => ({
    title: t(`Manual.${topic}.Title`),
    paragraphs: t(`Manual.${topic}.Text`).split("\n"),
  }));
  const hotbar = button("hotbar", t("Setup.Hotbar.Button"), "fa-solid fa-grip", fillHotbar);
  const demo = button("demo", t("Setup.Demo.Button"), "fa-solid fa-map", createDemoScene);
  await openDialog({
    title: t("Manual.Title"),
    template: "dialogs/manual",
    data: { topics },
    width: 640,
    buttons: game.user.isGM ? [hotbar, demo] : [hotbar],
  });
}
