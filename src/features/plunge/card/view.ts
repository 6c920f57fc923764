import {
  diceView,
  isUnseen,
  shownName,
  splitDice,
  type DiceLine,
  type ResultView,
} from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { isInScene } from "../../../foundry/token-input.js";
import { knownScale } from "../../../scene/index.js";
import { fallKind, isConcealed, phaseOf, type Row, type RowView } from "../../falling/index.js";
import { objectStepText } from "../../objects/index.js";
import { opportunitiesOn } from "../geometry/opportunities.js";
import type { Attack, PlungeFacts } from "./facts.js";
import { awaitsBlow, hasReached } from "./fall-row.js";
import { endingText, gain, headline, opportunityText } from "./text.js";

type AttackView = { readonly headline: string } & (
  | { readonly notice: string }
  | {
      readonly weapon: string | null;
      readonly gain: string;
      readonly result: ResultView | null;
      readonly advice: string | null;
      readonly dice: readonly DiceLine[];
      readonly ending: string;
      readonly opportunities: readonly string[];
    }
);

function resultOf({ hit, secret }: Attack): ResultView | null {
  if (hit === null) return null;
  if (secret && !game.user.isGM) return { outcome: "secret", text: t("Cards.Result.secret") };
  return hit
    ? { outcome: "passed", text: t("Plunge.Button.hit") }
    : { outcome: "failed", text: t("Plunge.Button.miss") };
}

function advice(row: Row, attack: Attack): string | null {
  if (attack.stage === "pending")
    return t(hasReached(row, attack) ? "Plunge.Advice.due" : "Plunge.Advice.nextTurn");
  if (resultOf(attack)?.outcome === "failed") return null;
  return t(attack.weaponName === null ? "Plunge.Advice.byHand" : "Plunge.Advice.systemCard");
}

/** Flags reach every client, so those whom players cannot see are not stored, but looked for on the map. */
function unseenOpportunities({ subject, path }: Row, { target: aimedAt, landing, ending }: Attack): string[] {
  const [attacker, target] = [tokenAt(subject.token), tokenAt(aimedAt.token)];
  if (!game.user.isGM || !path || !isInScene(attacker) || !isInScene(target) || !knownScale(attacker.parent))
    return [];
  const flight = { attacker, target, from: path.top, bottom: landing.bottom, ending };
  return opportunitiesOn(flight, (token) => token !== target && isUnseen(token)).map((opportunity) =>
    t("Plunge.Opportunity.unseen", { who: opportunityText(opportunity, shownName) }),
  );
}

function attackView(row: Row, { attack, unit }: PlungeFacts): AttackView {
  const title = headline(row.subject, attack, unit, shownName);
  const isUnderWay = phaseOf(row) === "air" || phaseOf(row) === "landed";
  if (attack.stage === "abandoned" || (attack.stage === "pending" && !isUnderWay)) {
    return { headline: title, notice: t("Plunge.Advice.abandoned") };
  }
  if (phaseOf(row) === "cancelled") return { headline: title, notice: t("Plunge.Advice.undone") };
  return {
    headline: title,
    weapon: attack.weaponName,
    gain: gain(attack, unit),
    result: resultOf(attack),
    advice: advice(row, attack),
    dice: attack.hit === false ? [] : diceView(splitDice(attack.dice, attack.extra)),
    ending: endingText(attack),
    opportunities: [
      ...attack.opportunities.map((opportunity) => opportunityText(opportunity, shownName)),
      ...unseenOpportunities(row, attack),
    ],
  };
}

/** The attacker's fall also tells how the extra dice come about, and that its damage waits for the blow. */
export function rowView(row: Row, facts: PlungeFacts): RowView | null {
  const { attack, unit, rows } = facts;
  const view = fallKind.rowView(row, facts);
  if (isConcealed(row) || row !== rows[attack.row]) return view;
  const lines = attack.steps.map((step) => t("Plunge.Rule", { rule: objectStepText(step, unit) }));
  return {
    ...view,
    lines: [...lines, ...view.lines],
    ...(awaitsBlow(row, facts) && { state: t("Plunge.Advice.afterBlow"), prone: false }),
  };
}

export function plungeView(facts: PlungeFacts): { attack: AttackView | null } {
  const row = facts.rows[facts.attack.row];
  return { attack: row && !isConcealed(row) ? attackView(row, facts) : null };
}
