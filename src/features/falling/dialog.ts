import { diceText } from "../../cards/index.js";
import { choices } from "../../foundry/choices.js";
import { openDialog, readField, type Values } from "../../foundry/dialog.js";
import { t } from "../../foundry/i18n.js";
import { Refusal } from "../../foundry/problems.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { MANNERS, SURFACES } from "../../rules/index.js";
import { knownScale, readLength, showLength } from "../../scene/index.js";
import { newRow } from "./card/new-row.js";
import { outcomeOf } from "./card/resolve.js";
import { readFallPath } from "./path/fall-path.js";
import { fallRules, type Start } from "./start.js";

function readStart(token: SceneToken, start: Start, values: Values): Start {
  const length = (name: string): number | null =>
    readField(values, name, (text) => readLength(text, knownScale(token.parent)));
  const height = length("height");
  const surface = SURFACES.find((name) => name === values.surface) ?? "hard";
  const depth = surface === "water" ? length("depth") : 0;
  if (height === null) throw new Refusal("Fall.Dialog.NeedsHeight");
  if (depth === null) throw new Refusal("Fall.Dialog.NeedsDepth");
  return {
    ...start,
    height,
    surface,
    depth,
    manner: MANNERS.find((name) => name === values.manner) ?? "fall",
  };
}

/** For what the scene does not say. Null if cancelled. */
export function askAboutFall(token: SceneToken, start: Start): Promise<Start | null> {
  const unit = knownScale(token.parent)?.unit ?? "m";
  const { height, surface, depth } = readFallPath(token, start);
  return openDialog({
    title: t("Fall.Dialog.Title", { name: token.name }),
    template: "dialogs/fall",
    data: {
      height: height > 0 ? showLength(height, unit) : "",
      depth: depth > 0 ? showLength(depth, unit) : "",
      example: t("Fall.Dialog.Example", { length: showLength(9, unit) }),
      manners: choices(MANNERS, start.manner, (name) => t(`Fall.Manner.${name}`)),
      surfaces: choices(SURFACES, surface, (name) => t(`Fall.Surface.${name}`)),
    },
    confirm: { label: t("Fall.Dialog.Confirm"), icon: "fa-solid fa-person-falling" },
    preview(values) {
      const { lethal, nonlethal } = outcomeOf(newRow(token, readStart(token, start, values)), fallRules());
      return t("Fall.Dialog.Preview", { dice: diceText(lethal, nonlethal) });
    },
    read: (values) => readStart(token, start, values),
  });
}
