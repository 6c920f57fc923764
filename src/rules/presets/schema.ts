import { SIZES } from "../../measures/index.js";
import { boolean, listOf, measure, nullable, oneOf, positive, shape, whole, type Reader } from "../input.js";
import { CHECK_IDS, FALL_SKILLS, MANNERS, SPELL_CHECKS } from "../terms.js";
import type {
  ClimbRules,
  FallRules,
  LeapRules,
  ObjectRules,
  PlungeRules,
  UnderwaterRules,
  WholePreset,
} from "./model.js";

function forEach<Key extends string, T>(keys: readonly Key[], read: Reader<T>): Reader<Record<Key, T>> {
  return shape(Object.fromEntries(keys.map((key) => [key, read]))) as Reader<Record<Key, T>>;
}

const skills = listOf(oneOf(FALL_SKILLS));

const dice = shape({ count: whole, faces: whole });

const falls = shape<Required<FallRules>>({
  step: positive,
  maxDice: whole,
  dc: measure,
  checks: forEach(CHECK_IDS, shape({ manners: listOf(oneOf(MANNERS)), skills })),
  trainedOnly: skills,
  proneOnLethal: boolean,
  water: shape({ softDepth: measure, deepDepth: measure, freeSteps: whole, nonlethalSteps: whole }),
  dive: shape({ dcRise: measure, dcStep: positive, heightPerDepth: positive }),
  catch: shape({ wall: measure, slope: measure }),
  descent: shape({
    atOnce: measure,
    usesMovement: boolean,
    nextTurn: measure,
    laterTurns: positive,
    featherFall: positive,
  }),
  floating: shape({ speed: positive, rounds: dice }),
  spikes: shape({ attacks: dice, damage: dice, bonusStep: positive, maxBonus: whole }),
  dazedFlyersFall: boolean,
});

const weightTable = shape({
  rows: listOf(shape({ weight: measure, inclusive: boolean, step: positive })),
  weightPerDie: positive,
  maxDice: whole,
});

const sizeTable = shape({
  dice: forEach(SIZES, whole),
  minHeight: measure,
  halvedUnder: measure,
  doubledOver: measure,
});

const objects: Reader<ObjectRules> = (value, field) => {
  const { by, reflexDC } = shape({ by: oneOf(["weight", "size"]), reflexDC: nullable(measure) })(
    value,
    field,
  );
  return by === "weight"
    ? { by, reflexDC, ...shape({ table: weightTable })(value, field) }
    : { by, reflexDC, ...shape({ table: sizeTable })(value, field) };
};

const plunge = shape<PlungeRules>({
  table: weightTable,
  higherGround: measure,
  chargeHeight: measure,
  ledge: measure,
});

const underwater = shape<Required<UnderwaterRules>>({
  checksOnEnteringInCombat: boolean,
  sinkingStopsMelee: boolean,
  failureHampers: shape({ piercing: boolean, ranged: boolean, touch: boolean }),
  countsTargetSquare: boolean,
  firearmsIgnoreDistance: boolean,
  coverFromLand: boolean,
  spells: shape({
    onlySubmerged: boolean,
    castingDC: nullable(measure),
    fireCheck: oneOf(SPELL_CHECKS),
    fireDC: measure,
  }),
  breathPerConstitution: whole,
  actionCostsBreath: boolean,
  unconsciousHoldBreath: boolean,
  surfaceBlocksFire: boolean,
});

const climbing = shape<ClimbRules>({ speedShare: positive, fallsBy: measure, lowestWall: measure });

const leaping = shape<LeapRules>({
  perDC: positive,
  runUp: measure,
  standing: measure,
  fallsBy: measure,
  grabDC: measure,
  pullUpDC: measure,
  speed: shape({ usual: measure, step: positive, faster: measure, slower: measure }),
});

export const SECTIONS: { [Name in keyof WholePreset]: Reader<WholePreset[Name]> } = {
  falls,
  objects,
  plunge,
  underwater,
  climbing,
  leaping,
};
