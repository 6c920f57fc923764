import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { presetOf, PRESETS } from "../../src/rules/index.js";
import { buildWith, type Change } from "../play/build.js";
import { api, cards, click, play } from "../play/index.js";
import { ALL_PRESETS } from "../rules/helpers.js";
import { cardMessage, flagOf, KINDS, savedBy } from "./worlds.js";

/** As the first release had them. Never edit that file. */
const FIRST = JSON.parse(readFileSync(new URL("presets-0.1.0.json", import.meta.url), "utf8"));

it.each(ALL_PRESETS)("completes the first release's %s object into today's", (name) => {
  expect(presetOf(FIRST[name])).toStrictEqual(PRESETS[name]);
});

it("still requires each field that the first release had", () => {
  const falls = { ...FIRST.house.falls, maxDice: undefined };
  expect(() => presetOf({ ...FIRST.house, falls })).toThrow(
    "preset.falls.maxDice must be a whole number, 0 or more; got undefined.",
  );
});

/** A field, a field in each row of a list, and a section. */
const ADDED: Change[] = [
  ["rules/presets/schema.ts", "trainedOnly: skills,", "$& bounce: whole,"],
  ["rules/presets/schema.ts", "inclusive: boolean,", "$& rank: whole,"],
  ["rules/presets/schema.ts", "  falls,\n", "$& gliding: shape({ ratio: whole }),"],
  [
    "rules/presets/later-fields.ts",
    "string[] = [",
    '$&"falls.bounce", "gliding", "objects.table.rows.rank", "plunge.table.rows.rank",',
  ],
  [
    "rules/presets/index.ts",
    "export const PRESETS",
    `[house, srd35, pf1].forEach((preset, index) => {
      preset.falls.bounce = index + 1;
      preset.gliding = { ratio: index + 1 };
      preset.objects.table.rows?.forEach((row, rank) => (row.rank = rank));
    });
    $&`,
  ],
];

it("opens the first release's world and presets once fields are added", async () => {
  const world = await play({ saved: savedBy("0.1.0"), dist: await buildWith(...ADDED) });
  const { gm } = world;
  expect(new Set(cards(gm).map(({ dataset }) => dataset.card))).toEqual(new Set(KINDS));
  expect(gm.document.querySelector("[data-notice]")).toBeNull();
  await click(gm, "undo", { card: cards(gm, "fall")[0] });
  expect(flagOf(cardMessage(world, "fall"), "card").facts.rules.bounce).toBe(1);

  const { rules } = api(gm);
  const added = (preset: object): number[] => {
    const { falls, gliding } = rules.presetOf(preset);
    return [falls.bounce, gliding.ratio];
  };
  for (const name of ALL_PRESETS) expect(rules.presetOf(FIRST[name])).toEqual(rules.PRESETS[name]);
  expect(added(FIRST.pf1)).toEqual([3, 3]);
  expect(added({ ...FIRST.house, falls: FIRST.srd35.falls })).toEqual([2, 1]);
  expect(added({ ...FIRST.pf1, falls: { ...FIRST.pf1.falls, maxDice: 50 } })).toEqual([1, 1]);
  expect(added({ ...FIRST.pf1, falls: { ...FIRST.pf1.falls, bounce: 9 } })[0]).toBe(9);
  expect(() => added({ ...FIRST.pf1, gliding: null })).toThrow("preset.gliding must be an object");
  expect(rules.fallDamage({ preset: { falls: FIRST.pf1.falls }, height: 9 }).lethal.count).toBe(3);
});
