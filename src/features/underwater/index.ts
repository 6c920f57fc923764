import { t } from "../../foundry/i18n.js";
import { guarded, inBackground } from "../../foundry/problems.js";
import { readToken, type TokenInput } from "../../foundry/token-input.js";
import type { SwimState } from "../../rules/index.js";
import { onSplash } from "../falling/index.js";
import { CLOCK_ACTIONS, holdUpAction } from "./api.js";
import { modifiesRolls } from "./attacks/adjust.js";
import { watchUses } from "./attacks/uses.js";
import { registerBadge } from "./breath-badge.js";
import { swimCards } from "./card/kind.js";
import { peerNotices, tellOfPeers, watchPeers } from "./compat.js";
import { addItemButton, addWaterButtons } from "./hud.js";
import { registerSwitches, switchedOff } from "./settings.js";
import { tellOfSplash } from "./state/entry.js";
import { warnOfLongSwim } from "./state/long-swim.js";
import { swimmerOf } from "./state/swimmer.js";
import { catchUp, watchWater } from "./state/triggers.js";

export { toggleUnderwater } from "./hud.js";
export { swimCards } from "./card/kind.js";
export { holdUp, passRounds, swimCheck } from "./api.js";
export { stoppedCards } from "./attacks/stopped-card.js";
export { WATER_SWITCHES } from "./settings.js";
export type { WaterStateDetail } from "./state/triggers.js";

/** Null when the token is dry, or is no creature. */
export function waterState(token: TokenInput): SwimState | null {
  return swimmerOf(readToken(token))?.state ?? null;
}

/** For "Check my setup". */
export function underwaterFindings(): string[] {
  return [
    t(modifiesRolls() ? "Underwater.Setup.InRolls" : "Underwater.Setup.OnCard"),
    ...switchedOff().map((name) => t("Underwater.Setup.Off", { name })),
    ...peerNotices().map(({ text }) => text),
  ];
}

function start(): void {
  watchWater();
  watchUses();
  watchPeers();
  registerBadge();
  Hooks.on("preMoveToken", guarded("underwater", warnOfLongSwim));
  Hooks.on("renderTokenHUD", guarded("underwater", addWaterButtons));
  Hooks.on("getItemSheetHeaderButtons", guarded("underwater", addItemButton));
  inBackground(tellOfPeers());
}

/** In `init`. */
export function registerUnderwater(): void {
  registerSwitches(() => inBackground(catchUp()));
  Object.assign(swimCards.kind.cardActions, CLOCK_ACTIONS);
  swimCards.kind.rowActions.holdUp = holdUpAction;
  onSplash(tellOfSplash);
  Hooks.once("ready", guarded("underwater", start));
}
