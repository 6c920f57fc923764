import { pause } from "../../../foundry/time.js";

const QUIET_MS = 250;
/** Players may be busy in the same world, and it would never fall quiet. */
const MOST_WAITS = 16;

const WRITES = ["ChatMessage", "Actor", "Token", "ActiveEffect", "Item"].flatMap((type) =>
  ["create", "update", "delete"].map((verb) => `${verb}${type}` as "updateActor"),
);

/** Resolves once no document has been written for a moment. */
export async function quiet(): Promise<void> {
  let writes = 0;
  const listeners = WRITES.map((hook) => [hook, Hooks.on(hook, () => void (writes += 1))] as const);
  for (let waits = 0, seen = -1; seen !== writes && waits < MOST_WAITS; waits += 1) {
    seen = writes;
    await pause(QUIET_MS);
  }
  for (const [hook, id] of listeners) Hooks.off(hook, id);
}
