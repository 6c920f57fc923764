import { defineCard, publicName, type CardKind, type Cards } from "../../cards/index.js";
import { inBackground } from "../../foundry/problems.js";
import { asUpkeep } from "../../referee/index.js";
import { groupButtons, type Button } from "./buttons.js";
import { clickFall } from "./clicks.js";
import { summaryOf } from "./describe.js";
import { liftFallen } from "./detect/rest.js";
import { editFall, FallEdit } from "./edits.js";
import { FallFacts, type Row } from "./facts.js";
import { announceLandings } from "./landed.js";
import { claimOf, placementOf } from "./phase.js";
import { rowButtons } from "./row-buttons.js";
import { springTraps } from "./traps.js";
import { isHiddenInTheAir, rowView } from "./view.js";

function extraButtons(row: Row, facts: FallFacts): Button[] {
  return rowButtons.flatMap((button) => {
    const label = button.label(row, facts);
    return label === null ? [] : [{ action: button.action, label }];
  });
}

export const fallKind = {
  kind: "fall",
  partials: ["fall-row", "fall-corrections"],
  facts: FallFacts,
  edits: FallEdit,
  subjects: ({ rows }) => rows.map(({ subject }) => subject),
  gmOnly: ({ rows }) => rows.every(({ stage }) => stage === "offered"),
  edit: editFall,
  claims: ({ rows }) => rows.map(claimOf),
  placements: ({ rows, unit }) => rows.flatMap((row) => placementOf(row, unit)),
  written(facts, before, id): void {
    announceLandings(facts, before, id);
    asUpkeep(springTraps(fallCards, id));
    inBackground(liftFallen(facts));
  },
  view: (facts) => ({
    buttons: groupButtons(facts),
    rows: facts.rows.flatMap((row, index) => rowView(row, index, facts, extraButtons(row, facts)) ?? []),
  }),
  summary: (facts) =>
    facts.rows
      .filter((row) => row.subject.hidden || !isHiddenInTheAir(row))
      .map((row) => summaryOf(row, facts, publicName(row.subject))),
  click: (click) =>
    rowButtons.find(({ action }) => action === click.action)?.click(click) ?? clickFall(click),
} satisfies CardKind<FallFacts, FallEdit>;

export const fallCards: Cards<FallFacts, FallEdit> = defineCard<FallFacts, FallEdit>(fallKind);
