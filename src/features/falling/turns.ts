import { onActorChange } from "../../foundry/actor-changes.js";
import { isTeleport, OWN_ACTION } from "../../foundry/movement.js";
import { guarded, inBackground } from "../../foundry/problems.js";
import { batched } from "../../foundry/time.js";
import { addDuty, asUpkeep, isReferee } from "../../referee/index.js";
import { onTerrainChange } from "../../scene/index.js";
import { adapter } from "../../systems/index.js";
import { airborneCards, isFalling } from "./airborne.js";
import { carryOn, endFallOf } from "./timeline.js";

function onMove(token: TokenDocument, { passed }: TokenDocument.MovementOperation): void {
  // A descent whose card cannot be written is taken back, and that move must not start it again.
  if (!isFalling(token) || passed.waypoints.some(({ action }) => action === OWN_ACTION)) return;
  const hasTeleported = passed.waypoints.some(({ action }) => isTeleport(action));
  asUpkeep(hasTeleported ? endFallOf(token) : carryOn());
}

/** The copy of an unlinked token in mid-air has the condition, and no card that would ever end it. */
function clearCopy(token: TokenDocument): void {
  const actor = token.actorLink || !isReferee() ? null : token.actor;
  if (actor?.statuses.has("fdFalling") && !isFalling(token))
    inBackground(adapter().setConditions(actor, { fdFalling: false }));
}

/** Whatever may change a fall in mid-air: a turn, a move, its creature, the map, or a new referee. */
export function watchFallsInProgress(): void {
  const soon = batched<null>(10, () => asUpkeep(carryOn()));
  const onEvent = (): void => {
    if (airborneCards().length > 0) soon(null);
  };
  // `combatTurnChange` may not fire on every change of turn, so the documents are watched instead.
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "deleteCombatant",
    "deleteToken",
    "deleteScene",
  ] as const) {
    Hooks.on(hook, onEvent);
  }
  Hooks.on("moveToken", guarded("falling", onMove));
  Hooks.on("createToken", guarded("falling", clearCopy));
  onActorChange(onEvent);
  onTerrainChange(onEvent);
  addDuty(() => carryOn());
}
