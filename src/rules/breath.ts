import { flag, optional, shape, whole } from "./input.js";
import type { PresetFor } from "./presets/index.js";
import { underwaterRules } from "./swimming.js";

const FIRST_DROWNING_DC = 10;

const readBreather = shape({
  preset: underwaterRules,
  constitution: whole,
  holdBreath: optional(whole),
  unconscious: flag,
});

/** The rounds that a submerged creature lasts before its first Constitution check. */
export function breathRounds(input: {
  readonly preset?: PresetFor<"underwater">;
  readonly constitution: number;
  /** Rounds for each point of Constitution, for a creature with Hold Breath. */
  readonly holdBreath?: number | null;
  readonly unconscious?: boolean;
}): number {
  const { preset: rules, constitution, holdBreath, unconscious } = readBreather(input);
  if (unconscious && !rules.unconsciousHoldBreath) return 0;
  return constitution * Math.max(rules.breathPerConstitution, holdBreath ?? 0);
}

/** Whether a standard or full-round action uses up one more round of breath. */
export function actionCostsBreath(input: { readonly preset?: PresetFor<"underwater"> }): boolean {
  return shape({ preset: underwaterRules })(input).preset.actionCostsBreath;
}

/** The DC of the next Constitution check, after this many since the breath ran out. */
export function drowningDC(checksMade: number): number {
  return FIRST_DROWNING_DC + whole(checksMade, "checksMade");
}
