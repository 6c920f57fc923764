import { readDC } from "../../cards/index.js";
import { choices } from "../../foundry/choices.js";
import { openDialog, readField, type Values } from "../../foundry/dialog.js";
import { t } from "../../foundry/i18n.js";
import { Refusal } from "../../foundry/problems.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { CLIMB_SURFACES } from "../../rules/index.js";
import { readLength, scaleOf, showLength } from "../../scene/index.js";
import { checksFor } from "./card/new-card.js";
import { stepText } from "./card/view.js";
import { lengthOf, sight, type Asked } from "./route.js";
import { gripOf } from "./state/hold.js";

function readAsked(token: SceneToken, values: Values): { height: number; dc: number; down: boolean } {
  const height = readField(values, "height", (text) => readLength(text, scaleOf(token.parent)));
  const dc = readField(values, "dc", readDC);
  if (!height) throw new Refusal("Climb.Dialog.NeedsHeight");
  if (dc === null) throw new Refusal("Climb.Dialog.NeedsDC");
  return { height, dc, down: values.way === "down" };
}

/** For what the scene does not say. Null if cancelled. */
export function askAboutClimb(token: SceneToken, asked: Asked): Promise<Asked | null> {
  const { unit } = scaleOf(token.parent);
  const held = gripOf(token);
  const { down, way } = sight(token, held, asked);
  const height = asked.height ?? (way && lengthOf(token, way));
  return openDialog({
    title: t("Climb.Dialog.Title", { name: token.name }),
    template: "dialogs/climb",
    data: {
      height: height ? showLength(height, unit) : "",
      example: t("Fall.Dialog.Example", { length: showLength(9, unit) }),
      dc: String(asked.dc ?? way?.grip?.dc ?? held?.dc ?? ""),
      usual: CLIMB_SURFACES.map(({ id, dc }) => t(`Fall.Wall.${id}`, { dc })).join(", "),
      ways: choices(["up", "down"], down ? "down" : "up", (name) => t(`Climb.Way.${name}`)),
    },
    confirm: { label: t("Climb.Dialog.Confirm"), icon: "fa-solid fa-mountain" },
    preview(values) {
      const { height: metres, dc } = readAsked(token, values);
      return checksFor(token, metres, dc).steps.map((step) => stepText(step, unit));
    },
    read(values) {
      const answer = readAsked(token, values);
      // A climb that is too long is refused here, where it can be typed again.
      checksFor(token, answer.height, answer.dc);
      return answer;
    },
  });
}
