import { publishApi } from "./api.js";
import { registerCards } from "./cards/index.js";
import { registerFalling } from "./features/falling/index.js";
import { registerLinks } from "./features/links/index.js";
import { registerObjects } from "./features/objects/index.js";
import { registerPlunge } from "./features/plunge/index.js";
import { registerSetup } from "./features/setup/index.js";
import { registerSight } from "./features/sight/index.js";
import { registerUnderwater } from "./features/underwater/index.js";
import { registerOwnAction } from "./foundry/movement.js";
import { guarded, inBackground } from "./foundry/problems.js";
import { registerSettings } from "./foundry/settings.js";
import { startReferee } from "./referee/index.js";
import { registerTerrain } from "./scene/index.js";
import { prepareSystems, registerSystems, systemReady } from "./systems/index.js";

prepareSystems();

Hooks.once("init", () => {
  registerSettings();
  registerSystems();
  guarded("terrain", registerTerrain)();
  guarded("cards", registerOwnAction)();
  guarded("cards", registerCards)();
  guarded("falling", registerFalling)();
  guarded("objects", registerObjects)();
  guarded("plunge", registerPlunge)();
  guarded("links", registerLinks)();
  guarded("underwater", registerUnderwater)();
  guarded("sight", registerSight)();
  registerSetup();
  publishApi();
});

Hooks.once("ready", () => inBackground(systemReady.then(startReferee)));
