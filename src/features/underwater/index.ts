import { t } from "../../foundry/i18n.js";
import { guarded, inBackground } from "../../foundry/problems.js";
import { readToken, type TokenInput } from "../../foundry/token-input.js";
import type { SwimState } from "../../rules/index.js";
import { onSplash } from "../falling/index.js";
import { modifiesRolls } from "./attacks.js";
import { registerBadge } from "./breath-badge.js";
import { addItemButton, addWaterButtons } from "./controls.js";
import { warnOfLongSwim } from "./movement.js";
import { swimCards } from "./card.js";
import { tellOfSplash } from "./entry.js";
import { nextRound } from "./request.js";
import { peerNotices, tellOfPeers, watchPeers } from "./peers.js";
import { registerSwitches, switchedOff } from "./settings.js";
import { swimmerOf } from "./swimmer.js";
import { catchUp, watchWater } from "./triggers.js";
import { watchUses } from "./uses.js";

export { toggleUnderwater } from "./controls.js";
export { swimCards } from "./card.js";
export { swimCheck } from "./request.js";
export { stoppedCards } from "./stopped-card.js";
export { WATER_SWITCHES } from "./settings.js";
export type { WaterStateDetail } from "./triggers.js";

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
  swimCards.kind.cardActions.nextRound = nextRound;
  onSplash(tellOfSplash);
  Hooks.once("ready", guarded("underwater", start));
}
