import * as v from "valibot";
import { arrivalOf, controls, requireControl, subjectOf, type Action } from "../../cards/index.js";
import { tokenAt } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Refusal } from "../../foundry/problems.js";
import { readToken, readTokens, type TokenInput } from "../../foundry/token-input.js";
import { defineRequest } from "../../referee/index.js";
import type { SwimFacts } from "./card/facts.js";
import { syncToken } from "./card/kind.js";
import { isLatest } from "./card/outdated.js";
import { isUnasked, postSwimCards } from "./request.js";
import { roundOf } from "./state/rounds.js";
import { swimmerOf } from "./state/swimmer.js";

const request = defineRequest("swim.check", v.array(v.string()), (uuids, { id, user }) => {
  const tokens = readTokens(uuids);
  for (const token of tokens) requireControl(user, subjectOf(token));
  const swimmers = tokens.flatMap((token) => swimmerOf(token) ?? []);
  if (swimmers.length === 0) throw new Refusal("Underwater.Dry", { name: tokens[0]?.name ?? "" });
  // In combat, asking again would be a reroll.
  const early = swimmers.find((swimmer) => !user.isGM && roundOf(swimmer.token) && !isUnasked(swimmer));
  if (early && !game.messages.has(id))
    throw new Refusal("Underwater.OnlyAtRound", { name: early.token.name });
  return postSwimCards(tokens, { type: "request" }, id);
});

/** A Swim card for those of these tokens that are in the water. Outside combat, a round of breath passes. */
export async function swimCheck(tokens?: TokenInput | readonly TokenInput[]): Promise<ChatMessage | null> {
  return arrivalOf(await request(readTokens(tokens).map(({ uuid }) => uuid)));
}

export const nextRound: Action<SwimFacts, SwimFacts> = {
  by: "owner",
  when: ({ id, round, rows }, _, user) =>
    round === null && rows.some((row) => controls(user, row.subject) && isLatest(row, id)),
  button: () => ({ label: t("Underwater.Card.Next") }),
  click({ id, facts }) {
    const tokens = facts.rows
      .filter((row) => isLatest(row, id))
      .flatMap(({ subject }) => tokenAt(subject.token) ?? []);
    const mine = tokens.filter(({ isOwner }) => isOwner);
    if (mine.length === 0) throw new Refusal("Underwater.Outdated");
    return swimCheck(mine);
  },
};

/** For an action that costs a round of breath. */
export const spendBreath = defineRequest("swim.breath", v.string(), async (uuid, { user }) => {
  const token = readToken(uuid);
  requireControl(user, subjectOf(token));
  await syncToken(token, ({ record, breath }) => (breath ? { ...record, held: record.held + 1 } : record));
  return null;
});
