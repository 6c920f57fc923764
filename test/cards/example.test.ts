import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lastCard, cards, click, hp, play, token } from "../play/index.js";
import { buildWith } from "../play/build.js";
import { set } from "../features/falling/helpers.js";

const page = readFileSync("docs/adding-a-card.md", "utf8");
const [code, template] = ["ts", "text"].map(
  (language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0],
);

test("the manual's example is a working card in under 150 lines", async () => {
  expect((code + template).split("\n").length).toBeLessThan(150);
  // A build can only change files, so the example goes into api.ts.
  const stones = `${code.replaceAll('from "../', 'from "./')}\nObject.assign(globalThis, { dropStones });\n`;
  const folder = await buildWith(
    ["api.ts", "export function publishApi", `${stones}$&`],
    ["main.ts", "{ publishApi }", "{ publishApi, stoneCards }"],
    ["main.ts", "objectCards,", "stoneCards, $&"],
  );
  writeFileSync(`${folder}/templates/cards/stones.hbs`, template);
  const world = await play({ system: "pf1", dist: folder });
  const { gm, player } = world;
  world.dice.always(6, 4);
  world.dice.always(20, 1);
  await token(gm, "eagle").update({ hidden: true });
  void gm.dropStones(["fighter", "goblin", "eagle"].map((id) => token(gm, id).uuid));
  await world.idle();
  expect([cards(gm, "stones").length, cards(player, "stones").length]).toEqual([2, 1]);
  expect([hp(gm, "fighter"), hp(gm, "goblin")]).toEqual([52, 32]);

  world.dice.force(20, 20);
  await click(player, "check", { check: "reflex", card: lastCard(player, "stones") });
  expect(hp(gm, "fighter")).toBe(60);
  await set(world, gm, "total", "3", { card: cards(gm, "stones")[0], row: 0 });
  expect(hp(gm, "fighter")).toBe(52);
  await click(gm, "undo", { card: cards(gm, "stones")[0] });
  expect([hp(gm, "fighter"), hp(gm, "goblin")]).toEqual([60, 40]);
});
