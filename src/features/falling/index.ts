import { guarded } from "../../foundry/problems.js";
import { addDuty } from "../../referee/index.js";
import { followFalls } from "./airborne.js";
import { fallCards } from "./card.js";
import { registerDetection } from "./detect/index.js";
import { addFallButton } from "./hud.js";
import { registerOffers } from "./offers.js";
import { springTraps } from "./traps.js";
import { watchFallsInProgress } from "./turns.js";

export { mayDeclare } from "./actions.js";
export { fallInProgress, followFalls, isFalling } from "./airborne.js";
export { fallCards, fallKind } from "./card.js";
export { clockFor, movementLeft } from "./combat.js";
export { pauseDetection } from "./detect/switches.js";
export { FallFacts, type Row } from "./facts.js";
export { fall, type FallOptions } from "./fall.js";
export { announceLandings, mayFall, type FallDetail, type PreFallDetail } from "./landed.js";
export { phaseOf, spotFor } from "./phase.js";
export { onSplash } from "./post.js";
export { outcomeOf, withFirstDescent } from "./resolve.js";
export { newRow } from "./row.js";
export { fallRules } from "./start.js";
export { survey } from "./survey.js";
export { isConcealed, type RowView } from "./view.js";

/** In `init`. */
export function registerFalling(): void {
  followFalls("fall", fallCards);
  registerDetection();
  watchFallsInProgress();
  registerOffers();
  Hooks.on("renderTokenHUD", guarded("falling", addFallButton));
  addDuty(async () => {
    for (const id of game.user.isGM ? fallCards.ids() : []) await springTraps(fallCards, id);
  });
}
