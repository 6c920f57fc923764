import { hasSecretRoll, isDealt } from "../../../cards/index.js";
import { actorAt } from "../../../foundry/documents.js";
import { language, plural, t } from "../../../foundry/i18n.js";
import { formatLength } from "../../../measures/index.js";
import { isUnbalanced, swimMovement, UNBALANCED_BONUS } from "../../../rules/index.js";
import { creatureOf } from "../../../systems/index.js";
import { knowsBreathOf } from "../breath-badge.js";
import { breathLeft } from "../state/swimmer.js";
import { holdsBreath, owesSwim, resultOf, stageDue, stateOf, type Row, type SwimFacts } from "./facts.js";
import { isLatest } from "./outdated.js";
import { attackLines, reminders } from "./text.js";

export function titleOf({ round }: SwimFacts): string {
  return round === null ? t("Underwater.Card.Title") : t("Underwater.Card.Round", { round });
}

function breathText(row: Row, { preset }: SwimFacts): string | null {
  if (!holdsBreath(row)) return null;
  if (stageDue(row) > 0) return t("Underwater.Card.Drowning");
  if (row.dcs.constitution !== null) return t("Underwater.Card.OutOfBreath");
  const actor = actorAt(row.subject.actor);
  const constitution = actor && knowsBreathOf(actor) ? creatureOf(actor)?.constitution : null;
  if (constitution == null) return t("Underwater.Card.Holding");
  return plural("Underwater.Card.Breath", breathLeft(preset, constitution, row.held ?? 0));
}

function allowances(row: Row, { preset, unit }: SwimFacts): string[] {
  const length = (metres: number): string => formatLength(metres, unit, language());
  const state = stateOf(row);
  const { move, fullRound } = swimMovement({ state, speed: row.speed, swimSpeed: row.swimSpeed });
  const sinks = resultOf(row) === "sinking" && row.drop > 0;
  const movement = [
    row.helpless && t("Underwater.Card.Helpless"),
    sinks && t("Underwater.Card.Sinks", { distance: length(row.drop) }),
    move > 0
      ? t("Underwater.Card.Move", { move: length(move), fullRound: length(fullRound) })
      : !sinks && t("Underwater.Card.NoMove"),
  ];
  return [
    movement.filter(Boolean).join(" "),
    attackLines(preset, state).join(" "),
    ...(isUnbalanced(state) ? [t("Underwater.Card.Unbalanced", { bonus: UNBALANCED_BONUS })] : []),
  ];
}

interface RowView {
  readonly token: string;
  readonly state: { readonly id: string; readonly text: string } | null;
  readonly splash: string | null;
  readonly allowances: readonly string[];
  readonly breath: string | null;
  readonly stage: string | null;
}

export function rowView(row: Row, facts: SwimFacts): RowView {
  const { subject, splash } = row;
  const isKnown = !owesSwim(row) && !hasSecretRoll(row);
  const height = formatLength(splash ?? 0, facts.unit, language());
  return {
    token: subject.token,
    state: isKnown ? { id: stateOf(row), text: t(`Underwater.States.${stateOf(row)}`) } : null,
    splash: splash === null ? null : t("Underwater.Card.Splash", { height }),
    allowances: isKnown ? allowances(row, facts) : [],
    breath: isKnown || owesSwim(row) ? breathText(row, facts) : null,
    stage: isDealt(row) && stageDue(row) > 0 ? t(`Underwater.Card.Stages.${stageDue(row)}`) : null,
  };
}

export function viewOf(facts: SwimFacts): {
  title: string;
  correctable: boolean;
  reminders: string[] | null;
} {
  const { id, rows, byHand, preset } = facts;
  return {
    title: titleOf(facts),
    correctable:
      game.user.isGM &&
      rows.some((row) => (row.dcs.swim ?? row.dcs.constitution) !== null && isLatest(row, id)),
    reminders: byHand ? reminders(preset) : null,
  };
}
