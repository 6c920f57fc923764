import { expect, test } from "vitest";
import { breathRounds, losesFlight, presetOf, PRESETS } from "../../src/rules/index.js";
import { ALL_PRESETS } from "./helpers.js";

const { house, pf1 } = PRESETS;
const OLD_FALLS = { floating: undefined, spikes: undefined, dazedFlyersFall: undefined };
const OLD_WATER = { unconsciousHoldBreath: undefined, surfaceBlocksFire: undefined };

test.each(ALL_PRESETS)("a %s object from before its later fields gets its own", (name) => {
  const { falls, objects, plunge, underwater } = PRESETS[name];
  const old = {
    falls: { ...falls, ...OLD_FALLS },
    objects,
    plunge,
    underwater: { ...underwater, ...OLD_WATER },
  };
  expect(presetOf(old)).toEqual(PRESETS[name]);
});

test.each([
  ["the preset that has its section", {}, true],
  ["house, once a number differs", { maxDice: 50 }, false],
  ["house, once a list is longer", { trainedOnly: [...pf1.falls.trainedOnly, "jump"] }, false],
  ["itself, if it has it", { dazedFlyersFall: false }, false],
])("a mixed preset takes a later field from %s", (_, own, falls) => {
  const preset = { ...house, falls: { ...pf1.falls, ...OLD_FALLS, ...own } };
  expect(losesFlight({ preset, stunned: true })).toBe(falls);
});

test("a section that is no object is named, and not completed", () => {
  for (const falls of [null, 3, undefined])
    expect(() => presetOf({ ...house, falls })).toThrow("preset.falls must be an object");
});

test("Hold Breath counts where it beats the preset's rounds", () => {
  expect([4, 1].map((holdBreath) => breathRounds({ preset: "srd35", constitution: 10, holdBreath }))).toEqual(
    [40, 20],
  );
});
