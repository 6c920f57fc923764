import * as v from "valibot";
import { CardRow, defineCard, type Action, type Facts } from "../../../cards/index.js";
import { choices, type Choice } from "../../../foundry/choices.js";
import { language, t } from "../../../foundry/i18n.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { guarded, Refusal } from "../../../foundry/problems.js";
import { MODES } from "../../../foundry/settings.js";
import { findInWindows } from "../../../foundry/windows.js";
import { formatLength } from "../../../measures/index.js";
import { addDuty, isReferee } from "../../../referee/index.js";
import { PRESET_NAMES } from "../../../rules/index.js";
import { usualUnit } from "../forms/scale.js";
import { createDemoScene } from "./demo-scene.js";
import { fillHotbar } from "./hotbar.js";
import { openManual } from "./manual.js";

const FIRST_FALL_METRES = 9;

const CHOICES = {
  preset: { names: PRESET_NAMES, text: "Preset" },
  mode: { names: MODES, text: "Mode" },
} as const;
type Setting = keyof typeof CHOICES;
const SETTINGS = Object.keys(CHOICES) as Setting[];

function mayChangeSettings(): boolean {
  return game.user.can("SETTINGS_MODIFY");
}

function firstStep(): string {
  return t("Setup.Welcome.Try", { height: formatLength(FIRST_FALL_METRES, usualUnit(), language()) });
}

function fieldView(setting: Setting): { setting: Setting; label: string; choices: Choice[] } {
  const { names, text } = CHOICES[setting];
  const current = game.settings.get(MODULE_ID, setting);
  return {
    setting,
    label: t(`Settings.${text}.Name`),
    choices: choices(names, current, (name) => t(`Settings.${text}.Choices.${name}`)),
  };
}

function settingField(setting: Setting): Action<Facts, Facts> {
  return {
    by: "gm",
    click({ text }) {
      if (!mayChangeSettings()) throw new Refusal("Setup.Welcome.NotAllowed");
      return game.settings.set(MODULE_ID, setting, text);
    },
  };
}

/** It holds no facts: its fields show the settings themselves. */
export const welcomeCards = defineCard({
  kind: "welcome",
  facts: v.object({ rows: v.array(CardRow) }),
  upgrades: [() => ({ rows: [] })],
  gmOnly: () => true,
  cardActions: {
    preset: settingField("preset"),
    mode: settingField("mode"),
    demo: { by: "gm", click: () => createDemoScene() },
    hotbar: { by: "gm", click: () => fillHotbar() },
    manual: { by: "gm", click: () => openManual() },
  },
  view: () => ({ firstStep: firstStep(), fields: SETTINGS.map(fieldView), locked: !mayChangeSettings() }),
  summary: () => [t("Setup.Welcome.Title"), firstStep()],
});

/** One id for every tab, so that two GMs who arrive together post one card. */
const CARD_ID = "fdWelcome0000000";

/** For a change made in the settings window, or by another GM. */
function followSettings(): void {
  for (const setting of SETTINGS) {
    const selector = `.${MODULE_ID}[data-card=welcome] [data-fd-action=${setting}]`;
    for (const field of findInWindows<HTMLSelectElement>(selector)) {
      field.value = game.settings.get(MODULE_ID, setting);
    }
  }
}

async function welcomeOnce(): Promise<void> {
  if (!isReferee() || game.settings.get(MODULE_ID, "welcomed")) return;
  await welcomeCards.post(CARD_ID, [], () => ({ rows: [] }));
  if (game.user.can("SETTINGS_MODIFY")) await game.settings.set(MODULE_ID, "welcomed", true);
}

/** In `init`. */
export function registerWelcome(): void {
  game.settings.register(MODULE_ID, "welcomed", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  addDuty(welcomeOnce);
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, guarded("setup", followSettings));
}
