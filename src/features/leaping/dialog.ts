import { openDialog, readField, type Values } from "../../foundry/dialog.js";
import { t } from "../../foundry/i18n.js";
import { Refusal } from "../../foundry/problems.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { leapChecks } from "../../rules/index.js";
import { readLength, scaleOf, showLength } from "../../scene/index.js";
import { stepText } from "./card/view.js";
import type { Asked } from "./request.js";
import { leapRules } from "./settings.js";

function readAsked(token: SceneToken, values: Values): { distance: number; runUp: number; height: number } {
  const length = (name: string): number | null =>
    readField(values, name, (text) => readLength(text, scaleOf(token.parent)));
  const [distance, height] = [length("distance"), length("height")];
  if (!distance) throw new Refusal("Leap.Dialog.NeedsDistance");
  return { distance, runUp: values.runUp === undefined ? 0 : leapRules().runUp, height: height ?? 0 };
}

/** For a gap that the scene does not show. Null if cancelled. */
export function askAboutLeap(token: SceneToken, { runUp, height }: Asked): Promise<Asked | null> {
  const { unit } = scaleOf(token.parent);
  const preset = { leaping: leapRules() };
  return openDialog({
    title: t("Leap.Dialog.Title", { name: token.name }),
    template: "dialogs/leap",
    data: {
      example: t("Fall.Dialog.Example", { length: showLength(3, unit) }),
      height: height ? showLength(height, unit) : "",
      runUp: leapChecks({ preset, distance: 0, runUp: runUp ?? true }).hasRunUp,
      runUpLabel: t("Leap.Dialog.RunUp", { length: showLength(preset.leaping.runUp, unit) }),
    },
    confirm: { label: t("Leap.Dialog.Confirm"), icon: "fa-solid fa-person-running" },
    preview: (values) =>
      leapChecks({ preset, ...readAsked(token, values) }).steps.map((step) => stepText(step, unit)),
    read: (values) => readAsked(token, values),
  });
}
