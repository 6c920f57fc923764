import { formula, type Subject } from "../../../cards/index.js";
import { t } from "../../../foundry/i18n.js";
import type { LengthUnit } from "../../../measures/index.js";
import { showLength } from "../../../scene/index.js";
import { manoeuvreOf, type Attack, type Opportunity } from "./facts.js";
import { landingOf } from "./fall-row.js";

type Namer = (subject: Subject) => string;

export function headline(attacker: Subject, attack: Attack, unit: LengthUnit, nameOf: Namer): string {
  const { target, height, intent } = attack;
  const data = { name: nameOf(attacker), target: nameOf(target), height: showLength(height, unit) };
  return t(`Plunge.Headline.${intent.manoeuvre}`, data);
}

/** Such as "+1 to hit, +2d6". */
export function gain({ bonus, extra, heightNeeded }: Attack, unit: LengthUnit): string {
  const needs =
    heightNeeded === null
      ? t("Plunge.Gain.tooLight")
      : t("Plunge.Gain.tooLow", { needed: showLength(heightNeeded, unit) });
  const dice = extra.count > 0 ? `+${formula(extra)}` : needs;
  return bonus > 0 ? t("Plunge.Gain.both", { bonus, dice }) : dice;
}

export function resultText({ intent }: Attack, hit: boolean): string {
  return t(`Plunge.Button.${manoeuvreOf(intent) ? (hit ? "succeeds" : "fails") : hit ? "hit" : "miss"}`);
}

export function endingText(attack: Attack): string {
  if (attack.ending !== "onTarget") return t(`Plunge.Ends.${attack.ending}`);
  return t(`Plunge.Ends.${landingOf(attack).sharesSpace ? "shared" : attack.aside ? "pushed" : "crowded"}`);
}

export function opportunityText({ subject, before }: Opportunity, nameOf: Namer): string {
  return t(before ? "Plunge.Opportunity.before" : "Plunge.Opportunity.after", { name: nameOf(subject) });
}

/** For one line of text. */
export function opportunitiesText({ opportunities }: Attack, nameOf: Namer): string {
  const list = opportunities.map((opportunity) => opportunityText(opportunity, nameOf)).join(", ");
  return list ? t("Plunge.Opportunity.list", { list }) : t("Plunge.Opportunity.none");
}
