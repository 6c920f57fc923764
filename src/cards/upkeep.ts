import { listAt, numberAt, valueAt } from "../foundry/data.js";
import { owns } from "../foundry/documents.js";
import { batched } from "../foundry/time.js";
import { addDuty, asUpkeep, isReferee, standInFor } from "../referee/index.js";
import { dropOrphans } from "./receipts/settle.js";
import { RECEIPTS_FLAG } from "./receipts/store.js";
import { CARD_FLAG } from "./store.js";
import { amend } from "./write.js";

/** An older card that is still pending waits for a click: the table may have dealt that damage by hand. */
const RECENT = 30 * 60 * 1000;

async function finishPendingCards(): Promise<void> {
  const since = Date.now() - RECENT;
  const recent = game.messages.filter(
    (message) =>
      (numberAt(message, `${CARD_FLAG}.revisedAt`) ?? -Infinity) > since && isReferee(message.author),
  );
  for (const message of recent) await amend(message.id, (facts) => facts);
}

function hasOrphan(source: unknown): boolean {
  return listAt(source, `${RECEIPTS_FLAG}.list`).some(
    (receipt) => !game.messages.has(String(valueAt(receipt, "card"))),
  );
}

/** An unlinked token's receipts are looked for in its stored data, so that no actor is built for nothing. */
async function dropOrphanedReceipts(): Promise<void> {
  if (!isReferee(game.user)) return;
  const unlinked = game.scenes.contents
    .flatMap(({ tokens }) =>
      tokens.filter((token) => !token.actorLink && hasOrphan(valueAt(token, "_source.delta"))),
    )
    .flatMap(({ actor }) => actor ?? []);
  for (const actor of [...game.actors.filter(hasOrphan), ...unlinked]) {
    if (owns(game.user, actor) && isReferee(standInFor(actor))) await dropOrphans(actor);
  }
}

export function keepCardsUp(): void {
  addDuty(finishPendingCards);
  addDuty(dropOrphanedReceipts);
  // Clearing the log deletes every card at once.
  const sweepSoon = batched<null>(50, () => asUpkeep(dropOrphanedReceipts()));
  Hooks.on("deleteChatMessage", (message) => {
    if (valueAt(message, CARD_FLAG) !== undefined) sweepSoon(null);
  });
  // A card may be deleted while its damage is on the way.
  Hooks.on("updateActor", (_actor, changes) => {
    if (hasOrphan(changes)) sweepSoon(null);
  });
}
