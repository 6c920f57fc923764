import { publishApi } from "./api.js";
import { registerCards } from "./cards/index.js";
import { climbCards, registerClimbing } from "./features/climbing/index.js";
import { fallCards, registerFalling } from "./features/falling/index.js";
import { leapCards, registerLeaping } from "./features/leaping/index.js";
import { registerLinks } from "./features/links/index.js";
import { objectCards } from "./features/objects/index.js";
import { plungeCards, registerPlunge } from "./features/plunge/index.js";
import { registerSetup, welcomeCards } from "./features/setup/index.js";
import { registerSight } from "./features/sight/index.js";
import { registerUnderwater, stoppedCards, swimCards } from "./features/underwater/index.js";
import { registerOwnAction } from "./foundry/movement.js";
import { guarded } from "./foundry/problems.js";
import { registerSettings } from "./foundry/settings.js";
import { startReferee } from "./referee/index.js";
import { registerTerrain } from "./scene/index.js";
import { prepareSystems, registerSystems } from "./systems/index.js";

prepareSystems();

Hooks.once("init", () => {
  registerSettings();
  registerSystems();
  guarded("terrain", registerTerrain)();
  guarded("cards", registerOwnAction)();
  guarded(
    "cards",
    registerCards,
  )([fallCards, objectCards, plungeCards, climbCards, leapCards, swimCards, stoppedCards, welcomeCards]);
  guarded("falling", registerFalling)();
  guarded("plunge", registerPlunge)();
  guarded("leaping", registerLeaping)();
  guarded("climbing", registerClimbing)();
  guarded("links", registerLinks)();
  guarded("underwater", registerUnderwater)();
  guarded("sight", registerSight)();
  registerSetup();
  publishApi();
});

Hooks.once("ready", startReferee);
