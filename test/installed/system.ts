import type { NodeOptions } from "../host/index.js";
import type { StandInSystem } from "../host/systems/stand-in.js";
import type { Source } from "../host/types.js";
import { modelOf, withDefaults } from "./documents.js";
import { install } from "./install.js";
import { KNOWN } from "./known.js";
import { readSystem, systemIdOf } from "./package.js";

const folder = process.env.SYSTEM_FOLDER!;
const known = KNOWN[systemIdOf(folder, Object.keys(KNOWN))];

export const files = await readSystem(folder, known.id);
const model = modelOf(files);

const installed: StandInSystem = {
  ...known,
  version: files.manifest.version,
  install: (client) => install(client, files, model),
  actorData(spec) {
    const actor = withDefaults(model, "Actor", known.actorData(spec));
    return { ...actor, items: actor.items.map((item: Source) => withDefaults(model, "Item", item)) };
  },
};

/** Options for `openWorld`, `play` and `tableFor`: the system in the folder, on each version of Foundry. */
export const WORLDS = [
  { installed, ownRealms: true, system: known.id, foundry: 13, profile: "usual" },
  { installed, ownRealms: true, system: known.id, foundry: 14, profile: "contrary" },
] satisfies NodeOptions[];
