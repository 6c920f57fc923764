/** What the rules make of a fall's facts. */
import { passes, splitDice, sum, type Split } from "../../../cards/index.js";
import { tokenAt } from "../../../foundry/documents.js";
import { atLeast } from "../../../measures/index.js";
import {
  checkSkills,
  floatDown,
  nextDescent,
  trapChecks,
  trapDamage,
  type FallRules,
  type TrapFall,
} from "../../../rules/index.js";
import { adapter, type Test } from "../../../systems/index.js";
import { fallInProgress } from "../midair/tracker.js";
import { CHECKS, type CheckId, type FallFacts, type Outcome, type Row } from "./facts.js";
import { floatingRoundsOf, phaseOf } from "./phase.js";
import { afterSave } from "./save.js";
import { spikeWounds } from "./spikes.js";
import { throughTrap } from "./traps.js";

function fallOf(row: Row, rules: FallRules): TrapFall {
  const { height, manner, surface, depth, wall, softening } = row;
  const spikes = surface === "water" ? 0 : row.spikes;
  // One that lands on a creature is kept off the spikes.
  const spikeAttack = surface === "water" || row.crush?.isOn ? null : row.spikeAttack;
  const slowFall = wall || row.besideWall ? row.slowFall : 0;
  const ignoredHeight =
    row.featherFall || row.incorporeal || row.twin ? Infinity : row.ignoredHeight + slowFall;
  const reflexDC = row.save?.dc ?? row.trap?.reflexDC ?? null;
  return {
    preset: { falls: rules },
    height,
    manner,
    surface,
    depth,
    wall,
    ignoredHeight,
    softening,
    spikes,
    spikeAttack: spikeAttack?.bonus,
    pitDepth: spikeAttack?.depth,
    reflexDC,
    floatingRounds: floatingRoundsOf(row),
  };
}

/** The dice as they count. With the least damage each is a 1, except those of spikes, which are no part of the fall. */
export function countedDice(row: Row, { lethal, nonlethal }: Pick<Outcome, "lethal" | "nonlethal">): Split {
  const split = splitDice(row.dice, lethal, nonlethal);
  if (!row.softening.leastDamage) return split;
  const falling = lethal.count - (row.surface === "water" ? 0 : row.spikes);
  return {
    ...split,
    lethal: split.lethal.map((die, place) => (place < falling ? 1 : die)),
    nonlethal: split.nonlethal.map(() => 1),
  };
}

/** `supposing` counts one more check as passed, to tell what it would save. */
export function outcomeOf(row: Row, rules: FallRules, supposing?: CheckId): Outcome {
  const fall = fallOf(row, rules);
  const checks = trapChecks(fall).sort((a, b) => CHECKS.indexOf(a.id) - CHECKS.indexOf(b.id));
  const passed = checks.filter(({ id, dc }) => id === supposing || passes(row.checks[id], dc));
  const { lethal, prone, steps, ...rest } = trapDamage({ ...fall, passed: passed.map(({ id }) => id) });
  const nonlethal = row.immuneToNonlethal ? { ...rest.nonlethal, count: 0 } : rest.nonlethal;
  const split = countedDice(row, { lethal, nonlethal });
  const spikeAttacks = rest.spikeAttacks
    ? { ...rest.spikeAttacks, steps: [...rest.spikeAttacks.steps] }
    : null;
  const wounds = spikeWounds(row, spikeAttacks).total;
  const damage = { lethal: sum([...split.lethal, wounds]), nonlethal: sum(split.nonlethal) };
  const { floated } = floatDown({ preset: fall.preset, height: row.height, rounds: floatingRoundsOf(row) });
  const stands = sum([...split.lethal, ...split.nonlethal]) < (rest.standsUnder ?? 0);
  const told = steps.map((step) => (stands && step.key === "prone" ? { key: "standing" as const } : step));
  return { lethal, nonlethal, damage, prone: prone && !stands, steps: told, checks, floated, spikeAttacks };
}

/** The linked tokens of one actor are one creature. The one that falls worst, a seen one if it can, is hurt for all. */
export function withTwins(rows: readonly Row[], rules: FallRules): Row[] {
  const severity = (row: Row): number => {
    const { lethal, nonlethal } = outcomeOf(row, rules);
    return 4 * lethal.count + 2 * nonlethal.count + Number(!row.subject.hidden);
  };
  return rows.map((row) => {
    const { actor, token } = row.subject;
    const same = rows.filter(({ subject }) => actor !== null && subject.actor === actor);
    const [worst = row] = same.sort((a, b) => severity(b) - severity(a));
    return worst.subject.token === token ? row : { ...row, twin: true };
  });
}

/** The actor's best skill for a check; null when it is trained in none that the rules allow. */
export function testFor(actor: Actor.Implementation | null, check: CheckId, rules: FallRules): Test | null {
  if (check === "reflex") return check;
  const skills = checkSkills({ preset: { falls: rules }, check });
  if (!actor) return skills[0]?.skill ?? null;
  const system = adapter();
  const usable = skills.filter(({ skill, trainedOnly }) => !trainedOnly || system.isTrained(actor, skill));
  const bonus = ({ skill }: (typeof skills)[number]): number => system.modifier(actor, skill);
  return usable.sort((a, b) => bonus(b) - bonus(a))[0]?.skill ?? null;
}

/** The metres that it falls at once (`turn` 0), or at the start of its nth turn since. */
export function descentOf(row: Row, rules: FallRules, turn: number): number {
  const { manner, featherFall, air } = row;
  return nextDescent({
    preset: { falls: rules },
    manner,
    featherFall,
    floatingRounds: floatingRoundsOf(row),
    movementLeft: air?.movementLeft,
    turn,
  });
}

/** Until its next turn, a change of manner or a feather fall also changes how far it has got. */
export function withFirstDescent(row: Row, rules: FallRules): Row {
  if (row.stage !== "air" || !row.air) return row;
  const fallen = row.air.turn === 0 && !row.air.moved ? descentOf(row, rules, 0) : row.air.fallen;
  return atLeast(fallen, row.height) ? { ...row, stage: "landed" } : { ...row, air: { ...row.air, fallen } };
}

/** A correction may take up a fall again after its creature has begun another. It then has no rounds to play. */
function isOvertaken(row: Row, card: string): boolean {
  const token = phaseOf(row) === "air" && tokenAt(row.subject.token);
  return token ? (fallInProgress(token) ?? card) !== card : false;
}

export function resolveFall(start: Row, { rules }: FallFacts, card: string): Row {
  const withOutcome = (step: Row): Row => {
    const row = throughTrap(step);
    return { ...row, outcome: outcomeOf(row, rules) };
  };
  const row = withOutcome(withFirstDescent(afterSave(start), rules));
  return isOvertaken(row, card) ? withOutcome({ ...row, stage: "landed" }) : row;
}
