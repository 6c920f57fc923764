import { asUpkeep } from "../../referee/index.js";
import { followAttempts } from "../falling/index.js";
import { climbCards } from "./card/kind.js";
import { detectClimbs } from "./detect.js";
import { registerSwitch } from "./settings.js";
import { syncAll, watchWalls } from "./state/triggers.js";

export { climb, type ClimbOptions } from "./api.js";
export { climbCards } from "./card/kind.js";
export { isClimbingOn } from "./settings.js";

/** In `init`, after falls and plunges. */
export function registerClimbing(): void {
  registerSwitch(() => asUpkeep(syncAll()));
  followAttempts(climbCards);
  detectClimbs();
  watchWalls();
}
