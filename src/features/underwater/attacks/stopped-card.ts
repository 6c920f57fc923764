/** An attack that the water forbids: the card gives the reason, and the GM may let it through once. */
import * as v from "valibot";
import {
  cardRow,
  CardRow,
  defineCard,
  publicName,
  requireControl,
  revise,
  shownName,
} from "../../../cards/index.js";
import { actorAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { readToken } from "../../../foundry/token-input.js";
import { defineRequest } from "../../../referee/index.js";
import type { ItemUse } from "../../../systems/index.js";
import { openItemForm } from "./weapon-form.js";

const Attempt = v.object({
  key: v.string(),
  item: v.string(),
  reason: v.picklist(["thrown", "wetPowder", "sinking"]),
});
const Facts = v.object({
  ...Attempt.entries,
  rows: v.tuple([CardRow]),
  state: v.picklist(["stopped", "allowed", "rolled"]),
});
type Facts = v.InferOutput<typeof Facts>;

/** The item's id; its name for a roll that uses no saved item. */
export function itemKey({ item }: ItemUse): string {
  return item.id ?? item.name;
}

function itemOf({ rows: [{ subject }], key }: Facts): Item.Implementation | undefined {
  return actorAt(subject.actor)?.items.get(key);
}

function linesOf({ item, reason, state }: Facts, name: string): [string, string, string] {
  return [
    t("Underwater.Stopped.Title", { name, item }),
    t(`Underwater.Stopped.Reasons.${reason}`),
    t(`Underwater.Stopped.States.${state}`),
  ];
}

export const stoppedCards = defineCard({
  kind: "stopped",
  facts: Facts,
  upgrades: [
    (old: { subject: unknown }) => ({
      ...old,
      rows: [{ subject: old.subject, state: "auto", automatic: false, checks: {} }],
    }),
  ],
  gmOnly: ({ rows: [{ subject }] }) => actorAt(subject.actor)?.hasPlayerOwner !== true,
  cardActions: {
    allow: {
      by: "gm",
      when: ({ state }) => state === "stopped",
      button: () => ({ label: t("Underwater.Stopped.Allow") }),
      edit: (facts): Facts => ({ ...facts, state: "allowed" }),
    },
    rolled: {
      by: "owner",
      when: ({ state }) => state === "allowed",
      edit: (facts): Facts => ({ ...facts, state: "rolled" }),
    },
    editItem: {
      by: "owner",
      when: (facts) => facts.state === "stopped" && facts.reason !== "sinking" && itemOf(facts) !== undefined,
      button: () => ({ label: t("Underwater.Stopped.Edit") }),
      click(_click, facts) {
        const item = itemOf(facts);
        return item && openItemForm(item);
      },
    },
  },
  view(facts) {
    const [title, reason, state] = linesOf(facts, shownName(facts.rows[0].subject));
    return { title, reason, state };
  },
  summary: (facts) => linesOf(facts, publicName(facts.rows[0].subject)),
});

const request = defineRequest(
  "stopped",
  v.object({ ...Attempt.entries, token: v.string() }),
  ({ token, ...attempt }, { id, user }) => {
    const row = cardRow(readToken(token));
    requireControl(user, row.subject);
    return stoppedCards.post(id, [row], () => ({ ...attempt, rows: [row], state: "stopped" }));
  },
);

/** Resolves to the card's id. */
export async function postStopped(use: ItemUse, reason: Facts["reason"]): Promise<string> {
  return (
    (await request({ token: use.token?.uuid ?? "", key: itemKey(use), item: use.item.name, reason })) ?? ""
  );
}

export function isAllowed(card: string): boolean {
  return stoppedCards.read(card)?.state === "allowed";
}

/** The card on which the GM has let this attack through. It outlasts a reload of the player's page. */
export function cardThatAllows(use: ItemUse): string | undefined {
  return stoppedCards.ids().findLast((card) => {
    const facts = stoppedCards.read(card);
    return (
      facts?.state === "allowed" &&
      facts.key === itemKey(use) &&
      facts.rows[0].subject.token === use.token?.uuid
    );
  });
}

export function markRolled(card: string): Promise<void> {
  return revise(card, { type: "rolled", row: null });
}
