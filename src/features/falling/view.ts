import {
  controls,
  diceView,
  isCancelled,
  resultView,
  shownName,
  splitDice,
  stateText,
  testLabel,
  type ResultView,
} from "../../cards/index.js";
import { actorAt, tokenAt } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { mainButtons, type Button } from "./buttons.js";
import { corrections } from "./corrections.js";
import { headline, progress, remark, ruleLines, saving } from "./describe.js";
import type { FallFacts, Row } from "./facts.js";
import { testFor } from "./outcome.js";
import { isProne, openChecks, phaseOf } from "./phase.js";

interface CheckView {
  readonly id: string;
  readonly label: string;
  readonly result: ResultView | null;
  readonly saves: string;
  readonly canRoll: boolean;
}

function checkViews(row: Row, facts: FallFacts, isMine: boolean): CheckView[] {
  const open = openChecks(row);
  // Only those who control a creature are shown which of its skills is the better one.
  const actor = isMine ? actorAt(row.subject.actor) : null;
  return row.outcome.checks.flatMap(({ id, dc }) => {
    const result = resultView(row.subject, row.checks[id], dc);
    if (isCancelled(row.state) || (!result && !open.some((check) => check.id === id))) return [];
    const test = testFor(actor, id, facts.rules);
    const skill = testLabel(test ?? testFor(null, id, facts.rules) ?? "tumble");
    const label = t("Fall.CheckLabel", { check: t(`Fall.Check.${id}`), skill, dc });
    const saves = result ? "" : test ? saving(row, facts, id) : t("Fall.Saves.untrained");
    return [{ id, label, result, saves, canRoll: actor !== null && test !== null }];
  });
}

/** A fall that lasts would go on telling players about a token that has been hidden since. */
export function isHiddenInTheAir({ subject, air }: Row): boolean {
  return air !== null && tokenAt(subject.token)?.hidden === true;
}

export function isConcealed(row: Row): boolean {
  return isHiddenInTheAir(row) && !controls(game.user, row.subject);
}

/** For the `fd-fall-row` partial. `more` are buttons of another feature's. */
export function rowView(
  row: Row,
  index: number,
  facts: FallFacts,
  more: readonly Button[] = [],
): (Record<string, unknown> & { readonly lines: readonly string[] }) | null {
  if (isConcealed(row)) return null;
  const { subject, state, outcome } = row;
  const isMine = controls(game.user, subject);
  const phase = phaseOf(row);
  const checks = checkViews(row, facts, isMine);
  const hurts = outcome.lethal.count + outcome.nonlethal.count > 0;
  const showsDice = row.stage === "landed";
  const tooShallow = outcome.steps.findIndex(({ key }) => key === "tooShallowToDive");
  const lines = ruleLines(row, facts);
  return {
    index,
    cancelled: phase === "cancelled",
    headline: headline(row, facts, shownName(subject)),
    remark: remark(row),
    progress: progress(row, facts) ?? (hurts || phase === "cancelled" ? null : t("Fall.Unhurt")),
    warning: lines[tooShallow] ?? null,
    dice: showsDice
      ? diceView(splitDice(row.dice, outcome.lethal, outcome.nonlethal), outcome.nonlethal.faces)
      : [],
    state: phase === "cancelled" || (phase === "landed" && hurts) ? stateText(subject, state) : null,
    prone: isProne(row),
    checks,
    buttons: [
      ...mainButtons(row, isMine, checks.filter(({ result, canRoll }) => !result && canRoll).length),
      ...more,
    ],
    lines: lines.filter((_, place) => place !== tooShallow),
    corrections: corrections(row, facts),
  };
}
