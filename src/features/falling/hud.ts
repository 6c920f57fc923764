import { diceText } from "../../cards/index.js";
import { t } from "../../foundry/i18n.js";
import { isBadInput } from "../../foundry/problems.js";
import { addHudButton } from "../../foundry/token-hud.js";
import { isInScene, type SceneToken } from "../../foundry/token-input.js";
import { exceeds } from "../../measures/index.js";
import { scaleOf, showLength } from "../../scene/index.js";
import { fall } from "./api.js";
import { newRow } from "./card/new-row.js";
import { outcomeOf } from "./card/resolve.js";
import { isFalling } from "./midair/tracker.js";
import { fallRules } from "./start.js";

/** Such as "9 m · 3d6". Null for a token that stands on a floor, or whose height cannot be read. */
function previewOf(token: SceneToken): string | null {
  try {
    const row = newRow(token, { token: token.uuid, cause: "button", manner: "fall" });
    if (!exceeds(row.height, 0)) return null;
    const { lethal, nonlethal } = outcomeOf(row, fallRules());
    return `${showLength(row.height, scaleOf(token.parent).unit)} · ${diceText(lethal, nonlethal)}`;
  } catch (error) {
    // The click says why.
    if (isBadInput(error)) return null;
    throw error;
  }
}

export function addFallButton(hud: foundry.applications.hud.TokenHUD, html: HTMLElement): void {
  const token = hud.object.document;
  if (!isInScene(token) || !token.isOwner || isFalling(token)) return;
  const preview = previewOf(token);
  addHudButton(html, {
    action: "fall",
    column: "right",
    icon: "fa-solid fa-person-falling",
    label: preview === null ? t("Fall.Hud.Ask") : t("Fall.Hud.Preview", { preview }),
    ...(preview !== null && { caption: preview }),
    onClick: () => fall(token),
  });
}
