import { MODULE_ID } from "../../foundry/module.js";
import { presetName } from "../../foundry/settings.js";
import { PRESETS, type ClimbRules } from "../../rules/index.js";

export function isClimbingOn(): boolean {
  return game.settings.get(MODULE_ID, "climbing");
}

export function climbRules(): ClimbRules {
  return PRESETS[presetName()].climbing;
}

export function registerSwitch(onChange: () => void): void {
  game.settings.register(MODULE_ID, "climbing", {
    name: "FALLS.Climb.Setting.Name",
    hint: "FALLS.Climb.Setting.Hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
    onChange,
  });
}
