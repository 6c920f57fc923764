import { fullSteps } from "../measures/index.js";
import { fallRules, impactOf, type Fall, type Impact } from "./fall.js";
import { oneOf, optional, shape } from "./input.js";
import type { PresetFor } from "./presets/index.js";
import { CHECK_IDS, MANNERS, type CheckId, type FallSkill, type Manner } from "./terms.js";

export interface FallCheck {
  readonly id: CheckId;
  readonly dc: number;
}

/** The Climb skill's table. Each entry can be given as a fall's `wall`. */
export const CLIMB_SURFACES = [
  { id: "slope", dc: 0, slope: true },
  { id: "rope", dc: 5, slope: false },
  { id: "ledges", dc: 10, slope: false },
  { id: "handholds", dc: 15, slope: false },
  { id: "uneven", dc: 20, slope: false },
  { id: "rough", dc: 25, slope: false },
] as const;

/** The checks that each take one die off. The other two cancel the damage. */
export function removesOneDie(id: CheckId): id is "jump" | "cushion" {
  return id === "jump" || id === "cushion";
}

function dcOf(id: CheckId, { rules, height, water, wall }: Impact): number | null {
  if (removesOneDie(id)) return water?.deep ? null : rules.dc;
  if (id === "catch") return wall && wall.dc + (wall.slope ? rules.catch.slope : rules.catch.wall);
  return water?.allowsDive ? rules.dc + rules.dive.dcRise * fullSteps(height, rules.dive.dcStep) : null;
}

/** Every check that the rules allow, whether or not passing it would help. */
export function offeredChecks(impact: Impact): FallCheck[] {
  return CHECK_IDS.flatMap((id) => {
    const dc = dcOf(id, impact);
    return dc !== null && impact.rules.checks[id].manners.includes(impact.manner) ? [{ id, dc }] : [];
  });
}

/** The checks that, alone or together, would change the damage. */
export function fallChecks(fall: Fall): FallCheck[] {
  const impact = impactOf(fall);
  const { rules, water } = impact;
  if (impact.fullSteps <= (water?.deep ? rules.water.freeSteps : 0)) return [];

  const offered = offeredChecks(impact);
  const { catsFall, fewerDice } = impact.softening;
  if (fewerDice > 0 && Math.min(impact.fullSteps, rules.maxDice) <= fewerDice)
    return offered.filter(({ id }) => id === "catch");
  const fewestDice = impact.fullSteps - offered.filter(({ id }) => removesOneDie(id)).length;
  return offered.filter(({ id }) => !removesOneDie(id) || fewestDice < rules.maxDice || catsFall);
}

const readCheck = shape({ preset: fallRules, check: oneOf(CHECK_IDS), manner: optional(oneOf(MANNERS)) });

/** The skills of which one may be rolled. None, when a `manner` is given that has no such check. */
export function checkSkills(input: {
  readonly preset?: PresetFor<"falls">;
  readonly check: CheckId;
  readonly manner?: Manner;
}): { skill: FallSkill; trainedOnly: boolean }[] {
  const { preset: rules, check, manner } = readCheck(input);
  const { manners, skills } = rules.checks[check];
  if (manner && !manners.includes(manner)) return [];
  return skills.map((skill) => ({ skill, trainedOnly: rules.trainedOnly.includes(skill) }));
}
