import { damageText, diceText, formula, isCancelled } from "../../../cards/index.js";
import { signed, t } from "../../../foundry/i18n.js";
import { isSameSpot } from "../../../foundry/movement.js";
import { atLeast, tidy } from "../../../measures/index.js";
import { floatDown, type FallStep, type FloatStep, type SpikeStep } from "../../../rules/index.js";
import { showLength } from "../../../scene/index.js";
import type { CheckId, FallFacts, Row } from "./facts.js";
import { floatingRoundsOf, phaseOf } from "./phase.js";
import { descentOf, outcomeOf } from "./resolve.js";
import { asksForFeatherFall } from "./slowing.js";
import { spikesText } from "./spikes.js";

/** Who fell how far onto what. */
export function headline(row: Row, { unit }: FallFacts, name: string): string {
  const onto = t(`Fall.Onto.${row.surface}`, { depth: showLength(row.depth, unit) });
  const data = { name, height: showLength(row.height, unit), onto };
  if (row.stage === "offered" && row.doubt === "cleared") return t("Fall.Offer.cleared", data);
  if (row.save && row.cause === "collapse") return t("Fall.Headline.pit", data);
  if (row.save && phaseOf(row) === "avoided") return t("Fall.Headline.avoided", data);
  if (row.floating && row.stage === "offered") return t("Fall.Offer.spell", data);
  if (row.outcome.floated > 0) {
    const { floated } = row.outcome;
    const parts = { floated: showLength(floated, unit), left: showLength(tidy(row.height - floated), unit) };
    return t(`Fall.Headline.${atLeast(floated, row.height) ? "floats" : "floatsThenFalls"}`, {
      ...data,
      ...parts,
    });
  }
  if (row.stage === "offered") return t(row.doubt ? "Fall.Offer.doubt" : `Fall.Offer.${row.cause}`, data);
  return t(`Fall.Headline.${row.trap && row.cause === "trap" ? "trap" : row.manner}`, data);
}

/** What the reader must not miss: why the GM is asked, or why the fall went on below the ground. */
export function remark(row: Row, name: string): string | null {
  const { save, path, cause } = row;
  if (cause === "collapse" && save?.edge && path && isSameSpot(save.edge, path.origin))
    return t("Fall.NoEdge");
  if (asksForFeatherFall(row)) return t("Fall.FeatherFall.asked", { name });
  if (row.featherFall && row.featherFallCall === "cast") return t("Fall.FeatherFall.cast", { name });
  if (!row.featherFall && row.featherFallCall === "refused") return t("Fall.FeatherFall.refused");
  if (row.stage === "offered") return row.doubt && t(`Fall.Doubt.${row.doubt}`);
  if (row.twin) return t("Fall.Twin");
  return row.trap && row.cause !== "trap" && phaseOf(row) === "landed" ? t("Fall.OntoTrap") : null;
}

function roundOfImpact(row: Row, { rules }: FallFacts): number {
  let { turn = 0, dueRound = 0, fallen = 0 } = row.air ?? {};
  while (!atLeast((fallen += descentOf(row, rules, ++turn)), row.height)) dueRound++;
  return dueRound;
}

/** Where the fall stands, unless it has simply landed. */
export function progress(row: Row, facts: FallFacts): string | null {
  const left = showLength(tidy(Math.max(0, row.height - (row.air?.fallen ?? 0))), facts.unit);
  const { lethal, nonlethal, spikeAttacks } = row.outcome;
  const falling = diceText(lethal, nonlethal);
  const dice = spikeAttacks ? t("Fall.Spikes.atStake", { dice: falling }) : falling;
  const phase = phaseOf(row);
  if (phase === "landed" || phase === "cancelled") return null;
  if (phase === "avoided" && row.cause === "collapse") return t("Fall.Progress.leaps");
  if (phase === "air" && (row.air?.turn ?? 0) < floatingRoundsOf(row))
    return t("Fall.Progress.floating", { left, dice, round: roundOfImpact(row, facts) });
  return t(`Fall.Progress.${phase}`, { left, dice, round: phase === "air" ? roundOfImpact(row, facts) : 0 });
}

