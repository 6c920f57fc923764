import { tidy } from "../measures/index.js";
import { offeredChecks, removesOneDie } from "./fall-checks.js";
import { impactOf, type Fall, type Impact } from "./fall.js";
import { listOf, oneOf, withDefault } from "./input.js";
import { CAT_STANDS_UNDER } from "./softening.js";
import { CHECK_IDS, d6, type CheckId, type Dice, type Step } from "./terms.js";

export const FALL_STEP_KEYS = [
  "ignored",
  "caught",
  "dived",
  "tooShallowToDive",
  "shallowWater",
  "tooShort",
  "height",
  "jump",
  "cushion",
  "deliberate",
  "soft",
  "waterFree",
  "waterNonlethal",
  "waterLethal",
  "cap",
  "prone",
  "catsFall",
  "catsFallNonlethal",
  "fewerDice",
  "leastDamage",
  "standing",
] as const;

export type FallStep = Step<
  (typeof FALL_STEP_KEYS)[number],
  {
    /** `height` was taken off, and `left` counts. */
    ignored: "height" | "left";
    caught: never;
    dived: never;
    tooShallowToDive: "depth" | "needed";
    /** Water under the depth `needed` counts as ground. */
    shallowWater: "depth" | "needed";
    tooShort: "height" | "needed";
    /** One die for each full `step` of `height`. */
    height: "height" | "step" | "dice";
    /** A passed check took `dice` off. */
    jump: "dice";
    cushion: "dice";
    /** `dice` became non-lethal. */
    deliberate: "dice";
    soft: "dice";
    /** The first `height` is harmless, the next deals d3, and the rest d6. */
    waterFree: "height";
    waterNonlethal: "height" | "dice";
    waterLethal: "height" | "dice";
    cap: "dice";
    prone: never;
    /** Cat's Fall took `dice` more off, and made `dice` non-lethal. */
    catsFall: "dice";
    catsFallNonlethal: "dice";
    fewerDice: "dice";
    leastDamage: never;
    /** It would have been prone. */
    standing: never;
  }
>;

export interface FallDamage {
  readonly lethal: Dice;
  readonly nonlethal: Dice;
  readonly prone: boolean;
  /** With Cat's Fall: `prone` holds only if the dice come to this much or more. */
  readonly standsUnder?: number;
  /** A passed `catch`: the fall stops where the creature is. */
  readonly caught: boolean;
  readonly steps: readonly FallStep[];
}

type Counts = readonly [lethal: number, nonlethal: number];

function capped(dice: number, { rules }: Impact, steps: FallStep[]): number {
  if (dice <= rules.maxDice) return dice;
  steps.push({ key: "cap", dice: rules.maxDice });
  return rules.maxDice;
}

function spared(dice: number, { softening }: Impact, steps: FallStep[]): number {
  const fewer = Math.min(dice, softening.fewerDice);
  if (fewer > 0) steps.push({ key: "fewerDice", dice: fewer });
  return fewer;
}

function onGround(impact: Impact, passed: CheckId[], steps: FallStep[]): Counts {
  const { rules, manner, height, water } = impact;
  if (water) steps.push({ key: "shallowWater", depth: water.depth, needed: rules.water.deepDepth });
  let dice = impact.fullSteps;
  steps.push(
    dice > 0
      ? { key: "height", height, step: rules.step, dice }
      : { key: "tooShort", height, needed: rules.step },
  );

  const removed = passed.filter(removesOneDie).slice(0, dice);
  steps.push(...removed.map((key) => ({ key, dice: 1 })));
  dice -= removed.length;
  const isCatlike = impact.softening.catsFall && removed.length > 0;
  if (isCatlike && dice > 0) {
    steps.push({ key: "catsFall", dice: 1 });
    dice--;
  }
  dice = capped(dice, impact, steps);
  dice -= spared(dice, impact, steps);

  const reasons: ("deliberate" | "catsFallNonlethal" | "soft")[] = [];
  if (manner === "jump" || manner === "dive") reasons.push("deliberate");
  else if (isCatlike) reasons.push("catsFallNonlethal");
  if (impact.soft) reasons.push("soft");
  const softened = reasons.slice(0, dice);
  steps.push(...softened.map((key) => ({ key, dice: 1 })));
  return [dice - softened.length, softened.length];
}

function inDeepWater(impact: Impact, steps: FallStep[]): Counts {
  const { step, water } = impact.rules;
  const harmful = Math.max(0, impact.fullSteps - water.freeSteps);
  const nonlethal = Math.min(harmful, water.nonlethalSteps);
  const lethal = harmful - nonlethal;
  steps.push({ key: "waterFree", height: tidy(water.freeSteps * step) });
  if (nonlethal > 0) steps.push({ key: "waterNonlethal", height: tidy(nonlethal * step), dice: nonlethal });
  if (lethal > 0) steps.push({ key: "waterLethal", height: tidy(lethal * step), dice: lethal });
  const most = capped(lethal, impact, steps);
  const fewer = spared(most + nonlethal, impact, steps);
  return [Math.max(0, most - fewer), nonlethal - Math.max(0, fewer - most)];
}

function countDice(impact: Impact, passed: CheckId[], steps: FallStep[]): Counts {
  const { manner, ignored, height, water } = impact;
  if (ignored > 0) steps.push({ key: "ignored", height: ignored, left: height });
  if (passed.includes("catch") || passed.includes("dive")) {
    steps.push({ key: passed.includes("catch") ? "caught" : "dived" });
    return [0, 0];
  }
  if (manner === "dive" && water && !water.allowsDive) {
    steps.push({ key: "tooShallowToDive", depth: water.depth, needed: water.diveDepth });
  }
  return water?.deep ? inDeepWater(impact, steps) : onGround(impact, passed, steps);
}

const readPassed = withDefault(listOf(oneOf(CHECK_IDS)), []);

export function fallDamage(fall: Fall & { readonly passed?: readonly CheckId[] }): FallDamage {
  const impact = impactOf(fall);
  const claimed = readPassed(fall.passed, "passed");
  const passed = offeredChecks(impact)
    .map(({ id }) => id)
    .filter((id) => claimed.includes(id));

  const steps: FallStep[] = [];
  const [lethal, nonlethal] = countDice(impact, passed, steps);
  const { leastDamage, landsStanding, catsFall } = impact.softening;
  if (leastDamage && lethal + nonlethal > 0) steps.push({ key: "leastDamage" });
  const isFloored = impact.rules.proneOnLethal && lethal > 0;
  if (isFloored) steps.push({ key: landsStanding ? "standing" : "prone" });
  const prone = isFloored && !landsStanding;
  return {
    lethal: d6(lethal),
    nonlethal: { count: nonlethal, faces: impact.water?.deep ? 3 : 6 },
    prone,
    ...(prone && catsFall && passed.some(removesOneDie) && { standsUnder: CAT_STANDS_UNDER }),
    caught: passed.includes("catch"),
    steps,
  };
}
