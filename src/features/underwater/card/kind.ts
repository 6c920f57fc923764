import { defineCard, isDealt, publicName, type Check } from "../../../cards/index.js";
import { t } from "../../../foundry/i18n.js";
import { OWED_CHECKS } from "../../../rules/swim-record.js";
import { checkOf, outcomeOf, owesSwim, SWIM_UPGRADES, SwimFacts, type Row } from "./facts.js";
import { isLatest } from "./outdated.js";
import { rowView, titleOf, viewOf } from "./view.js";

type Listener = (card: string, edits: { row: Row; before: Row }[]) => void;

let listener: Listener | undefined;

/** In the referee's tab, for rows whose checks or stage have changed. The card is not free yet, so it must not wait. */
export function onRowsEdited(listen: Listener): void {
  listener = listen;
}

function checksOf(row: Row): Check[] {
  return OWED_CHECKS.flatMap((id) => {
    const dc = row.dcs[id];
    return dc === null ? [] : { ...checkOf(id, dc), isPointless: id === "swim" && row.letsSink };
  });
}

/** The first stage stands or falls with the check on its own row. */
function isDue({ stage, dcs, checks }: Row): boolean {
  return stage > 0 && (dcs.constitution === null || checks.constitution?.passed === false);
}

function eventsOf(row: Row): string {
  return [outcomeOf(row), row.checks.constitution?.passed, isDealt(row)].join();
}

export const swimCards = defineCard({
  kind: "swim",
  facts: SwimFacts,
  upgrades: SWIM_UPGRADES,
  checks: checksOf,
  resolve: (row): Row => ({
    ...row,
    // A stage that was undone, or is no longer due, waits for the GM again.
    state: isDealt(row) && isDue(row) ? "applied" : "waiting",
    letsSink: row.letsSink && !row.checks.swim,
  }),
  harm: {
    of: ({ stage }) => ({ drowning: stage }),
    allows: (_action, row, _facts, user) => user.isGM && isDue(row),
    button: (action, { stage }) =>
      action === "apply"
        ? { label: t("Underwater.Card.Drown", { stage: t(`Underwater.Card.Stages.${stage}`) }) }
        : {},
  },
  rowActions: {
    letSink: {
      by: "owner",
      when: (row, _facts, user) => (row.letsSink ? user.isGM : row.shown.maySink && owesSwim(row)),
      refusal: "Cards.CheckClosed",
      button: ({ letsSink }) => ({ label: t("Underwater.Card.LetSink"), pressed: letsSink }),
      edit: (row): Row => ({ ...row, letsSink: !row.letsSink }),
    },
  },
  lock: (row, { id }) => (isLatest(row, id) ? null : "Underwater.Outdated"),
  written({ rows }, earlier, id) {
    const edits = rows.flatMap((row, index) => {
      const before = earlier?.rows[index];
      return before?.request === row.request && eventsOf(before) !== eventsOf(row) ? { row, before } : [];
    });
    if (edits.length > 0) listener?.(id, edits);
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
