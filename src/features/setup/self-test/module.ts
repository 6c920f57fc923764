import type { Api } from "../../../api.js";
import { valueAt } from "../../../foundry/data.js";
import { MODULE_ID } from "../../../foundry/module.js";
import type { SkipReason } from "./model.js";

export function api(): Api {
  return valueAt(game.modules.get(MODULE_ID), "api") as Api;
}

export function unlessDetecting(): SkipReason | null {
  const isOff = game.settings.get(MODULE_ID, "mode") === "off" || game.settings.get(MODULE_ID, "paused");
  return isOff ? "detection" : null;
}
