/** What the self-test made is marked, so that even a run cut short by a reload can be cleared away. */
import { textAt } from "../../../foundry/data.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { quiet } from "./quiet.js";

export function mark(): object {
  return { [MODULE_ID]: { selfTest: { format: 1, user: game.user.id } } };
}

/** A run by another GM who is online may still be going on. */
function isOurs(document: object): boolean {
  const user = textAt(document, `flags.${MODULE_ID}.selfTest.user`);
  return user !== null && (user === game.user.id || !game.users.get(user)?.active);
}

/** Cards, and the systems' own rolls, name the scene or the actor in their speaker or their flags. */
export function messagesAbout(documents: readonly { id: string | null }[]): ChatMessage.Implementation[] {
  const ids = documents.flatMap(({ id }) => id ?? []);
  return game.messages.filter(({ speaker, flags }) => {
    const text = JSON.stringify([speaker, flags]);
    return ids.some((id) => text.includes(id));
  });
}

/** One refused deletion spares nothing else; the first is reported at the end. */
async function deleteAll(
  groups: readonly (() => readonly { delete(): Promise<unknown> }[])[],
): Promise<void> {
  const errors: unknown[] = [];
  for (const group of groups) {
    const documents = group();
    for (const document of documents) await document.delete().catch((error: unknown) => errors.push(error));
    if (documents.length > 0) await quiet();
  }
  if (errors.length > 0) throw errors[0];
}

/** The module answers each deletion with writes of its own, so each group waits for those of the last. */
export function clear({ scenesToo }: { scenesToo: boolean }): Promise<void> {
  const scenes = game.scenes.filter(isOurs);
  const actors = game.actors.filter(isOurs);
  const messages = (): ChatMessage.Implementation[] => messagesAbout([...scenes, ...actors]);
  return deleteAll([
    () => game.combats.filter(isOurs),
    () => scenes.flatMap(({ tokens }) => tokens.contents),
    messages,
    () => (scenesToo ? [...actors, ...scenes] : actors),
  ]);
}
