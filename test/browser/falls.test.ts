import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { useTable } from "./harness.js";
import { COLUMNS, FIGHTER, GOBLIN, type Screen } from "./visit.js";

const open = useTable();

const formulasOn = async (card: Locator): Promise<string[]> =>
  (await card.locator(".fd-formula").allInnerTexts()).map((text) => text.trim());

/** All that the actor stores, but for its dates and the module's receipts. */
const actorOf = (screen: Screen): Promise<unknown> =>
  screen.run(`const { system, items, effects } = canvas.tokens.get("${FIGHTER}").actor.toObject();
    return JSON.parse(JSON.stringify({ system, items, effects }))`);

test.for([
  { system: "pf1", foundry: 13, units: "m", height: 9 },
  { system: "D35E", foundry: 14, units: "ft", height: 30 },
  { system: "generic", foundry: 14, units: "m", height: 9 },
])(
  "on $system, lowered by $height: 3d6, less for a jump, less again for its check, then Undo",
  async ({ height, ...query }) => {
    const visit = await open(query);
    const { gm, player } = visit;
    const before = await actorOf(gm);
    await gm.typeElevation(FIGHTER, height);
    await visit.forceDice(6, 6, 4, 3);
    await gm.typeElevation(FIGHTER, 0);
    const card = player.cards("fall");
    expect(await card.count()).toBe(1);
    expect(await formulasOn(card)).toEqual(["3d6"]);
    expect(await player.points(FIGHTER)).toEqual({ hp: 47, nonlethal: 0 });

    await player.press(card, "jumped");
    expect(await formulasOn(card)).toEqual(["2d6", "1d6 non-lethal"]);
    expect(await player.points(FIGHTER)).toEqual({ hp: 50, nonlethal: 3 });

    await visit.forceDice(20, 20);
    await player.press(card, "check", "jump");
    expect(await formulasOn(card)).toEqual(["1d6", "1d6 non-lethal", "Set aside"]);
    expect(await player.frame.locator(".figures").innerText()).toMatch(/HP 54\/60\s+Non-lethal 4/);

    await gm.press(gm.cards("fall"), "undo");
    expect(await actorOf(player)).toEqual(before);
  },
);

describe.for([13, 14])("on the terrain, in v%i", (foundry) => {
  test("the stairs are safe, and a walk off the cliff ends at its foot with 3d6", async () => {
    const { gm } = await open({ system: "D35E", foundry });
    await gm.drag(FIGHTER, COLUMNS.cliff);
    await gm.drag(FIGHTER, COLUMNS.stairs, 3);
    await gm.drag(FIGHTER, COLUMNS.stairs - 1, 0);
    expect(await gm.cards("fall").count()).toBe(0);
    await gm.drag(FIGHTER, COLUMNS.cliff);
    await gm.drag(FIGHTER, COLUMNS.foot);
    expect(await gm.position(FIGHTER)).toMatchObject({ column: COLUMNS.foot, elevation: 0 });
    expect(await formulasOn(gm.cards("fall"))).toEqual(["3d6"]);
  });

  test("18 m into the lake deals 2d6 and 2d3, and nothing after a dive at DC 20", async () => {
    const visit = await open({ system: "D35E", foundry, gms: foundry === 13 ? 2 : 0 });
    const { player } = visit;
    await player.drag(FIGHTER, COLUMNS.tower);
    await player.press(player.cards("climb"), "take10");
    await player.drag(FIGHTER, COLUMNS.lake);
    const card = player.cards("fall");
    expect(await formulasOn(card)).toEqual(["2d6", "2d3 non-lethal"]);
    expect((await player.points(FIGHTER)).hp).toBeLessThan(60);
    await player.press(card, "dived");
    expect(await card.locator('button[data-check="dive"]').first().innerText()).toContain("DC 20");
    await visit.forceDice(20, 20);
    await player.press(card, "check", "dive");
    expect(await player.points(FIGHTER)).toEqual({ hp: 60, nonlethal: 0 });
  });
});

test("a slip from 150 m in combat hangs, then stands at 105 m, 15 m and 0 on its next turns", async () => {
  const visit = await open();
  const { gm, player } = visit;
  await visit.page.evaluate("table.world.dice.always(6, 1)");
  await gm.click('[data-table="startCombat"]');
  await gm.typeElevation(FIGHTER, 150);
  await gm.pressInHud(FIGHTER, "fall");
  await player.drag(FIGHTER, COLUMNS.foot);
  expect(await player.frame.locator("#notifications").innerText()).toContain("cannot move before landing");
  expect(await player.position(FIGHTER)).toMatchObject({ column: 2, elevation: 150 });
  for (const elevation of [105, 15, 0]) {
    expect(await player.points(FIGHTER)).toMatchObject({ hp: 60 });
    await gm.passRound();
    expect(await player.position(FIGHTER)).toMatchObject({ elevation });
  }
  expect(await formulasOn(player.cards("fall"))).toEqual(["20d6"]);
  expect(await player.points(FIGHTER)).toMatchObject({ hp: 40 });
  expect(await player.frame.locator(".turn-order [aria-current]").innerText()).toBe("Fighter");
});

test("a hidden token's fall leaves nothing on the player's page", async () => {
  const { gm, player } = await open();
  await gm.click(gm.pawn(GOBLIN), "right");
  await gm.click('[data-table="hide"]');
  await gm.typeElevation(GOBLIN, 9);
  await gm.typeElevation(GOBLIN, 0);
  expect(await gm.cards("fall").count()).toBe(1);
  expect(await player.frame.locator("[data-message-id]").count()).toBe(0);
  expect(await player.frame.content()).not.toContain("Goblin");
});

test("the pause toggle stops detection until it is clicked again", async () => {
  const { gm } = await open();
  for (const cards of [0, 1]) {
    await gm.click(gm.frame.getByRole("button", { name: "Pause fall detection" }));
    await gm.drag(FIGHTER, 2, 6);
    await gm.drag(FIGHTER, 2, 0);
    expect(await gm.cards("fall").count()).toBe(cards);
  }
});
