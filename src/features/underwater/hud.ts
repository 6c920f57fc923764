import { isUnseen, shownName, subjectOf } from "../../cards/index.js";
import { t } from "../../foundry/i18n.js";
import { inBackground, Refusal } from "../../foundry/problems.js";
import { addHudButton } from "../../foundry/token-hud.js";
import { readTokens, type TokenInput } from "../../foundry/token-input.js";
import { isUnbalanced } from "../../rules/index.js";
import { setTokenOptions, tokenOptions } from "../../scene/index.js";
import { adapter, creatureOf } from "../../systems/index.js";
import { holdUp, swimCheck } from "./api.js";
import { openItemForm } from "./attacks/weapon-form.js";
import { recordOf } from "./state/record.js";
import { canHold, placed } from "./state/rescue.js";
import { waterAround } from "./state/water.js";

/** Switches them all on, unless they all are already. Left out, the tokens are those selected. */
export async function toggleUnderwater(input?: TokenInput | readonly TokenInput[]): Promise<boolean> {
  const tokens = readTokens(input);
  if (!tokens.every(({ isOwner }) => isOwner)) throw new Refusal("Cards.NotYours");
  const underwater = !tokens.every((token) => tokenOptions(token).underwater);
  await Promise.all(tokens.map((token) => setTokenOptions(token, { underwater })));
  return underwater;
}

type Hud = foundry.applications.hud.TokenHUD;

/** A player opens only their own tokens' HUD, so it lists those that the token holds up, or could. */
function rescuesFrom(token: TokenDocument): TokenDocument[] {
  if (game.user.isGM) return waterAround(token) ? [token] : [];
  const holder = placed(token);
  return (token.parent?.tokens.contents ?? []).filter((other) => {
    const record = recordOf(other);
    if (!record || (isUnseen(other) && !other.isOwner)) return false;
    if (record.heldUp) return other === token || record.holder === token.uuid;
    const isInTrouble = isUnbalanced(record.state) || creatureOf(other.actor)?.helpless === true;
    return isInTrouble && canHold(holder, placed(other));
  });
}

function addRescueButtons(hud: Hud, html: HTMLElement): void {
  for (const token of rescuesFrom(hud.object.document)) {
    const held = recordOf(token)?.heldUp ?? false;
    addHudButton(html, {
      action: "holdUp",
      column: "right",
      icon: held ? "fa-solid fa-hand" : "fa-solid fa-life-ring",
      label: t(held ? "Underwater.Hud.LetGo" : "Underwater.Hud.HoldUp", {
        name: shownName(subjectOf(token)),
      }),
      onClick: () => holdUp(token, !held).then(() => hud.render()),
    });
  }
}

export function addWaterButtons(hud: Hud, html: HTMLElement): void {
  const token = hud.object.document;
  if (!token.isOwner) return;
  const isSwitched = tokenOptions(token).underwater;
  const isWet = waterAround(token) !== null;
  if (isSwitched || !isWet) {
    addHudButton(html, {
      action: "underwater",
      column: "right",
      icon: isSwitched ? "fa-solid fa-droplet-slash" : "fa-solid fa-water",
      label: t(isSwitched ? "Underwater.Hud.Off" : "Underwater.Hud.On"),
      onClick: () => toggleUnderwater(token).then(() => hud.render()),
    });
  }
  addRescueButtons(hud, html);
  if (!isWet) return;
  addHudButton(html, {
    action: "swimCheck",
    column: "right",
    icon: "fa-solid fa-person-swimming",
    label: t("Underwater.Hud.Check"),
    onClick: () => swimCheck(token),
  });
}

/** Both systems' item sheets are of Foundry's first application framework. */
export function addItemButton({ item }: { readonly item: Item.Implementation }, buttons: object[]): void {
  if (!item.isOwner || !adapter().attacks || !["weapon", "attack"].includes(item.type)) return;
  buttons.unshift({
    label: t("Underwater.Item.Button"),
    class: "fd-underwater",
    icon: "fa-solid fa-water",
    onclick: () => inBackground(openItemForm(item)),
  });
}
