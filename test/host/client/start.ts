import { createCanvas } from "../canvas/canvas.js";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.js";
import { Roll } from "../dice/roll.js";
import { DOCUMENT_CLASSES } from "../documents/index.js";
import { listenForStates } from "../movement/progress.js";
import { createUi } from "../ui/index.js";
import { prepareWindow } from "./browser.js";
import { createConfig, createConstants } from "./config.js";
import { createGame, loadDocuments } from "./game.js";
import { createHooks } from "./hooks.js";
import { createNamespace } from "./namespace.js";
import { receive } from "./receive.js";
import { registerCoreSettings } from "./settings.js";
import { boundTo, type Tab } from "./tab.js";
import { uuidResolvers } from "./uuid.js";

function installGlobals(tab: Tab): void {
  const { client, options } = tab;
  const known = Object.entries(DOCUMENT_CLASSES).filter(
    ([name]) => name !== "Level" || options.foundry >= 14,
  );
  const documents = Object.fromEntries(known.map(([name, base]) => [name, boundTo(client, base)]));
  Object.assign(client, documents, uuidResolvers(client), {
    CONST: createConstants(tab),
    Hooks: createHooks(tab),
    Roll: boundTo(client, Roll),
  });
  client.CONFIG = createConfig(tab, Object.values(documents));
  client.getDocumentClass = (type: string) => client.CONFIG[type].documentClass;
  client.game = createGame(tab);
  client.foundry = createNamespace(tab, documents);
  client.canvas = client.game.canvas = createCanvas(client);
  client.ui = createUi(tab);
  if (options.foundry < 14) return;
  // #13090, Sayshal/Calendaria#698
  Object.assign(client, {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: client.game.i18n.format,
  });
}

/** `init`, `i18nInit`, `setup`, the interface and the canvas, then `ready` (api:hookEvents). */
export async function startClient(tab: Tab): Promise<void> {
  const { client, world } = tab;
  prepareWindow(tab);
  installGlobals(tab);
  const { game, Hooks, ui, canvas } = client;
  world.system.install(client);
  for (const path of world.moduleActive ? world.platform.manifest.esmodules : []) {
    // Unverified: a hosting service may serve the script from another address than the one that chunks name.
    await world.platform.runScript(client, tab.contrary ? `${path}?served` : path);
  }
  world.asked.script?.(client);

  Hooks.callAll("init");
  tab.initialized = true;
  registerCoreSettings(tab);
  await game.i18n._load();
  Hooks.callAll("i18nInit");
  loadDocuments(tab);
  Hooks.callAll("setup");

  // The log is drawn at once, so a template that a package only began to load is not there yet.
  await ui.chat.render();
  await ui.controls.render();
  canvas.draw(game.scenes.active ?? null);
  listenForStates(client);
  tab.listen((packet) => receive(tab, packet));
  game.ready = true;
  Hooks.callAll("ready");
}
