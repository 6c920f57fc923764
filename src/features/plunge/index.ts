import { isUnseen, type Action } from "../../cards/index.js";
import { tokenAt } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { fallCards, followFalls, phaseOf, type FallFacts, type Row } from "../falling/index.js";
import { plungeFromCard } from "./api.js";
import type { PlungeFacts } from "./card/facts.js";
import { plungeCards } from "./card/kind.js";
import { crush, undoCrush } from "./crush.js";
import { isSlowed } from "./plan.js";

export { plungeCards, type PlungeDetail } from "./card/kind.js";
export { plunge } from "./api.js";
export type { PlungeOptions } from "./options.js";

/** In squares: a long reach, and the step across a ledge. */
const NEAR = 3;

/** A rough test, so that most fall cards do without the button. The dialog tells what is really in reach. */
function passesAnOpponent({ subject, path }: Row): boolean {
  const faller = tokenAt(subject.token);
  if (!faller?.parent || !path) return false;
  const { grid, tokens } = faller.parent;
  return tokens.some((token) => {
    const other = token._source;
    const apart = Math.max(Math.abs(other.x - path.top.x), Math.abs(other.y - path.top.y)) / grid.size;
    const isNear = apart < NEAR + Math.max(other.width, faller.width) && other.elevation < path.top.elevation;
    return isNear && other.disposition !== faller.disposition && (game.user.isGM || !isUnseen(token));
  });
}

const becomePlunge: Action<FallFacts, Row> = {
  by: "owner",
  order: 60,
  when: (row, { rows }) =>
    ["air", "landed"].includes(phaseOf(row)) &&
    !rows.some(({ trap, save }) => trap ?? save) &&
    !isSlowed(row) &&
    !row.crush?.isOn &&
    passesAnOpponent(row),
  button: () => ({ label: t("Plunge.Title") }),
  click: ({ id, row }) => plungeFromCard(id, row ?? 0),
};

/** On a plunge's card, for those who only fall. */
const crushWithoutBlow: Action<PlungeFacts, Row> = {
  ...crush,
  when: (row, facts, user) =>
    (facts.attack.stage === "abandoned" || row !== facts.rows[facts.attack.row]) &&
    crush.when?.(row, facts, user) === true,
};

/** In `init`. */
export function registerPlunge(): void {
  followFalls("plunge", plungeCards);
  Object.assign(fallCards.kind.rowActions, { plunge: becomePlunge, crush, undoCrush });
  Object.assign(plungeCards.kind.rowActions, { crush: crushWithoutBlow, undoCrush });
}
