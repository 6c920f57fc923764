/** A climb's checks, one after the other. The latest is `climb`; those passed before it are `climb1`, `climb2`… */
import type { Check, CheckResult } from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { isSameSquare, type Spot } from "../../../foundry/movement.js";
import { isInScene } from "../../../foundry/token-input.js";
import { tidy } from "../../../measures/index.js";
import { climbProgress, climbResult } from "../../../rules/index.js";
import { snapped } from "../../../scene/index.js";
import { gradeOf, type AttemptRow, type Standing } from "../../falling/index.js";
import type { Climb, ClimbFacts } from "./facts.js";

type Results = AttemptRow["checks"];

export interface Progress {
  readonly passed: readonly CheckResult[];
  /** The check that ended the climb. */
  readonly failed: CheckResult | null;
  readonly outcome: "pending" | "done" | "stuck" | "falls";
}

function failsBadly({ rules, grip, damaged }: Climb): (total: number) => boolean {
  return (total) => climbResult({ preset: { climbing: rules }, total, dc: grip.dc, damaged }) === "falls";
}

/** It stops at the first failure, and at a check that the GM has reopened. */
export function progressOf(checks: Results, climb: Climb): Progress {
  const passed: CheckResult[] = [];
  for (let isLatest = false; passed.length < climb.count;) {
    const id = `climb${passed.length + 1}`;
    const result: CheckResult | null = isLatest ? null : (checks[id in checks ? id : "climb"] ?? null);
    isLatest = !(id in checks);
    const grade = gradeOf(result, climb.grip.dc, failsBadly(climb));
    if (!result || !grade) return { passed, failed: null, outcome: "pending" };
    if (grade !== "passed") return { passed, failed: result, outcome: grade === "badly" ? "falls" : "stuck" };
    passed.push(result);
  }
  return { passed, failed: null, outcome: "done" };
}

function entriesOf({ passed, failed, outcome }: Progress): [string, CheckResult | null][] {
  const all = outcome === "done" ? passed : [...passed, failed];
  return all.map((result, index) => [index + 1 < all.length ? `climb${index + 1}` : "climb", result]);
}

export function withProgress(checks: Results, progress: Progress): Results {
  const others = Object.entries(checks).filter(([id]) => !id.startsWith("climb"));
  return Object.fromEntries([...others, ...entriesOf(progress)]);
}

/** Every check that is left, passed alike. */
export function passingTheRest(row: AttemptRow, climb: Climb, result: CheckResult): AttemptRow {
  const { passed: before } = progressOf(row.checks, climb);
  const passed = Array.from({ length: climb.count }, (_, index) => before[index] ?? result);
  return { ...row, checks: withProgress(row.checks, { passed, failed: null, outcome: "done" }) };
}

export function climbCheck(climb: Climb, id = "climb"): Check {
  const { grip, mayTake10 } = climb;
  return { id, dc: grip.dc, test: () => "climb", isOwed: !mayTake10, failsBadly: failsBadly(climb) };
}

export function checksOf(row: AttemptRow, { climb }: ClimbFacts): Check[] {
  const { count, damaged, rules } = climb;
  return entriesOf(progressOf(row.checks, climb)).map(([id], index) => ({
    ...climbCheck(climb, id),
    ...(count > 1 && { title: t("Climb.Check", { number: index + 1, count }) }),
    hint: () => (damaged ? t("Climb.Hint.damaged") : t("Climb.Hint.climb", { margin: rules.fallsBy })),
  }));
}

/** In metres. */
export function covered({ length, stretch }: Climb, { passed }: Progress): number {
  return climbProgress({ height: length, stretch, passed: passed.length });
}

function spotAfter(row: AttemptRow, climb: Climb, progress: Progress): Spot {
  const { from, to, length } = climb;
  const share = length > 0 ? covered(climb, progress) / length : 0;
  const along = (field: "x" | "y" | "elevation"): number =>
    tidy(from[field] + (to[field] - from[field]) * share);
  const spot = { ...from, elevation: along("elevation") };
  const token = tokenAt(row.subject.token);
  if (share === 0 || isSameSquare(from, to) || !isInScene(token)) return spot;
  return snapped(token, { ...spot, x: Math.round(along("x")), y: Math.round(along("y")) });
}

export function standingOf(row: AttemptRow, { climb, start, end, held }: ClimbFacts): Standing {
  const progress = progressOf(row.checks, climb);
  const { outcome, passed } = progress;
  const { dc, slope, foot } = climb.grip;
  if (outcome === "done") return { spot: end, isPending: false, grip: climb.grip, slip: null };
  const from = spotAfter(row, climb, progress);
  const slip = { from, manner: "fall" as const, lowest: foot, height: null, wall: { dc, slope } };
  return {
    spot: passed.length > 0 ? from : start,
    isPending: outcome === "pending",
    grip: passed.length > 0 || climb.damaged ? climb.grip : held,
    slip: outcome === "falls" ? slip : null,
  };
}
