import { actorAt } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { adapter, type Test } from "../../systems/index.js";
import type { CardKind, Facts } from "../kind.js";
import { controls, type CardRow } from "../row.js";
import { passes } from "./result.js";
import { isOpen } from "./roll.js";

export interface ResultView {
  /** `secret` is a roll whose outcome this user may not see. */
  readonly outcome: "passed" | "failed" | "secret";
  readonly text: string;
}

/** For the partials `fd-checks` and `fd-totals`. */
export interface CheckView {
  readonly id: string;
  readonly title: string;
  readonly label: string;
  readonly result: ResultView | null;
  readonly isOpen: boolean;
  readonly isOwed: boolean;
  readonly canRoll: boolean;
  readonly canCorrect: boolean;
  readonly hint: string;
}

export function testLabel(test: Test): string {
  return t(`Tests.${adapter().testName(test)}`);
}

/** Whether this user may not know how one of the row's checks went. */
export function hasSecretRoll({ subject, checks }: CardRow, ids = Object.keys(checks)): boolean {
  const maySee = (shownTo = "all"): boolean =>
    shownTo === "all" || (shownTo === "owners" && controls(game.user, subject));
  return !game.user.isGM && ids.some((id) => !maySee(checks[id]?.shownTo));
}

function resultView(row: CardRow, id: string, dc: number): ResultView | null {
  const passed = passes(row.checks[id], dc);
  if (passed === null) return null;
  if (hasSecretRoll(row, [id])) return { outcome: "secret", text: t("Cards.Result.secret") };
  const outcome = passed ? "passed" : "failed";
  const [word, total = null] = [t(`Cards.Result.${outcome}`), row.checks[id]?.total];
  return { outcome, text: total === null ? word : `${word} (${total})` };
}

export function checkViews(kind: CardKind, row: CardRow, facts: Facts): CheckView[] {
  // Only those who control a creature are shown which of its skills is the better one.
  const actor = controls(game.user, row.subject) ? actorAt(row.subject.actor) : null;
  const isLocked = Boolean(kind.lock?.(row, facts));
  return (kind.checks?.(row, facts) ?? []).map((check) => {
    const { id, dc, title, isOwed = false } = check;
    const own = check.test(actor);
    const shown = own ?? check.test(null);
    const test = shown ? testLabel(shown) : "";
    const isDue = isOpen(row, check);
    return {
      id,
      title: title ?? test,
      label: title ? t("Cards.TitledCheck", { title, test, dc }) : t("Cards.Check", { test, dc }),
      result: resultView(row, id, dc),
      isOpen: isDue,
      isOwed,
      canRoll: actor !== null && own !== null && !isLocked,
      canCorrect: game.user.isGM && row.subject.actor !== null && !isLocked,
      hint: !isDue ? "" : own ? (check.hint?.() ?? "") : t("Cards.Untrained"),
    };
  });
}
