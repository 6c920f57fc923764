/** What a creature deals to those that it has landed on. The button is the plunge's, which knows the geometry. */
import {
  controls,
  diceView,
  formula,
  publicName,
  shownName,
  splitDice,
  sum,
  type DiceCup,
  type DiceLine,
  type SideEffect,
} from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { t } from "../../../foundry/i18n.js";
import { tidy } from "../../../measures/index.js";
import { plunge } from "../../../rules/index.js";
import type { FallFacts, Row } from "./facts.js";
import { phaseOf } from "./phase.js";

type Crush = NonNullable<Row["crush"]>;

/** A creature that floats down, or has no body, hits like nothing. */
export function crushHeight({ height, featherFall, incorporeal, outcome }: Row): number {
  return featherFall || incorporeal ? 0 : tidy(height - outcome.floated);
}

function activeCrush(row: Row): Crush | null {
  return row.crush?.isOn && phaseOf(row) === "landed" ? row.crush : null;
}

function damageOf({ dice, extra }: Crush): number {
  return sum(splitDice(dice, extra).lethal);
}

export async function withCrushDice(row: Row, cup: DiceCup): Promise<Row> {
  const crush = activeCrush(row);
  if (!crush) return row;
  const { extra } = plunge({
    preset: { plunge: crush.rules },
    height: crushHeight(row),
    weight: crush.weight,
  });
  return { ...row, crush: { ...crush, extra, dice: await cup.topUp(crush.dice, extra.count) } };
}

export function crushEffects({ rows }: FallFacts): SideEffect[] {
  return rows.flatMap((row) => {
    const crush = activeCrush(row);
    const claim = crush ? { damage: { lethal: damageOf(crush), nonlethal: 0 } } : {};
    return (row.crush?.victims ?? []).map((subject) => ({ subject, claim }));
  });
}

/** The card holds no name for an unseen creature, so those who may know it read it from the token. */
export function crushView(row: Row): { text: string; dice: DiceLine[] } | null {
  const crush = activeCrush(row);
  const names = (crush?.victims ?? []).flatMap((victim) => {
    if (!victim.hidden) return shownName(victim);
    return controls(game.user, victim) ? (tokenAt(victim.token)?.name ?? t("Cards.Someone")) : [];
  });
  if (!crush || names.length === 0) return null;
  return {
    text: t("Plunge.Crush.Lands", { names: names.join(", ") }),
    dice: diceView(splitDice(crush.dice, crush.extra)),
  };
}

export function crushSummary(row: Row): string[] {
  const crush = activeCrush(row);
  const names = (crush?.victims ?? [])
    .filter(({ hidden }) => !hidden)
    .map(publicName)
    .join(", ");
  return crush && names
    ? [`${t("Plunge.Crush.Lands", { names })} ${formula(crush.extra)} → ${damageOf(crush)}`]
    : [];
}
