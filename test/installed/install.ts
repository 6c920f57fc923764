import type { Client, Loose, Source } from "../host/types.js";
import { extendBuiltIns } from "./built-ins.js";
import { addPacks, loosenDocuments } from "./documents.js";
import { inert, tolerant } from "./inert.js";
import { addTooltips, firstDialog, templatesFor } from "./interface.js";
import type { SystemPackage } from "./package.js";

/** The globals of Foundry's older interface. */
const INTERFACE = "Application FormApplication DocumentSheet Sidebar CompendiumDirectory SquareGrid PIXI";
const SETTING_OPTIONS = ["scope", "type", "default", "onChange"];

function pick(data: Source, keys: string[]): Source {
  return Object.fromEntries(Object.entries(data).filter(([key]) => keys.includes(key)));
}

/** Foundry as the system sees it. The module, in the same window, still sees the strict host. */
function viewsFor(client: Client, system: SystemPackage, model: Source): Source {
  const { foundry, game, Hooks, CONFIG, CONST, ui, canvas } = client;
  const settings = tolerant(game.settings, {
    register: (scope: string, key: string, config: Source) =>
      game.settings.register(scope, key, pick(config, SETTING_OPTIONS)),
    registerMenu() {},
  });
  function on(hook: string, ...rest: unknown[]): unknown {
    // The host draws no sheet, bar or field of view for the system to add to.
    return /^(render(?!Chat(MessageHTML|Log))|get|chatMessage|dropCanvasData|canvas|controlToken|refreshToken)/.test(
      hook,
    )
      ? 0
      : Hooks.on(hook, ...rest);
  }
  return {
    foundry: tolerant(foundry, { "applications.handlebars": templatesFor(client, system) }, 4),
    game: tolerant(game, { settings, model, system: { ...system.manifest, ...game.system } }),
    Hooks: tolerant(Hooks, { on }),
    CONFIG: tolerant(CONFIG),
    CONST: tolerant(CONST),
    ui: tolerant(ui),
    canvas: tolerant(canvas, {}, 2),
  };
}

/** Runs the system's own script in one client, before `init`. */
export function install(client: Client, system: SystemPackage, model: Source): void {
  // The host's documents hold arrays and sets of Node's realm.
  for (const realm of [client, globalThis]) extendBuiltIns(realm);
  for (const name of INTERFACE.split(" ")) client[name] ??= inert;
  client.Dialog = firstDialog(client);
  client.CONFIG.Item.compendiumIndexFields = [];
  client.CONFIG.Combat.initiative = {};
  client.CONFIG.Dice.rollModes = Object.fromEntries(
    Object.values(client.CONST.DICE_ROLL_MODES).map((mode) => [mode, mode]),
  );
  addTooltips(client);
  loosenDocuments(client, model);
  addPacks(client, system);

  const english = system.manifest.languages.find(({ lang }: Source) => lang === "en");
  client.Hooks.once("i18nInit", () =>
    Object.assign(client.game.i18n.translations, JSON.parse(system.read(english.path)!)),
  );
  const views = viewsFor(client, system, model);
  system.script.runInContext(client)(
    new Proxy(views, { get: (_, name: Loose) => views[name] ?? client[name] }),
  );
}
