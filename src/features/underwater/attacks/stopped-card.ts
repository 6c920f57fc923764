/** An attack or a spell that the water stops. The card gives the reason, and the GM may let an attack through once. */
import * as v from "valibot";
import {
  Amount,
  cardRow,
  CardRow,
  defineCard,
  keeps,
  publicName,
  requireControl,
  shownName,
  testLabel,
} from "../../../cards/index.js";
import { actorAt, tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { spotOf } from "../../../foundry/movement.js";
import { Refusal } from "../../../foundry/problems.js";
import { readToken } from "../../../foundry/token-input.js";
import { defineRequest, Id } from "../../../referee/index.js";
import { SPELL_CHECKS } from "../../../rules/terms.js";
import type { ItemUse } from "../../../systems/index.js";
import { recordOf } from "../state/record.js";
import { roundOf } from "../state/rounds.js";
import { openItemForm } from "./weapon-form.js";

/** Long enough for a player to reload their page, and attack again. */
const PERMISSION_LASTS = 2 * 60 * 1000;

const Attempt = v.object({
  key: v.string(),
  item: v.string(),
  reason: v.picklist(["thrown", "wetPowder", "sinking", "lost", "fire"]),
  /** The check that lost a spell. */
  failed: v.nullable(v.object({ check: v.picklist(SPELL_CHECKS), dc: Amount })),
});
const Facts = v.object({
  ...Attempt.entries,
  rows: v.tuple([CardRow]),
  state: v.picklist(["stopped", "allowed", "rolled", "lapsed", "told"]),
  /** How things stood when the GM let it through. */
  leave: v.nullable(v.object({ moment: v.string() })),
});
type Facts = v.InferOutput<typeof Facts>;

/** The item's id; its name for a roll that uses no saved item. */
export function itemKey({ item }: ItemUse): string {
  return item.id ?? item.name;
}

function itemOf({ rows: [{ subject }], key }: Facts): Item.Implementation | undefined {
  return actorAt(subject.actor)?.items.get(key);
}

function linesOf({ item, reason, failed, state }: Facts, name: string): string[] {
  return [
    t("Underwater.Stopped.Title", { name, item }),
    failed
      ? t("Underwater.Spell.Lost", { name, test: testLabel(failed.check), dc: failed.dc, spell: item })
      : t(`Underwater.Stopped.Reasons.${reason}`),
    ...(state === "told" ? [] : [t(`Underwater.Stopped.States.${state}`)]),
  ];
}

/** Changes with the turn, the creature's next Swim check, and its place. */
function momentOf({ rows: [{ subject }] }: Facts): string {
  const token = tokenAt(subject.token);
  return JSON.stringify(token && [roundOf(token), recordOf(token)?.request, spotOf(token)]);
}

/** By card: when this tab saw the GM let it through. Two machines' clocks need not agree, so each tab uses its own. */
const allowedAt = new Map<string, number>();

export function notePermission(card: string): void {
  if (!isAllowed(card)) allowedAt.delete(card);
  else if (!allowedAt.has(card)) allowedAt.set(card, performance.now());
}

function isFresh(card: string, facts: Facts): boolean {
  const age = performance.now() - (allowedAt.get(card) ?? -Infinity);
  return facts.leave?.moment === momentOf(facts) && age < PERMISSION_LASTS;
}

export const stoppedCards = defineCard({
  kind: "stopped",
  facts: Facts,
  upgrades: [
    (old: { subject: unknown }) => ({
      ...old,
      failed: null,
      leave: null,
      rows: [{ subject: old.subject, state: "auto", automatic: false, checks: {} }],
    }),
  ],
  gmOnly: ({ rows: [{ subject }] }) => actorAt(subject.actor)?.hasPlayerOwner !== true,
  cardActions: {
    allow: {
      by: "gm",
      when: ({ state }) => state === "stopped",
      button: () => ({ label: t("Underwater.Stopped.Allow") }),
      edit: (facts): Facts => ({
        ...facts,
        state: "allowed",
        leave: { moment: momentOf(facts) },
      }),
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
    const state = attempt.reason === "lost" || attempt.reason === "fire" ? "told" : "stopped";
    return stoppedCards.post(id, [row], () => ({ ...attempt, rows: [row], state, leave: null }));
  },
);

/** Resolves to the card's id. */
export async function postStopped(
  use: ItemUse,
  reason: Facts["reason"],
  failed: Facts["failed"] = null,
): Promise<string> {
  const token = use.token?.uuid ?? "";
  return (await request({ token, key: itemKey(use), item: use.item.name, reason, failed })) ?? "";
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

const requestSpending = defineRequest("stopped.leave", Id, async (card, { user }) => {
  if (!keeps(card)) throw new Refusal("Referee.Away");
  let used: string | null = null;
  await stoppedCards.amend(card, (facts) => {
    requireControl(user, facts.rows[0].subject);
    if (facts.state !== "allowed") return facts;
    if (isFresh(card, facts)) used = card;
    return { ...facts, state: used ? "rolled" : "lapsed" };
  });
  return used;
});

/** False if the GM gave it for an earlier moment, if it is spent already, or if no one online can mark it spent. */
export async function spendPermission(card: string): Promise<boolean> {
  if (!game.users.activeGM && !keeps(card)) return false;
  return (await requestSpending(card, game.messages.get(card)?.author ?? null)) !== null;
}
