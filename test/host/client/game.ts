import { Collection } from "../data/collection.js";
import { deepClone } from "../data/objects.js";
import { schemaOf, WORLD_TYPES } from "../data/schema.js";
import { syncCollection } from "../documents/sync.js";
import { lacking, strict } from "../strict.js";
import type { Loose, Source } from "../types.js";
import { createCollections, createPacks } from "./collections.js";
import { createI18n } from "./i18n.js";
import { createKeyboard } from "./keyboard.js";
import { createSettings } from "./settings.js";
import { createSocket } from "./socket.js";
import type { Tab } from "./tab.js";

const BUILDS = { 13: 351, 14: 360 };

/** kb:module-sub-types */
function otherModule(id: string, behaviors: readonly string[]): Source {
  const RegionBehavior = Object.fromEntries(behaviors.map((name) => [name, {}]));
  return { id, title: id, active: true, documentTypes: { RegionBehavior } };
}

/** `game` as it is during `init`. It has no user and no document until `setup` (#8510). */
export function createGame(tab: Tab): Source {
  const { client, options, world, userId } = tab;
  const { manifest } = world.platform;
  const { id, title, version } = world.system;
  const build = BUILDS[options.foundry];
  const modules = [
    { ...deepClone(manifest), active: world.moduleActive },
    ...Object.entries(world.asked.modules ?? {}).map((entry) => otherModule(...entry)),
  ];
  const game: Source = {
    ...{ userId, ready: false, paused: false, view: "game", version: `${options.foundry}.${build}` },
    release: { generation: options.foundry, build, version: `${options.foundry}.${build}` },
    world: { id: "practice", title: "Practice" },
    system: { id, title, version },
    modules: new Collection(modules.map((module) => [module.id, module])),
    collections: createCollections(client),
    packs: createPacks(tab),
    settings: createSettings(tab),
    i18n: createI18n(tab),
    socket: createSocket(tab),
    ...createKeyboard(tab),
    clipboard: strict("game.clipboard", {
      copyPlainText: async (text: string) => void (tab.clipboard = text),
    }),
    time: strict("game.time", {
      worldTime: 0,
      // It starts again at each launch of the world, as turn-timer modules that store it have found.
      get serverTime(): number {
        return world.clock.now() - world.launchedAt;
      },
    }),
    get user(): Loose {
      return this.users?.get(userId) ?? null;
    },
    get combat(): Loose {
      return this.combats?.viewed ?? null;
    },
  };
  return lacking(
    "game",
    game,
    "tooltip audio video tours folders tables playlists cards journal togglePause",
  );
}

export function loadDocuments({ client, store }: Tab): void {
  const { game } = client;
  for (const type of WORLD_TYPES) {
    const { collection: name } = schemaOf(type);
    const collection = game.collections.get(type);
    if (type !== "Setting") game[name] = collection;
    syncCollection(client, type, collection, store[name], null);
  }
  for (const collection of game.collections) for (const document of collection) document.prepareData();
}
