import type { Client, Loose, Source } from "../host/types.js";
import { settle } from "./page.js";
import { token } from "./tokens.js";

/** For the `modules` option, as Monk's Active Tiles declares itself in its manifest. */
export const ACTIVE_TILES = { "monks-active-tiles": ["triggerTile"] };

/** Creates a scene from its export, and makes it the active one. It keeps its id, which its uuids name. */
export async function importScene(gm: Client, exported: Source): Promise<Loose> {
  const scene = await gm.Scene.create(exported, { keepId: true });
  await scene.activate();
  await settle(gm);
  return scene;
}

/**
 * Copies a token of the practice scene, with its id and its actor: `addToken(scene, "fighter", { x, y, level })`.
 * On v14 it stands at the base of its level, which is the scene's initial one unless given.
 */
export async function addToken(scene: Loose, id: string, changes: Source = {}): Promise<Loose> {
  const levelId = changes.level ?? scene._source.initialLevel ?? scene.levels?.contents[0].id;
  const level = scene.levels?.get(levelId, { strict: true });
  const standing = level ? { level: level.id, elevation: level.elevation.base } : { elevation: 0 };
  const source = { ...token(scene.client, id).toObject(), ...standing, ...changes };
  const [created] = await scene.createEmbeddedDocuments("Token", [source], { keepId: true });
  await settle(scene.client);
  return created;
}

/** The same document as another client holds it. */
export function seenBy(client: Client, document: Loose): Loose {
  return client.fromUuidSync(document.uuid);
}
