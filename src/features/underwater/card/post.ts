/** Puts what the records say on cards. */
import * as v from "valibot";
import { byAudience, isDealt, keeps, MAX_ROWS, subjectOf, type Subject } from "../../../cards/index.js";
import { actorAt } from "../../../foundry/documents.js";
import { presetName } from "../../../foundry/settings.js";
import { presetOf } from "../../../rules/index.js";
import { scaleOf } from "../../../scene/index.js";
import { modifiesRolls } from "../attacks/adjust.js";
import type { Draft, RowChange } from "../state/draft.js";
import { recordOf } from "../state/record.js";
import { SwimFacts, type Row } from "./facts.js";
import { swimCards } from "./kind.js";

/** Of a card that starts a round. */
export type Heading = Pick<SwimFacts, "passed">;

function isSameRow(a: Row, b: Row): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export async function changeRows(all: readonly RowChange[]): Promise<void> {
  const changes = all.filter(({ card, row, change }) => keeps(card) && !isSameRow(row, change(row)));
  for (const id of new Set(changes.map(({ card }) => card))) {
    const changed = (latest: Row): Row =>
      changes
        .find(({ card, row }) => card === id && row.subject.token === latest.subject.token)
        ?.change(latest) ?? latest;
    await swimCards.amend(id, (facts) => ({ ...facts, rows: facts.rows.map(changed) }));
  }
}

/** An unseen creature of a player's has an audience of its own. */
function audienceOf({ hidden, actor, token }: Subject): string {
  if (!hidden) return "all";
  return actorAt(actor)?.hasPlayerOwner ? token : "gm";
}

/** A card further up the log than this would hide a newcomer's check. */
const RECENT_MESSAGES = 10;

/** Read as a card's is, so that the two have their fields in the same order. */
function currentPreset(): SwimFacts["preset"] {
  return v.parse(SwimFacts.entries.preset, presetOf(presetName()));
}

function isCurrent({ id, preset }: SwimFacts): boolean {
  const isRecent = game.messages.contents.slice(-RECENT_MESSAGES).some((message) => message.id === id);
  return isRecent && JSON.stringify(preset) === JSON.stringify(currentPreset());
}

/** Outside combat, the newest card on which others are still swimming, if it has the same audience and room for all. */
function sharedCards(drafts: readonly Draft[]): (draft: Draft, subject: Subject) => string | undefined {
  const scenes = new Set(drafts.flatMap(({ token, now }) => (now ? [] : token.parent)));
  const inUse = [...scenes].flatMap((scene) =>
    [...new Set(scene.tokens.contents.flatMap((token) => recordOf(token)?.card ?? []))].flatMap((id) => {
      const [facts, message] = [swimCards.read(id), game.messages.get(id)];
      // A player's card counts only while it names no creature of anyone else's.
      const isOpen = facts?.round === null && keeps(id) && (message?.author?.isGM || message?.author?.isSelf);
      return isOpen && isCurrent(facts) && facts.rows.length + drafts.length <= MAX_ROWS
        ? { id, scene, rows: facts.rows, time: message.timestamp }
        : [];
    }),
  );
  inUse.sort((a, b) => b.time - a.time);
  return ({ token, now, record }, subject) =>
    inUse.find(
      ({ scene, rows }) =>
        !now &&
        // Undo follows a drowning down the log, so its rows never go back up.
        !record.drowning &&
        scene === token.parent &&
        rows.every((row) => audienceOf(row.subject) === audienceOf(subject)) &&
        !rows.some((row) => row.subject.token === subject.token && isDealt(row)),
    )?.id;
}

function factsFor(id: string, { token, now }: Draft, rows: Row[], heading: Heading | null): SwimFacts {
  return {
    id,
    preset: currentPreset(),
    unit: scaleOf(token.parent).unit,
    round: now?.round ?? null,
    passed: heading?.passed ?? 0,
    byHand: !modifiesRolls(),
    rows,
  };
}

/** Names each new row's card in its record. What it returns writes the cards, and resolves to the first one's id. */
export function planCards(
  all: readonly Draft[],
  request: string,
  heading: Heading | null,
): () => Promise<string | null> {
  const drafts = all.filter(({ needsRow, immersed }) => needsRow && immersed);
  const sharedCard = sharedCards(heading ? [] : drafts);
  const items = drafts.map((draft) => {
    const subject = subjectOf(draft.token);
    return { draft, subject, shared: sharedCard(draft, subject) };
  });
  const joining = items.flatMap(({ draft, shared }) =>
    shared ? { card: shared, row: draft.rowFor(shared) } : [],
  );
  const starting = byAudience(
    request,
    items.filter(({ shared }) => !shared),
  ).flatMap(({ id, items: group }) => group.map((item) => ({ ...item, row: item.draft.rowFor(id) })));

  return async () => {
    for (const id of new Set(joining.map(({ card }) => card))) {
      const added = joining.flatMap(({ card, row }) => (card === id ? row : []));
      // Rows keep their places, since a click that is on its way names its row by place.
      await swimCards.amend(id, (facts) => {
        const rows = new Map([...facts.rows, ...added].map((row) => [row.subject.token, row]));
        return { ...facts, rows: [...rows.values()] };
      });
    }
    if (starting.length === 0) return joining[0]?.card ?? null;
    return swimCards.post(request, starting, (group, { id }) => {
      const rows = group.map(({ row }) => row);
      return group[0] ? factsFor(id, group[0].draft, rows, heading) : null;
    });
  };
}
