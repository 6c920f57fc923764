import { readdirSync, readFileSync } from "node:fs";
import { idOf, MODULE_ID, type Loose, type SavedWorld, type World } from "../host/index.js";

const FOLDER = new URL("worlds/", import.meta.url);

export const RELEASES = readdirSync(FOLDER).map((name) => name.replace(".json", ""));
/** The kinds of card in every world, and those that are in each from 0.2.0 on. */
export const KINDS = ["welcome", "fall", "object", "plunge", "swim", "stopped"];
export const ATTEMPTS = ["climb", "leap"];

export function savedBy(release: string = RELEASES[0]): SavedWorld {
  return JSON.parse(readFileSync(new URL(`${release}.json`, FOLDER), "utf8"));
}

export function flagOf(document: Loose, name: string): Loose {
  return document._source.flags[MODULE_ID]?.[name];
}

/** The oldest of its kind. */
export function cardMessage({ gm }: World, kind: string): Loose {
  return gm.game.messages.find((message: Loose) => flagOf(message, "card")?.kind === kind);
}

/** Writes past every check of the client's, as another release or a damaged database would have. */
async function store(world: World, document: Loose, changes: object): Promise<void> {
  const { documentName: type, parent, id: _id } = document;
  const data = [{ _id, ...changes }];
  world.server.commit({
    action: "update",
    type,
    parentUuid: parent?.uuid ?? null,
    data,
    options: {},
    userId: idOf("gm"),
  });
  await world.idle();
}

export function storeFlag(world: World, document: Loose, name: string, value: unknown): Promise<void> {
  return store(world, document, { flags: { [MODULE_ID]: { [`==${name}`]: value } } });
}
