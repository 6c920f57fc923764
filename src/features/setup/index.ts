import { t } from "../../foundry/i18n.js";
import { MODULE_ID } from "../../foundry/module.js";
import { guarded, inBackground, Refusal } from "../../foundry/problems.js";
import { addHudButton } from "../../foundry/token-hud.js";
import { addTokenTool } from "../../foundry/token-tools.js";
import { openCheckup } from "./diagnostics/dialog.js";
import { openCreatureForm } from "./forms/creature.js";
import { openSceneForm } from "./forms/scene.js";
import { openWaterForm } from "./forms/water.js";
import { openSelfTest } from "./self-test/dialog.js";
import { registerWelcome } from "./welcome/card.js";
import { openManual } from "./welcome/manual.js";

export { welcomeCards } from "./welcome/card.js";

async function openViewedScene(): Promise<void> {
  const scene = game.scenes.viewed;
  if (!scene) throw new Refusal("Setup.Scene.None");
  await openSceneForm(scene);
}

/** A settings menu must be an application class. This one only opens a dialog. */
function launcher(open: () => Promise<void>): new () => foundry.applications.api.ApplicationV2 {
  return class extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      inBackground(open());
      return Promise.resolve(this);
    }
  };
}

function registerMenus(): void {
  game.settings.registerMenu(MODULE_ID, "manual", {
    name: "FALLS.Manual.Name",
    label: "FALLS.Manual.Open",
    hint: "FALLS.Manual.Hint",
    icon: "fa-solid fa-book",
    type: launcher(openManual),
    restricted: false,
  });
  game.settings.registerMenu(MODULE_ID, "water", {
    name: "FALLS.Setup.Water.Name",
    label: "FALLS.Setup.Water.Title",
    hint: "FALLS.Setup.Water.Hint",
    icon: "fa-solid fa-person-swimming",
    type: launcher(openWaterForm),
    restricted: true,
  });
  game.settings.registerMenu(MODULE_ID, "checkup", {
    name: "FALLS.Setup.Check.Name",
    label: "FALLS.Setup.Check.Title",
    hint: "FALLS.Setup.Check.Hint",
    icon: "fa-solid fa-stethoscope",
    type: launcher(() => openCheckup()),
    restricted: true,
  });
  game.settings.registerMenu(MODULE_ID, "selfTest", {
    name: "FALLS.SelfTest.Name",
    label: "FALLS.SelfTest.Title",
    hint: "FALLS.SelfTest.Hint",
    icon: "fa-solid fa-vial",
    type: launcher(openSelfTest),
    restricted: true,
  });
}

function addCreatureButton(hud: foundry.applications.hud.TokenHUD, html: HTMLElement): void {
  const token = hud.object.document;
  if (!token.isOwner) return;
  addHudButton(html, {
    action: "creatureForm",
    column: "left",
    icon: "fa-solid fa-weight-hanging",
    label: t("Setup.Creature.Button"),
    onClick: () => openCreatureForm(token),
  });
}

/** In `init`. */
export function registerSetup(): void {
  guarded("setup", registerMenus)();
  guarded("setup", registerWelcome)();
  Hooks.on("renderTokenHUD", guarded("setup", addCreatureButton));
  addTokenTool("setup", () => ({
    name: "fdScene",
    title: "FALLS.Setup.Scene.Button",
    icon: "fa-solid fa-mountain",
    button: true,
    onChange: () => inBackground(openViewedScene()),
  }));
}
