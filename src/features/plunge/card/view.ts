import {
  controls,
  damageText,
  diceView,
  isUnseen,
  shownName,
  splitDice,
  stateText,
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
import { manoeuvreOf, type Attack, type PlungeFacts } from "./facts.js";
import { awaitsBlow, hasReached } from "./fall-row.js";
import { lacksWeaponDamage, mayApply } from "./target.js";
import { endingText, gain, headline, opportunityText, resultText } from "./text.js";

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

function resultOf(attack: Attack): ResultView | null {
  const { hit, secret, critical } = attack;
  if (hit === null) return null;
  if (secret && !game.user.isGM) return { outcome: "secret", text: t("Cards.Result.secret") };
  const text = hit && critical ? t("Plunge.Button.critical") : resultText(attack, hit);
  return { outcome: hit ? "passed" : "failed", text };
}

function advice(row: Row, facts: PlungeFacts): string | null {
  const { attack } = facts;
  const { target, dealt, hit, weaponName } = attack;
  if (attack.stage === "pending")
    return t(hasReached(row, attack) ? "Plunge.Advice.due" : "Plunge.Advice.nextTurn");
  if (hit === false || resultOf(attack)?.outcome === "secret") return null;
  if (dealt) {
    // The points would tell others of the target's reductions.
    const state = stateText({ ...row, subject: target, state: "applied" });
    return controls(game.user, target) ? `${state} · ${damageText(dealt)}` : state;
  }
  if (lacksWeaponDamage(attack)) return t("Plunge.Advice.systemCard");
  if (hit === null && weaponName === null) return t("Plunge.Advice.byHand");
  return mayApply(facts) && !game.user.isGM ? t("Plunge.Advice.awaitsGM") : null;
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

/** The system's card shows the dice that it rolled, so they are repeated only once a correction has changed them. */
function showsDice(attack: Attack): boolean {
  return (
    attack.hit !== false && resultOf(attack)?.outcome !== "secret" && attack.rolled !== attack.extra.count
  );
}

function attackView(row: Row, facts: PlungeFacts): AttackView {
  const { attack, unit } = facts;
  const manoeuvre = manoeuvreOf(attack.intent);
  const title = headline(row.subject, attack, unit, shownName);
  const isUnderWay = phaseOf(row) === "air" || phaseOf(row) === "landed";
  if (attack.stage === "abandoned" || (attack.stage === "pending" && !isUnderWay)) {
    return { headline: title, notice: t("Plunge.Advice.abandoned") };
  }
  if (phaseOf(row) === "cancelled") return { headline: title, notice: t("Plunge.Advice.undone") };
  return {
    headline: title,
    weapon: attack.weaponName ?? (manoeuvre && t(`Plunge.Manoeuvre.${manoeuvre}`)),
    gain: gain(attack, unit),
    result: resultOf(attack),
    advice: advice(row, facts),
    dice: showsDice(attack) ? diceView(splitDice(attack.dice, attack.extra)) : [],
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
