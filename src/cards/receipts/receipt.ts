import type { Damage, Points } from "../../systems/adapter.js";

/** What a card wants of one actor, in all. */
export interface Claim {
  readonly damage: Damage;
  /** The stage of drowning; 0 for none. */
  readonly drowning: 0 | 1 | 2 | 3;
  readonly conditions: readonly string[];
}

/** What one card has done to one actor. It is stored on the actor, in the update that changes its points. */
export interface Receipt extends Claim {
  readonly card: string;
  /** An unlinked token inherits its actor's flags, so a receipt names whose it is. */
  readonly actor: string;
  readonly revision: number;
  /** What was really added to each field. */
  readonly change: Points;
  /** The conditions that the module set, and that last as long as some receipt holds them. */
  readonly holds: readonly string[];
  /** Conditions are a write of their own. These are still to be switched on or off. */
  readonly todo: Readonly<Record<string, boolean>>;
  /** An edit of the sheet crossed the write, so `change` is not what the claim asked for. */
  readonly crossed?: boolean | undefined;
  /** How the card found a creature that was stable or disabled. Its points alone would say that it is dying. */
  readonly found?: { readonly points: Points; readonly conditions: readonly string[] } | undefined;
}

export const NO_CLAIM: Claim = { damage: { lethal: 0, nonlethal: 0 }, drowning: 0, conditions: [] };

export function addClaims(a: Claim, b: Partial<Claim>): Claim {
  const { damage, drowning, conditions } = { ...NO_CLAIM, ...b };
  return {
    damage: { lethal: a.damage.lethal + damage.lethal, nonlethal: a.damage.nonlethal + damage.nonlethal },
    drowning: Math.max(a.drowning, drowning) as Claim["drowning"],
    conditions: [...new Set([...a.conditions, ...conditions])],
  };
}

export function isSameHarm(a: Claim & Pick<Receipt, "crossed">, b: Claim): boolean {
  return (
    !a.crossed &&
    a.damage.lethal === b.damage.lethal &&
    a.damage.nonlethal === b.damage.nonlethal &&
    a.drowning === b.drowning
  );
}

export function isSameClaim(a: Claim, b: Claim): boolean {
  return (
    isSameHarm(a, b) &&
    a.conditions.length === b.conditions.length &&
    a.conditions.every((id) => b.conditions.includes(id))
  );
}

export function hasTodo({ todo }: Receipt): boolean {
  return Object.keys(todo).length > 0;
}

/** Whether the actor is all that the card wants it to be. */
export function isInLine(receipt: Receipt | undefined, claim: Claim): boolean {
  return isSameClaim(receipt ?? NO_CLAIM, claim) && !(receipt && hasTodo(receipt));
}

/** A receipt for nothing is dropped, so that Undo leaves no trace. */
export function isWorthKeeping(receipt: Receipt): boolean {
  return !isInLine(receipt, NO_CLAIM);
}
