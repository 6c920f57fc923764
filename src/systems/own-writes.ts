import { valueAt } from "../foundry/data.js";
import { guarded } from "../foundry/problems.js";

const WRITES = [
  "updateActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
] as const;

function actorOf(document: unknown): Actor.Implementation | null {
  if (!document) return null;
  const isActor = valueAt(document, "documentName") === "Actor";
  return isActor ? (document as Actor.Implementation) : actorOf(valueAt(document, "parent"));
}

/** Runs after this tab has written an actor that has the status, or one of its items or effects. */
export function afterOwnWrites(status: string, listener: (actor: Actor.Implementation) => void): void {
  const on = Hooks.on.bind(Hooks) as (hook: string, handler: (...args: unknown[]) => void) => number;
  // Hooks before a write fire in the writing tab alone, so no other tab of the same user repeats the work.
  const touched = new Set<string | undefined>();
  for (const hook of WRITES) {
    const before = `pre${hook.replace(/^./, (letter) => letter.toUpperCase())}`;
    on(before, (document) => void touched.add(actorOf(document)?.uuid));
    on(
      hook,
      guarded("system", (document: unknown, ...rest: unknown[]) => {
        // A write that changes nothing has no hook after it, so its note would be taken for another user's write.
        if (rest.at(-1) !== game.user.id) return;
        const actor = actorOf(document);
        if (touched.delete(actor?.uuid) && actor?.statuses.has(status)) listener(actor);
      }),
    );
  }
}
