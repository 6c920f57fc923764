import type { WeightTable, WholePreset } from "./model.js";

const table: WeightTable = {
  rows: [
    { weight: 100, inclusive: false, step: 3 },
    { weight: 50, inclusive: false, step: 6 },
    { weight: 25, inclusive: false, step: 9 },
    { weight: 15, inclusive: false, step: 12 },
    { weight: 5, inclusive: false, step: 15 },
    { weight: 3, inclusive: false, step: 18 },
    { weight: 0.5, inclusive: true, step: 21 },
  ],
  weightPerDie: 100,
  maxDice: 20,
};

/** The default rules. The other presets state only where they differ. */
export const house: WholePreset = {
  falls: {
    step: 3,
    maxDice: 20,
    dc: 15,
    checks: {
      jump: { manners: ["jump", "dive"], skills: ["jump"] },
      cushion: { manners: ["fall", "drop", "jump", "dive"], skills: ["tumble"] },
      dive: { manners: ["dive"], skills: ["tumble", "swim"] },
      catch: { manners: ["fall", "drop", "jump", "dive"], skills: ["climb"] },
    },
    trainedOnly: [],
    proneOnLethal: false,
    water: { softDepth: 1.5, deepDepth: 3, freeSteps: 2, nonlethalSteps: 2 },
    dive: { dcRise: 5, dcStep: 15, heightPerDepth: 3 },
    catch: { wall: 20, slope: 10 },
    descent: { atOnce: 0, usesMovement: true, nextTurn: 45, laterTurns: 90, featherFall: 18 },
    floating: { speed: 18, rounds: { count: 1, faces: 6 } },
    spikes: { attacks: { count: 1, faces: 4 }, damage: { count: 1, faces: 4 }, bonusStep: 3, maxBonus: 5 },
    dazedFlyersFall: false,
  },
  objects: { by: "weight", table, reflexDC: null },
  plunge: { table, higherGround: 1, chargeHeight: 3, ledge: 1.5 },
  underwater: {
    checksOnEnteringInCombat: false,
    sinkingStopsMelee: true,
    failureHampers: { piercing: true, ranged: true, touch: true },
    countsTargetSquare: false,
    firearmsIgnoreDistance: true,
    coverFromLand: false,
    spells: { onlySubmerged: false, castingDC: 15, fireCheck: "concentration", fireDC: 15 },
    breathPerConstitution: 1,
    actionCostsBreath: false,
    unconsciousHoldBreath: true,
    surfaceBlocksFire: false,
  },
  climbing: { speedShare: 0.25, fallsBy: 5, lowestWall: 3 },
  leaping: {
    perDC: 0.3,
    runUp: 6,
    standing: 2,
    fallsBy: 5,
    grabDC: 15,
    pullUpDC: 15,
    speed: { usual: 9, step: 3, faster: 4, slower: 6 },
  },
};