function stepText({ key, ...numbers }: FallStep | FloatStep | SpikeStep, { unit }: FallFacts): string {
  const data = Object.entries<number>(numbers).map(([name, value]): [string, string | number] => [
    name,
    ["dice", "rounds", "bonus"].includes(name) ? value : showLength(value, unit),
  ]);
  return t(`Fall.Step.${key}`, Object.fromEntries(data));
}

/** The line of a dive into too little water, which is not to be folded away. */
export function shallowWarning({ outcome }: Row, facts: FallFacts): string | null {
  const step = outcome.steps.find(({ key }) => key === "tooShallowToDive");
  return step ? stepText(step, facts) : null;
}

function losesNonlethal(row: Row, { rules }: FallFacts): boolean {
  return outcomeOf({ ...row, immuneToNonlethal: false }, rules).nonlethal.count > 0;
}

function spikeLines({ outcome: { spikeAttacks } }: Row, facts: FallFacts): string[] {
  if (!spikeAttacks) return [];
  const { attacks, attackBonus, damage, damageBonus, steps } = spikeAttacks;
  const each = formula(damage) + (damageBonus > 0 ? signed(damageBonus) : "");
  return [
    t("Fall.Rule.spikeAttacks", { attacks: formula(attacks), bonus: signed(attackBonus), damage: each }),
    ...steps.map((step) => stepText(step, facts)),
  ];
}

function floatLines(row: Row, facts: FallFacts): string[] {
  const floating = { preset: { falls: facts.rules }, height: row.height, rounds: floatingRoundsOf(row) };
  return floatDown(floating).steps.map((step) => stepText(step, facts));
}

/** One line for each rule that applied. */
export function ruleLines(row: Row, facts: FallFacts): string[] {
  const { featherFall, incorporeal, spikes, outcome } = row;
  if (row.twin) return [];
  if (featherFall || incorporeal) return [t(featherFall ? "Fall.Rule.featherFall" : "Fall.Rule.incorporeal")];
  if (outcome.floated > 0 && atLeast(outcome.floated, row.height)) return floatLines(row, facts);
  return [
    ...floatLines(row, facts),
    ...outcome.steps.map((step) => stepText(step, facts)),
    ...(spikes > 0 && row.surface !== "water" && outcome.lethal.count > 0
      ? [t("Fall.Rule.spikes", { dice: spikes })]
      : []),
    ...spikeLines(row, facts),
    ...(row.forced && !row.ruled ? [t("Fall.Rule.forced")] : []),
    ...(row.immuneToNonlethal && losesNonlethal(row, facts) ? [t("Fall.Rule.immune")] : []),
    ...row.softeners.map((id) => t(`Fall.Softener.${id}`)),
    ...(row.slowFall > 0 && !row.wall && !row.besideWall ? [t("Fall.Rule.noWall")] : []),
  ];
}

/** What passing a check would save. */
export function saving(row: Row, { rules }: FallFacts, check: CheckId): string {
  if (check === "reflex" || check === "catch" || check === "dive") return t(`Fall.Saves.${check}`);
  const { lethal, nonlethal } = row.outcome;
  const then = outcomeOf(row, rules, check);
  const saved = [
    { ...lethal, count: lethal.count - then.lethal.count },
    { ...nonlethal, count: nonlethal.count - then.nonlethal.count },
  ] as const;
  return saved.some(({ count }) => count > 0)
    ? t("Fall.Saves.dice", { dice: diceText(...saved) })
    : t("Fall.Saves.together");
}

/** For the message's own text. */
export function summaryOf(row: Row, facts: FallFacts, name: string): string {
  const { state, outcome } = row;
  const dice = diceText(outcome.lethal, outcome.nonlethal);
  const spikes = spikesText(row);
  const rolled = spikes ? t("Fall.Spikes.atStake", { dice }) : dice;
  const result = row.dice.length > 0 || spikes ? `${rolled} → ${damageText(outcome.damage)}` : dice;
  const ending = isCancelled(row) ? t(`Cards.State.${state}`) : (progress(row, facts) ?? result);
  return `${headline(row, facts, name)} ${ending}`;
}
