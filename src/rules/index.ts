export { SIZES, sizeRank, type Size } from "../measures/index.js";
export { actionCostsBreath, breathRounds, drowningDC } from "./breath.js";
export { succeeds } from "./checks.js";
export {
  CLIMB_STEP_KEYS,
  climbChecks,
  climbProgress,
  climbResult,
  isClimb,
  TAKE_10,
  type Climb,
  type ClimbChecks,
  type ClimbResult,
  type ClimbStep,
} from "./climbing.js";
export { checkSkills, CLIMB_SURFACES, fallChecks, type FallCheck } from "./fall-checks.js";
export { FALL_STEP_KEYS, fallDamage, type FallDamage, type FallStep } from "./fall-damage.js";
export { fallSchedule, MAX_HEIGHT, nextDescent, type Descent } from "./fall-schedule.js";
export type { Fall, Wall } from "./fall.js";
export {
  LEAP_STEP_KEYS,
  leapChecks,
  leapResult,
  leapSpeedModifier,
  type Leap,
  type LeapChecks,
  type LeapResult,
  type LeapStep,
} from "./leaping.js";
export type { Softening } from "./softening.js";
export {
  damageAfterSave,
  OBJECT_STEP_KEYS,
  objectDamage,
  type Evasion,
  type FallingObject,
  type ObjectDamage,
  type ObjectStep,
} from "./objects.js";
export {
  FLOAT_STEP_KEYS,
  floatDown,
  floatingDice,
  losesFlight,
  type Floating,
  type FloatResult,
  type FloatStep,
} from "./floating.js";
export {
  SPIKE_STEP_KEYS,
  spikeAttacks,
  spikeDamage,
  spikeHits,
  type SpikeAttacks,
  type Spikes,
  type SpikeStep,
} from "./spikes.js";
export { trapChecks, trapDamage, type TrapDamage, type TrapFall } from "./traps.js";
export {
  plunge,
  plungeLanding,
  PLUNGE_ENDINGS,
  type Plunge,
  type PlungeEnding,
  type PlungeResult,
} from "./plunge.js";
export { PRESET_NAMES, presetOf, PRESETS, type PresetFor, type PresetName } from "./presets/index.js";
export type {
  ClimbRules,
  FallRules,
  LeapRules,
  ObjectRules,
  PlungeRules,
  Preset,
  UnderwaterRules,
  WholePreset,
} from "./presets/model.js";
export {
  checksOnEntering,
  footingWeight,
  hasFirmFooting,
  isUnbalanced,
  isUnderwater,
  SINK_DISTANCE,
  SWIM_DC,
  SWIM_STATES,
  swimMovement,
  swimState,
  UNBALANCED_BONUS,
  type SwimState,
} from "./swimming.js";
export {
  CHECK_IDS,
  MANNERS,
  SURFACES,
  type CheckId,
  type Dice,
  type FallSkill,
  type Manner,
  type SpellCheck,
  type Surface,
} from "./terms.js";
export {
  ATTACK_KINDS,
  ATTACK_STEP_KEYS,
  coverFromLand,
  underwaterAttack,
  type AttackKind,
  type AttackStep,
  type Cover,
  type UnderwaterAttack,
  type UnderwaterAttackResult,
} from "./underwater-attacks.js";
export { surfaceBlocksFire, underwaterSpell, type UnderwaterSpell } from "./underwater-spells.js";
