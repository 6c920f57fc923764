import { isUnseen } from "../../../cards/index.js";
import { onActorChange } from "../../../foundry/actor-changes.js";
import { tokenAt } from "../../../foundry/documents.js";
import { guarded, inBackground } from "../../../foundry/problems.js";
import { batched } from "../../../foundry/time.js";
import { asUpkeep } from "../../../referee/index.js";
import { awaitingSight, latestFall, latestFallCard } from "../midair/tracker.js";
import { springTraps } from "./traps.js";

/** The types lack this method. */
interface ChatLog {
  updateMessage(message: ChatMessage): Promise<void>;
}

/** A creature that is seen again shows its fall to players, and opens the trap that it lies in. */
function showRevealed(): void {
  for (const uuid of awaitingSight) {
    const token = tokenAt(uuid);
    if (token && isUnseen(token)) continue;
    awaitingSight.delete(uuid);
    const card = token && latestFallCard(token);
    const message = game.messages.get(card?.id ?? "");
    if (!token || !card || !message) continue;
    if (latestFall(token)?.trap) asUpkeep(springTraps(card.cards, card.id));
    if (message.visible && !game.user.isGM)
      inBackground((ui.chat as unknown as ChatLog).updateMessage(message));
  }
}

/** In `init`. */
export function watchReveals(): void {
  const soon = batched<null>(50, guarded("falling", showRevealed));
  const onChange = (): void => {
    if (awaitingSight.size > 0) soon(null);
  };
  for (const hook of [
    "updateToken",
    "updateCombatant",
    "deleteCombatant",
    "deleteCombat",
    "updateScene",
  ] as const)
    Hooks.on(hook, onChange);
  // A player who is pulled to a scene sees it from then on.
  Hooks.on("canvasReady", onChange);
  onActorChange(onChange);
}
