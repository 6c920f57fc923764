import { allTokens } from "../../../foundry/documents.js";
import { inTurn } from "../../../foundry/queue.js";
import { isReferee, standInFor } from "../../../referee/index.js";
import { isUnbalanced } from "../../../rules/index.js";
import { adapter } from "../../../systems/index.js";
import { isOn } from "../settings.js";
import { recordOf } from "./record.js";
import { UNBALANCED } from "./swimmer.js";

/** A linked actor may have several tokens, on several scenes. */
export function tokensOf(actor: Actor.Implementation): TokenDocument[] {
  if (actor.token) return [actor.token];
  return allTokens().filter(({ actorLink, actorId }) => actorLink && actorId === actor.id);
}

/** The actor is unbalanced if the record of any of its tokens says so. Those in `ending` are about to lose theirs. */
export function alignUnbalanced(
  actor: Actor.Implementation,
  ending: readonly TokenDocument[] = [],
): Promise<void> {
  return inTurn(actor.uuid, async () => {
    const states = tokensOf(actor).flatMap((token) =>
      ending.includes(token) ? [] : (recordOf(token)?.state ?? []),
    );
    await adapter().setConditions(actor, { [UNBALANCED]: states.some(isUnbalanced) });
  });
}

/** For actors that are unbalanced with no token in the water: a copy, or one that a crash left so. */
export async function clearStrayConditions(
  actors: readonly Actor.Implementation[] = game.actors.contents,
): Promise<void> {
  // A table that rolls its own checks sets the condition by hand.
  if (!isOn("waterChecks")) return;
  for (const actor of actors) {
    const isStray = adapter().hasCondition(actor, UNBALANCED) && !tokensOf(actor).some(recordOf);
    if (isStray && isReferee(standInFor(actor))) await alignUnbalanced(actor);
  }
}
