import * as v from "valibot";
import {
  arrivalOf,
  controls,
  isUnseen,
  requireControl,
  shownName,
  subjectOf,
  type Action,
} from "../../cards/index.js";
import { owns, tokenAt } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { readSwitch } from "../../foundry/options.js";
import { Refusal } from "../../foundry/problems.js";
import { readToken, readTokens, type TokenInput } from "../../foundry/token-input.js";
import { defineRequest, standInFor } from "../../referee/index.js";
import type { Row, SwimFacts } from "./card/facts.js";
import { isLatest } from "./card/outdated.js";
import { passTime } from "./clock.js";
import type { Draft } from "./state/draft.js";
import { hasRecord, recordOf } from "./state/record.js";
import { canHold, placed } from "./state/rescue.js";
import { askOnEntering, syncSwimmers } from "./state/sync.js";
import { waterAround } from "./state/water.js";

/** An hour. */
const MAX_ROUNDS = 600;
const MINUTE = 10;

const requestCheck = defineRequest("swim.check", v.array(v.string()), (uuids, { id, user }) => {
  const tokens = readTokens(uuids);
  for (const token of tokens) requireControl(user, subjectOf(token));
  return syncSwimmers(tokens, {
    id,
    async act(drafts) {
      const swimmers = drafts.filter(({ immersed }) => immersed);
      if (swimmers.length === 0) throw new Refusal("Underwater.Dry", { name: tokens[0]?.name ?? "" });
      if (swimmers.some(({ record }) => record.request === id)) return undefined;
      for (const draft of swimmers) {
        if (!draft.now) {
          await draft.nextRound();
          // A round gives the dead no row.
          if (draft.immersed?.body.dead) draft.turnPage(null);
        } else if (user.isGM || draft.isUnasked) draft.turnPage({ type: "ask" });
        else if (draft.owed.length > 0 && !draft.hasRow) draft.turnPage(null);
        // In combat, asking again would be a reroll.
        else throw new Refusal("Underwater.OnlyAtRound", { name: draft.token.name });
      }
      return { passed: 0 };
    },
  }).then((card) => card ?? (game.messages.has(id) ? id : null));
});

/** A Swim card for those of these tokens that are in the water. Outside combat, a round passes for them alone. */
export async function swimCheck(tokens?: TokenInput | readonly TokenInput[]): Promise<ChatMessage | null> {
  return arrivalOf(await requestCheck(readTokens(tokens).map(({ uuid }) => uuid)));
}

const Count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_ROUNDS));

const requestRounds = defineRequest(
  "swim.rounds",
  v.object({ scene: v.string(), count: Count }),
  async ({ scene, count }, { id, user }) => {
    // With no GM, each player keeps the time of their own.
    if (!user.isGM && game.users.activeGM) throw new Refusal("Cards.GMOnly");
    const tokens = game.scenes
      .get(scene)
      ?.tokens.filter((token) => owns(user, token) && (hasRecord(token) || waterAround(token) !== null));
    return (await passTime(tokens ?? [], count, id)) ?? (game.messages.has(id) ? id : null);
  },
);

/** For everyone in the water on the scene in view who is in no combat. Resolves to the card. */
export async function passRounds(count: number | string = 1): Promise<ChatMessage | null> {
  const rounds = typeof count === "string" && /^\s*\d+\s*$/.test(count) ? Number(count) : count;
  if (!v.is(Count, rounds))
    throw new Refusal("Underwater.BadCount", { text: String(count).slice(0, 60), max: MAX_ROUNDS });
  const scene = (canvas.scene ?? game.scenes.active)?.id ?? "";
  return arrivalOf(await requestRounds({ scene, count: rounds }));
}

