/** Apply and Undo, and the words for what a row deals. */
import { actorAt } from "../foundry/documents.js";
import { t } from "../foundry/i18n.js";
import { adapter, type Damage } from "../systems/index.js";
import type { Action, Facts, Harm } from "./kind.js";
import { isCancelled, isDealt, type CardRow } from "./row.js";

export function harmActions(harm: Harm<Facts>): Record<string, Action<Facts, CardRow>> {
  const isOffer = (row: CardRow): boolean => !isCancelled(row) && (harm.isOffer?.(row) ?? false);
  return {
    apply: {
      by: "owner",
      order: 10,
      forAll: "Cards.ApplyAll",
      when(row, facts, user) {
        // An owner applies what waits. What the GM has undone, only the GM applies again.
        if (isOffer(row) || isCancelled(row) ? !user.isGM : isDealt(row)) return false;
        return harm.allows?.("apply", row, facts, user) ?? true;
      },
      button: (row) => ({
        label: t("Cards.Apply"),
        primary: !isCancelled(row),
        ...harm.button?.("apply", row),
      }),
      edit: (row) => harm.applied?.(row) ?? { ...row, state: "applied" },
    },
    undo: {
      by: "gm",
      order: 30,
      forAll: "Cards.UndoAll",
      when: (row, facts, user) =>
        isDealt(row) && !isOffer(row) && (harm.allows?.("undo", row, facts, user) ?? true),
      button: (row) => ({ label: t("Cards.Undo"), ...harm.button?.("undo", row) }),
      edit: (row) => ({ ...row, state: "undone" }),
    },
  };
}

/** Such as "7 lethal + 3 non-lethal". */
export function damageText({ lethal, nonlethal }: Damage): string {
  const parts = [
    ...(lethal > 0 ? [t("Cards.Lethal", { amount: lethal })] : []),
    ...(nonlethal > 0 ? [t("Cards.Nonlethal", { amount: nonlethal })] : []),
  ];
  return parts.join(" + ") || t("Cards.NoDamage");
}

/** What has become of a row's damage. */
export function stateText(row: CardRow): string {
  const { subject, state } = row;
  if (isCancelled(row)) return t(`Cards.State.${state}`);
  const actor = actorAt(subject.actor);
  if (!actor) return t(subject.actor === null ? "Cards.State.noActor" : "Cards.State.gone");
  if (!adapter().readHealth(actor)) return t("Cards.State.byHand");
  return t(`Cards.State.${isDealt(row) ? "applied" : state}`);
}
