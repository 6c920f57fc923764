import { defineCard, isDealt, publicName, type Check } from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { swimState } from "../../../rules/index.js";
import type { Swimmer } from "../state/swimmer.js";
import { syncSwimmer, type Change } from "../state/sync.js";
import { CHECKS, stageDue, SWIM_UPGRADES, SwimFacts, type Row } from "./facts.js";
import { isLatest } from "./outdated.js";
import { rowView, titleOf, viewOf } from "./view.js";

function checksOf({ dcs }: Row): Check[] {
  return CHECKS.flatMap((id) => {
    const dc = dcs[id];
    if (dc === null) return [];
    const failsBadly = (total: number): boolean =>
      id === "swim" && swimState({ check: { total, dc } }) === "sinking";
    return { id, dc, test: () => id, isOwed: true, failsBadly };
  });
}

export const swimCards = defineCard({
  kind: "swim",
  facts: SwimFacts,
  upgrades: SWIM_UPGRADES,
  checks: checksOf,
  // A stage that was undone, or is no longer due, waits for the GM again.
  resolve: (row): Row => ({ ...row, state: isDealt(row) && stageDue(row) > 0 ? "applied" : "waiting" }),
  harm: {
    of: (row) => ({ drowning: stageDue(row) }),
    allows: (_action, row, _facts, user) => user.isGM && stageDue(row) > 0,
    button: (action, row) =>
      action === "apply"
        ? { label: t("Underwater.Card.Drown", { stage: t(`Underwater.Card.Stages.${stageDue(row)}`) }) }
        : {},
  },
  lock: (row, { id }) => (isLatest(row, id) ? null : "Underwater.Outdated"),
  async written({ rows }) {
    const tokens = rows.flatMap(({ subject }) => tokenAt(subject.token) ?? []);
    await Promise.all(tokens.map((token) => syncToken(token)));
  },
  view: viewOf,
  rowView,
  summary: (facts) => [
    titleOf(facts),
    ...facts.rows.map(({ subject, dcs: { swim: dc } }) =>
      dc === null ? publicName(subject) : t("Underwater.Card.Summary", { name: publicName(subject), dc }),
    ),
  ],
});

export function latestRow({ token, record }: Swimmer): Row | null {
  const facts = swimCards.read(record.card ?? "");
  return facts?.rows.find(({ subject }) => subject.token === token.uuid) ?? null;
}

export function syncToken(token: TokenDocument, change?: Change): Promise<void> {
  return syncSwimmer(token, latestRow, change);
}
