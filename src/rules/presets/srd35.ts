import { house } from "./house.js";
import type { WholePreset } from "./model.js";

/** D&D 3.5. */
export const srd35: WholePreset = {
  falls: {
    ...house.falls,
    checks: {
      ...house.falls.checks,
      jump: { manners: ["jump", "dive"], skills: ["jump", "tumble"] },
      cushion: { manners: ["fall", "drop"], skills: ["tumble"] },
    },
    trainedOnly: ["tumble"],
    descent: { atOnce: 45, usesMovement: false, nextTurn: 90, laterTurns: 90, featherFall: 18 },
  },
  objects: {
    by: "weight",
    table: {
      rows: [
        { weight: 100, inclusive: true, step: 3 },
        { weight: 50, inclusive: false, step: 6 },
        { weight: 25, inclusive: false, step: 9 },
        { weight: 15, inclusive: false, step: 12 },
        { weight: 5, inclusive: false, step: 15 },
        { weight: 2.5, inclusive: false, step: 18 },
        { weight: 0.5, inclusive: true, step: 21 },
      ],
      weightPerDie: 100,
      maxDice: 20,
    },
    reflexDC: null,
  },
  plunge: house.plunge,
  underwater: {
    checksOnEnteringInCombat: true,
    sinkingStopsMelee: false,
    failureHampers: { piercing: false, ranged: false, touch: false },
    countsTargetSquare: true,
    firearmsIgnoreDistance: false,
    coverFromLand: true,
    spells: { onlySubmerged: true, castingDC: null, fireCheck: "spellcraft", fireDC: 20 },
    breathPerConstitution: 2,
    actionCostsBreath: false,
    unconsciousHoldBreath: true,
    surfaceBlocksFire: true,
  },
  climbing: house.climbing,
  leaping: house.leaping,
};
