import * as v from "valibot";
import { actorAt, owns, tokenAt } from "../foundry/documents.js";
import { t } from "../foundry/i18n.js";
import { Refusal } from "../foundry/problems.js";
import { mode } from "../foundry/settings.js";
import { adapter } from "../systems/index.js";
import { CheckResult } from "./checks/result.js";

const MAX_NAME = 120;

/** A creature on a card, as it was when the card was made. */
export const Subject = v.object({
  token: v.string(),
  actor: v.nullable(v.string()),
  name: v.string(),
  /** It was unseen. */
  hidden: v.boolean(),
  /** Players cannot see the token's name. */
  nameless: v.boolean(),
});
export type Subject = v.InferOutput<typeof Subject>;

/** What the engine keeps for each creature. A kind of card adds its own fields. */
export const CardRow = v.object({
  subject: Subject,
  /**
   * Whether its harm counts. `auto` is left to the module, and turns to `held` for as long as it would put a
   * player's character down. `waiting` needs a click, and `applied` has had one.
   */
  state: v.picklist(["auto", "held", "waiting", "applied", "undone", "dismissed"]),
  /** It rolls its checks by itself. */
  automatic: v.boolean(),
  checks: v.record(v.string(), v.nullable(CheckResult)),
});
export type CardRow = v.InferOutput<typeof CardRow>;

/** D&D 3.5 keeps the condition on the sheet, and gives it a status only on a scene that is in view. */
function isInvisible(actor: Actor.Implementation): boolean {
  return actor.statuses.has("invisible") || adapter().hasCondition(actor, "invisible");
}

/** A GM may also pull players to a scene that they could not open themselves. */
function playersCanView(scene: Scene): boolean {
  const canView = (user: User): boolean =>
    (user.active && user.viewedScene === scene.id) || scene.testUserPermission(user, "LIMITED");
  return scene.active || game.users.some((user) => !user.isGM && canView(user));
}

/** The one test of whether players other than its owners may learn of a creature, by any card, roll or notice. */
export function isUnseen(token: TokenDocument): boolean {
  const { hidden, disposition, actor, parent } = token;
  return (
    hidden ||
    disposition === CONST.TOKEN_DISPOSITIONS.SECRET ||
    (actor !== null && isInvisible(actor)) ||
    (parent !== null && !playersCanView(parent)) ||
    game.combats.some(({ combatants }) =>
      combatants.some((combatant) => combatant.hidden && combatant.token === token),
    )
  );
}

export function subjectOf(token: TokenDocument): Subject {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const isNamed = token.displayName === HOVER || token.displayName === ALWAYS || token.actor?.hasPlayerOwner;
  return {
    token: token.uuid,
    actor: token.actor?.uuid ?? null,
    name: (token.name || (token.actor?.name ?? t("Cards.Someone"))).slice(0, MAX_NAME),
    hidden: isUnseen(token),
    nameless: !isNamed,
  };
}

export function firstState(): CardRow["state"] {
  return mode() === "ask" ? "waiting" : "auto";
}

export function cardRow(token: TokenDocument): CardRow {
  const automatic = token.actor?.hasPlayerOwner === false;
  return { subject: subjectOf(token), state: firstState(), automatic, checks: {} };
}

export function isDealt({ state }: CardRow): boolean {
  return state === "auto" || state === "applied";
}

export function isCancelled({ state }: CardRow): boolean {
  return state === "undone" || state === "dismissed";
}

export function controls(user: User, { actor, token }: Subject): boolean {
  return owns(user, actor === null ? tokenAt(token) : actorAt(actor));
}

export function requireControl(user: User, subject: Subject): void {
  // The refusal goes to a user who may not know the name.
  if (!controls(user, subject)) throw new Refusal("Cards.NotYours");
}

export function requireGM(user: User): void {
  if (!user.isGM) throw new Refusal("Cards.GMOnly");
}
