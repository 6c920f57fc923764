import { MODULE_ID } from "../../foundry/module.js";
import { Refusal } from "../../foundry/problems.js";
import { presetName } from "../../foundry/settings.js";
import { PRESETS, type LeapRules } from "../../rules/index.js";

export function isLeapingOn(): boolean {
  return game.settings.get(MODULE_ID, "leaping");
}

export function requireLeaping(): void {
  if (!isLeapingOn()) throw new Refusal("Leap.Off");
}

export function leapRules(): LeapRules {
  return PRESETS[presetName()].leaping;
}

export function registerSwitch(): void {
  game.settings.register(MODULE_ID, "leaping", {
    name: "FALLS.Leap.Setting.Name",
    hint: "FALLS.Leap.Setting.Hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
}
