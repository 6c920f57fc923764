import * as v from "valibot";
import { Amount, keeps, requireControl, subjectOf } from "../../cards/index.js";
import { Refusal } from "../../foundry/problems.js";
import { inTurn } from "../../foundry/queue.js";
import { defineRequest, Id, type Asker } from "../../referee/index.js";
import { scaleOf } from "../../scene/index.js";
import { fallCards, fallRules, resume, Stand, type FallFacts } from "../falling/index.js";
import { Blow, Intent } from "./card/facts.js";
import { plungeCards } from "./card/kind.js";
import { resolve, tokenFor } from "./card/resolve.js";

const Declared = v.object({
  attacker: v.string(),
  target: v.string(),
  from: Stand,
  intent: Intent,
  blow: v.nullable(Blow),
  /** The fall that it turns into a plunge. */
  fall: v.nullable(v.object({ card: Id, row: Amount })),
});
type Declared = v.InferOutput<typeof Declared>;

async function postPlunge(
  { from, intent, blow, fall, ...uuids }: Declared,
  { user, id }: Asker,
): Promise<string | null> {
  const attacker = tokenFor(user, uuids.attacker);
  const subject = subjectOf(attacker);
  requireControl(user, subject);
  const tokens = { attacker, target: tokenFor(user, uuids.target), user, declared: null };
  if (!fall) {
    const facts = { unit: scaleOf(attacker.parent).unit, rules: fallRules(), rows: [] };
    const encounter = { ...tokens, fall: null };
    return plungeCards.post(id, [{ subject }], async () =>
      (await resume(attacker, from)) ? resolve(facts, 0, { encounter, intent, blow }) : null,
    );
  }
  if (!keeps(fall.card)) throw new Refusal(game.messages.has(fall.card) ? "Referee.Away" : "Cards.Gone");
  // The same message goes on, with its dice and its receipts, so no damage is dealt twice.
  await plungeCards.adopt(fall.card, id, (old) => {
    const facts = old as FallFacts;
    const row = fallCards.read(fall.card) && facts.rows[fall.row];
    if (row?.subject.token !== attacker.uuid) throw new Refusal("Plunge.TooLate");
    return resolve(facts, fall.row, { encounter: { ...tokens, fall: row }, intent, blow });
  });
  return fall.card;
}

/** It takes turns with falls, so that two requests for one token make one fall. */
export const requestPlunge = defineRequest("plunge", Declared, (declared, asker) =>
  inTurn("fall", () => postPlunge(declared, asker)),
);
