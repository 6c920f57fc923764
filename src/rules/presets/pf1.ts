import { house } from "./house.js";
import type { WholePreset } from "./model.js";
import { srd35 } from "./srd35.js";

/** Pathfinder 1e. Its Acrobatics is written `jump` or `tumble`, which its game system rolls alike. */
export const pf1: WholePreset = {
  falls: {
    ...house.falls,
    checks: { ...house.falls.checks, cushion: { manners: ["drop"], skills: ["tumble"] } },
    proneOnLethal: true,
    descent: { atOnce: 150, usesMovement: false, nextTurn: 150, laterTurns: 150, featherFall: 18 },
    dazedFlyersFall: true,
  },
  objects: {
    by: "size",
    table: {
      dice: {
        fine: 0,
        diminutive: 0,
        tiny: 0,
        small: 2,
        medium: 3,
        large: 4,
        huge: 6,
        gargantuan: 8,
        colossal: 10,
      },
      minHeight: 3,
      halvedUnder: 9,
      doubledOver: 45,
    },
    reflexDC: 15,
  },
  plunge: house.plunge,
  underwater: {
    ...srd35.underwater,
    failureHampers: { piercing: true, ranged: false, touch: false },
    spells: { onlySubmerged: true, castingDC: 15, fireCheck: "casterLevel", fireDC: 20 },
    actionCostsBreath: true,
    unconsciousHoldBreath: false,
  },
  climbing: house.climbing,
  leaping: { ...house.leaping, runUp: 3, grabDC: 20, speed: { ...house.leaping.speed, slower: 4 } },
};
