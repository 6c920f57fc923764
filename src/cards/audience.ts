/** Who gets a card, and which names they read on it. */
import { t } from "../foundry/i18n.js";
import { Refusal } from "../foundry/problems.js";
import { adapter } from "../systems/index.js";
import type { CardKind, Facts } from "./kind.js";
import { controls, type Subject } from "./row.js";
import { MAX_ROWS } from "./schemas.js";

/** For text that everyone may read. */
export function publicName({ name, nameless, hidden }: Subject): string {
  return nameless && !hidden ? t("Cards.Someone") : name;
}

/** For text that is drawn for this user alone. */
export function shownName(subject: Subject): string {
  // Every player controls a token with no actor, which does not tell them its name.
  const knows = subject.actor === null ? game.user.isGM : controls(game.user, subject);
  if (knows) return subject.name;
  return subject.hidden ? t("Cards.Someone") : publicName(subject);
}

/** The users that a card is whispered to; none for a public one. */
export function whisperFor(kind: CardKind, facts: Facts): string[] {
  const isSecret = facts.rows.some(({ subject }) => subject.hidden) || kind.gmOnly?.(facts);
  return isSecret ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id) : [];
}

/** A public card's group, then the GMs' own. Their ids follow from the request's, so a repeat makes no card. */
export function byAudience<Item extends { readonly subject: Subject }>(
  request: string,
  items: readonly Item[],
): { id: string; items: Item[] }[] {
  if (items.length > MAX_ROWS) throw new Refusal("Cards.TooMany", { count: items.length, max: MAX_ROWS });
  const other = (request.startsWith("0") ? "1" : "0") + request.slice(1);
  return [
    { id: request, items: items.filter(({ subject }) => !subject.hidden) },
    { id: other, items: items.filter(({ subject }) => subject.hidden) },
  ];
}

/** D&D 3.5 keeps the condition on the sheet, and gives it a status only on a scene that is in view. */
function isInvisible(actor: Actor.Implementation): boolean {
  return actor.statuses.has("invisible") || adapter().hasCondition(actor, "invisible");
}

/** A creature that a player's card must not name, nor steer around. */
export function isUnseen({ hidden, disposition, actor }: TokenDocument): boolean {
  return hidden || disposition === CONST.TOKEN_DISPOSITIONS.SECRET || (actor !== null && isInvisible(actor));
}
