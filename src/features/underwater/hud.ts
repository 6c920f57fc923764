import { t } from "../../foundry/i18n.js";
import { inBackground, Refusal } from "../../foundry/problems.js";
import { addHudButton } from "../../foundry/token-hud.js";
import { readTokens, type TokenInput } from "../../foundry/token-input.js";
import { setTokenOptions, tokenOptions } from "../../scene/index.js";
import { adapter } from "../../systems/index.js";
import { swimCheck } from "./api.js";
import { openItemForm } from "./attacks/weapon-form.js";
import { waterAround } from "./state/water.js";

/** Switches them all on, unless they all are already. Left out, the tokens are those selected. */
export async function toggleUnderwater(input?: TokenInput | readonly TokenInput[]): Promise<boolean> {
  const tokens = readTokens(input);
  if (!tokens.every(({ isOwner }) => isOwner)) throw new Refusal("Cards.NotYours");
  const underwater = !tokens.every((token) => tokenOptions(token).underwater);
  await Promise.all(tokens.map((token) => setTokenOptions(token, { underwater })));
  return underwater;
}

export function addWaterButtons(hud: foundry.applications.hud.TokenHUD, html: HTMLElement): void {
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