function clockButton(count: number, label: string): Action<SwimFacts, SwimFacts> {
  return {
    by: "owner",
    when: ({ id, round, rows }, _, user) =>
      round === null &&
      (user.isGM || !game.users.activeGM) &&
      rows.some((row) => controls(user, row.subject) && isLatest(row, id)),
    button: () => ({ label: t(label) }),
    click({ id, facts }) {
      const row = facts.rows.find((known) => isLatest(known, id));
      const scene = tokenAt(row?.subject.token ?? null)?.parent?.id;
      if (!scene) throw new Refusal("Underwater.Outdated");
      return requestRounds({ scene, count });
    },
  };
}

export const CLOCK_ACTIONS = {
  nextRound: clockButton(1, "Underwater.Card.Next"),
  nextMinute: clockButton(MINUTE, "Underwater.Card.Minute"),
};

/** The uuid of the user's token that holds this one up; null for a GM, who needs none. */
function holderFor(user: User, draft: Draft, drafts: readonly Draft[]): string | null {
  if (user.isGM) return null;
  const holder = draft.token.parent.tokens.find(
    (token) =>
      owns(user, token) && canHold(drafts.find((other) => other.token === token) ?? placed(token), draft),
  );
  if (!holder) throw new Refusal("Underwater.NoHolder");
  return holder.uuid;
}

const requestHold = defineRequest(
  "swim.hold",
  v.object({ tokens: v.array(v.string()), held: v.boolean() }),
  ({ tokens: uuids, held }, { id, user }) => {
    const tokens = readTokens(uuids);
    if (tokens.some((token) => isUnseen(token) && !owns(user, token))) throw new Refusal("Cards.NotYours");
    if (!tokens.every(({ isOwner }) => isOwner)) throw new Refusal("Referee.Away");
    return syncSwimmers(tokens, {
      id,
      act(drafts) {
        for (const draft of drafts.filter(({ immersed, record }) => immersed && record.heldUp !== held)) {
          const mayLetGo = owns(user, draft.token) || owns(user, tokenAt(draft.record.holder));
          if (!held && !mayLetGo) throw new Refusal("Cards.NotYours");
          const holder = held ? holderFor(user, draft, drafts) : null;
          draft.send({ type: "hold", held });
          draft.record = { ...draft.record, holder };
          if (!held) askOnEntering(draft);
        }
        return undefined;
      },
    });
  },
);

/** Left out, `held` is true unless they all are held up already. Resolves to it. */
export async function holdUp(input?: TokenInput | readonly TokenInput[], held?: boolean): Promise<boolean> {
  const all = readTokens(input);
  const tokens = all.filter((token) => waterAround(token) && token.actor);
  const [first = readToken(all[0])] = tokens;
  if (tokens.length === 0) throw new Refusal("Underwater.Dry", { name: shownName(subjectOf(first)) });
  const wanted = readSwitch("held", held) ?? !tokens.every((token) => recordOf(token)?.heldUp);
  await requestHold({ tokens: tokens.map(({ uuid }) => uuid), held: wanted }, standInFor(first));
  return wanted;
}

/** The template draws its button, which a player may press on another's row. */
export const holdUpAction: Action<SwimFacts, Row> = {
  by: "owner",
  click: (_click, { subject, shown }) => holdUp(subject.token, !shown.heldUp),
};

function forOwnSwimmer(
  name: string,
  act: (draft: Draft) => void | Promise<void>,
): (uuid: string) => Promise<unknown> {
  return defineRequest(name, v.string(), (uuid, { id, user }) => {
    const token = readToken(uuid);
    requireControl(user, subjectOf(token));
    return syncSwimmers([token], {
      id,
      async act([draft]) {
        if (draft?.immersed) await act(draft);
        return undefined;
      },
    });
  });
}

/** For an action that costs a round of breath. */
export const spendBreath = forOwnSwimmer("swim.breath", (draft) => draft.send({ type: "effort" }));

/** For an attack or a spell. */
export const rollOwedSwim = forOwnSwimmer("swim.owed", (draft) => draft.roll(["swim"]));
