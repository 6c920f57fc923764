import { declareCard } from "../../cards/index.js";
import { MODULE_ID } from "../../foundry/module.js";
import { guarded } from "../../foundry/problems.js";
import { findInWindows } from "../../foundry/windows.js";
import { addDuty, isReferee } from "../../referee/index.js";

/** One id for every tab, so that two GMs who arrive together post one card. */
const CARD_ID = "fdWelcome0000000";

/** For a change made in the settings window, or by another GM. */
function followSettings(): void {
  for (const setting of ["preset", "mode"] as const) {
    const selector = `.${MODULE_ID}[data-card=welcome] [data-fd-action=${setting}]`;
    for (const field of findInWindows<HTMLSelectElement>(selector)) {
      field.value = game.settings.get(MODULE_ID, setting);
    }
  }
}

async function welcomeOnce(): Promise<void> {
  if (!isReferee() || game.settings.get(MODULE_ID, "welcomed")) return;
  await (await import("./welcome-card.js")).welcomeCards.post(CARD_ID, () => ({}));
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
  declareCard("welcome", () => import("./welcome-card.js"));
  addDuty(welcomeOnce);
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, guarded("setup", followSettings));
}
