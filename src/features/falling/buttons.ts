import { isCancelled, isDealt, mayApply } from "../../cards/index.js";
import { t } from "../../foundry/i18n.js";
import { mayDeclare, mayFallByRounds } from "./edits.js";
import type { FallFacts, Row } from "./facts.js";
import { phaseOf } from "./phase.js";

export interface Button {
  readonly action: string;
  readonly label: string;
  readonly primary?: boolean;
  /** For a button that switches something on and off. */
  readonly pressed?: "true" | "false";
}

export function button(action: string, when: boolean, more: Partial<Button> = {}): Button[] {
  return when ? [{ action, label: t(`Fall.Button.${action}`), ...more }] : [];
}

export function toggle(action: string, when: boolean, isOn: boolean): Button[] {
  return button(action, when, { pressed: isOn ? "true" : "false" });
}

export function mainButtons(row: Row, isMine: boolean, rollable: number): Button[] {
  const { isGM } = game.user;
  const phase = phaseOf(row);
  const { lethal, nonlethal } = row.outcome;
  const hurts = lethal.count + nonlethal.count > 0;
  const declares = isMine && hurts && mayDeclare(row);
  const applies =
    phase === "offered"
      ? isGM
      : (phase === "landed" || phase === "cancelled") && mayApply(game.user, row.subject, row.state);
  const mayRemember =
    isGM &&
    row.state === "dismissed" &&
    !row.remembered &&
    (row.cause === "lowered" || row.cause === "ledge");
  return [
    ...button("rollAll", rollable > 1),
    ...button("jumped", declares && row.manner !== "jump" && row.manner !== "dive"),
    ...button("dived", declares && row.surface === "water" && row.manner !== "dive"),
    ...button("apply", applies, {
      primary: phase !== "cancelled",
      ...(row.stage === "offered" && { label: t("Fall.Button.accept") }),
    }),
    ...button("byRounds", isGM && mayFallByRounds(row), { primary: row.state === "waiting" }),
    ...button("land", isGM && phase === "air"),
    ...toggle("featherFall", isGM && phase === "air", row.featherFall),
    ...button("undo", isGM && isDealt(row.state) && phase !== "offered" && phase !== "air"),
    ...button("notAFall", isGM && row.state !== "dismissed"),
    ...button("rememberFlight", mayRemember && row.subject.actor !== null),
    ...button("rememberStoreys", mayRemember && row.path !== null),
    ...button("rememberLadder", mayRemember && row.path !== null),
  ];
}

/** For a card with several rows. */
export function groupButtons({ rows }: FallFacts): Button[] {
  const live = rows.filter(({ state }) => !isCancelled(state));
  if (!game.user.isGM || live.length < 2) return [];
  const forAll = (action: string, when: (row: Row) => boolean, primary = false): Button[] =>
    live.some(when) ? [{ action, label: t(`Fall.ForAll.${action}`), primary }] : [];
  return [
    ...forAll(
      "apply",
      (row) => row.stage === "offered" || (phaseOf(row) === "landed" && !isDealt(row.state)),
      true,
    ),
    ...forAll("land", (row) => phaseOf(row) === "air"),
    ...forAll("undo", (row) => row.stage !== "offered" && isDealt(row.state)),
    ...forAll("notAFall", () => true),
  ];
}
