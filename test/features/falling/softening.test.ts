import { expect, test } from "vitest";
import { api, click, hp, play, token } from "../../play/index.js";
import { cardText, dice, lower } from "./helpers.js";

test("each softener changes the fall, and has its line on the card", async () => {
  const world = await play({ system: "pf1", units: "m", players: 0, settings: { preset: "pf1" } });
  const { gm } = world;
  const { actor } = token(gm, "fighter");
  const state = () => [60 - hp(gm, "fighter"), actor.statuses.has("prone")];
  async function wearing(name: string, type: string, fall: () => Promise<void>): Promise<void> {
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { name, type, system: { equipped: true, quantity: 1 } },
    ]);
    await fall();
    expect(cardText(gm).toLowerCase()).toContain(name.toLowerCase());
    await click(gm, "undo");
    await item.delete();
  }

  world.dice.always(6, 6);
  await wearing("Boots of the Cat", "equipment", async () => {
    await lower(world, gm, "fighter", 15);
    expect([...state(), dice(gm, "lethal")]).toEqual([5, false, [1, 1, 1, 1, 1]]);
  });
  await wearing("Boots of Landing", "equipment", async () => {
    await lower(world, gm, "fighter", 15);
    expect(state()).toEqual([18, false]);
  });
  await wearing("Landing Armour", "equipment", async () => {
    await lower(world, gm, "fighter", 21);
    expect(state()).toEqual([6, false]);
  });
  for (const [height, lethal, prone] of [
    [15, 12, false],
    [18, 18, true],
  ] as const) {
    await wearing("Cat’s Fall", "feat", async () => {
      await api(gm).fall(token(gm, "fighter"), { height, manner: "jump" });
      await world.idle();
      world.dice.force(20, 19);
      await click(gm, "check", { check: "jump" });
      expect(state()).toEqual([lethal, prone]);
    });
  }
});
