import { hasSecretRoll, isDealt } from "../../../cards/index.js";
import { actorAt, tokenAt } from "../../../foundry/documents.js";
import { language, plural, t } from "../../../foundry/i18n.js";
import { formatLength } from "../../../measures/index.js";
import { isUnbalanced, swimMovement, UNBALANCED_BONUS } from "../../../rules/index.js";
import { breathLeft } from "../../../rules/swim-record.js";
import { knowsBreathOf } from "../breath-badge.js";
import { recordOf } from "../state/record.js";
import { lungsOf } from "../state/swimmer.js";
import { owesSwim, type Row, type SwimFacts } from "./facts.js";
import { isLatest } from "./outdated.js";
import { attackLines, reminders } from "./text.js";

export function titleOf({ round, passed }: SwimFacts): string {
  if (round !== null) return t("Underwater.Card.Round", { round });
  return passed > 0 ? plural("Underwater.Card.Passed", passed) : t("Underwater.Card.Title");
}

function breathText(
  { subject, shown: { held, breathless, drowning } }: Row,
  { preset }: SwimFacts,
): string | null {
  if (held === null) return null;
  if (drowning) return t("Underwater.Card.Drowning");
  if (breathless) return t("Underwater.Card.OutOfBreath");
  const actor = actorAt(subject.actor);
  const lungs = actor && knowsBreathOf(actor) ? lungsOf(actor, undefined, preset) : null;
  const left = breathLeft({ holdsBreath: true, held }, lungs);
  return left ? plural("Underwater.Card.Breath", left) : t("Underwater.Card.Holding");
}

function allowances({ shown }: Row, { preset, unit }: SwimFacts): string[] {
  const length = (metres: number): string => formatLength(metres, unit, language());
  const { state, sank, heldUp } = shown;
  const { move, fullRound } = swimMovement(shown);
  const movement = [
    shown.helpless && !heldUp && t("Underwater.Card.Helpless"),
    sank > 0 && t("Underwater.Card.Sinks", { distance: length(sank) }),
    move > 0
      ? t("Underwater.Card.Move", { move: length(move), fullRound: length(fullRound) })
      : sank === 0 && t("Underwater.Card.NoMove"),
  ];
  return [
    heldUp ? t("Underwater.Card.HeldUp") : movement.filter(Boolean).join(" "),
    attackLines(preset, state).join(" "),
    ...(isUnbalanced(state) ? [t("Underwater.Card.Unbalanced", { bonus: UNBALANCED_BONUS })] : []),
  ];
}

/** A player is offered the rescue of a creature in trouble, if they have another token to do it with. */
function offersRescue({ subject, shown, dcs }: Row): boolean {
  const isInTrouble = shown.heldUp || isUnbalanced(shown.state) || shown.drowning;
  if (game.user.isGM) return isInTrouble || dcs.swim !== null;
  const token = isInTrouble ? tokenAt(subject.token) : null;
  if (!token) return false;
  if (shown.heldUp) return token.isOwner || tokenAt(recordOf(token)?.holder ?? null)?.isOwner === true;
  return token.parent?.tokens.some((other) => other !== token && other.actor?.isOwner === true) ?? false;
}

interface RowView {
  readonly token: string;
  readonly outdated: boolean;
  readonly state: { readonly id: string; readonly text: string } | null;
  readonly splash: string | null;
  readonly allowances: readonly string[];
  readonly breath: string | null;
  readonly stage: string | null;
  readonly rescue: { readonly pressed: boolean } | null;
}

export function rowView(row: Row, facts: SwimFacts): RowView {
  const { subject, splash, shown } = row;
  const isSecret = hasSecretRoll(row);
  const isKnown = !owesSwim(row) && !isSecret;
  const outdated = !isLatest(row, facts.id);
  const id = shown.left ? "left" : shown.heldUp ? "heldUp" : shown.state;
  const height = formatLength(splash ?? 0, facts.unit, language());
  return {
    token: subject.token,
    outdated,
    state: isKnown || shown.left ? { id, text: t(`Underwater.States.${id}`) } : null,
    splash: splash === null ? null : t("Underwater.Card.Splash", { height }),
    allowances: isKnown && !shown.left ? allowances(row, facts) : [],
    breath: isSecret ? null : breathText(row, facts),
    stage: isDealt(row) && row.stage > 0 ? t(`Underwater.Card.Stages.${row.stage}`) : null,
    rescue: !outdated && !isSecret && offersRescue(row) ? { pressed: shown.heldUp } : null,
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
