/** What the rules make of a leap's checks. */
import { passes, type Check } from "../../../cards/index.js";
import { t } from "../../../foundry/i18n.js";
import type { Spot } from "../../../foundry/movement.js";
import { fromMetres, tidy } from "../../../measures/index.js";
import { leapChecks, leapResult, type LeapChecks, type Manner } from "../../../rules/index.js";
import { gradeOf, type AttemptRow, type Standing } from "../../falling/index.js";
import type { Leap, LeapFacts } from "./facts.js";

/** `short` has yet to roll for the edge, and `misses` has failed to grab it. */
export type Outcome = "pending" | "clears" | "short" | "hangs" | "misses" | "falls";

export function rulesFor({ rules, distance, runUp }: Leap): LeapChecks {
  return leapChecks({ preset: { leaping: rules }, distance, runUp });
}

function failsBadly(leap: Leap): (total: number) => boolean {
  return (total) => leapResult({ preset: { leaping: leap.rules }, total, dc: rulesFor(leap).dc }) === "falls";
}

export function outcomeOf({ checks }: AttemptRow, leap: Leap): Outcome {
  const { dc, grabDC } = rulesFor(leap);
  const grade = gradeOf(checks.leap, dc, failsBadly(leap));
  if (grade !== "failed") return grade ? (grade === "passed" ? "clears" : "falls") : "pending";
  const grabs = leap.hang !== null && passes(checks.grab, grabDC);
  return grabs === null ? "short" : grabs ? "hangs" : "misses";
}

export function leapCheck(leap: Leap): Check {
  return {
    id: "leap",
    dc: rulesFor(leap).dc,
    test: () => "jump",
    options: { speedModifier: leap.speedModifier },
    isOwed: !leap.mayTake10,
    failsBadly: failsBadly(leap),
    hint: () => t("Leap.Hint.leap", { margin: leap.rules.fallsBy }),
  };
}

export function checksOf(row: AttemptRow, { leap }: LeapFacts): Check[] {
  const grab: Check = {
    id: "grab",
    dc: rulesFor(leap).grabDC,
    title: t("Leap.Grab"),
    test: () => "reflex",
    isOwed: true,
    hint: () => t("Leap.Hint.grab"),
  };
  const isShort = leap.hang !== null && ["short", "hangs", "misses"].includes(outcomeOf(row, leap));
  return isShort ? [leapCheck(leap), grab] : [leapCheck(leap)];
}

export function standingOf(row: AttemptRow, { leap, start, end, unit }: LeapFacts): Standing {
  const outcome = outcomeOf(row, leap);
  const { depth, hang, far } = leap;
  const bottom = depth === null ? null : tidy(start.elevation - fromMetres(depth, unit));
  const at = (spot: Spot): Standing => ({ spot, isPending: false, grip: null, slip: null });
  const falling = (from: Spot, manner: Manner = "fall"): Standing => ({
    ...at(start),
    slip: { from, manner, lowest: bottom, height: depth, wall: null },
  });
  if (outcome === "clears")
    return leap.landsLow ? falling({ ...leap.last, x: far.x, y: far.y }, "jump") : at(end);
  if (outcome === "falls") return falling(leap.middle);
  if (outcome === "misses") return falling(leap.last);
  if (outcome !== "hangs" || !hang) return { ...at(start), isPending: true };
  // Under a painted edge of unknown depth, it is as far again to the bottom as it is to the top.
  const foot = depth === 0 ? 2 * hang.elevation - far.elevation : bottom;
  return { ...at(hang), grip: { dc: rulesFor(leap).pullUpDC, slope: false, foot, top: far } };
}
