import { owns } from "../foundry/documents.js";
import { holder, holdsLease } from "./lease.js";

/** The user who acts: the active GM or, with none, this stand-in if they are online. */
export function refereeOr(standIn: User | null | undefined): User | null {
  return game.users.activeGM ?? (standIn?.active ? standIn : null);
}

/** The id of the tab that this one's requests go to. */
export function refereeTab(): string | null {
  return holder(refereeOr(game.user));
}

/** True in one tab at most: the active GM's or, with no GM, the stand-in's. */
export function isReferee(standIn: User | null = null): boolean {
  return (refereeOr(standIn)?.isSelf ?? false) && holdsLease();
}

/** With no GM, the same one of the owners is picked on every client. */
export function standInFor(document: TokenDocument | Actor.Implementation): User | null {
  const owners = game.users.filter((user) => user.active && owns(user, document));
  return owners.sort((a, b) => (a.id < b.id ? -1 : 1))[0] ?? null;
}

/** Whether this tab is the one that writes to this token, when no user asked for the change. */
export function actsFor(token: TokenDocument): boolean {
  return isReferee(game.users.activeGM ? null : standInFor(token));
}
