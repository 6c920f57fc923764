import { expect, test } from "vitest";
import { useTable } from "./harness.js";
import { COLUMNS, FIGHTER, SHARK } from "./visit.js";

const open = useTable();

test.for(["pf1", "D35E"])(
  "on %s, a failed Swim check costs Dexterity and weakens the spear, until the fighter climbs out",
  async (system) => {
    const visit = await open({ system });
    const { player } = visit;
    const armorClass = player.frame.locator('[data-figure="armorClass"]');
    await player.enterLake(FIGHTER);
    expect(await player.pawn(FIGHTER).innerText()).toContain("Air 14");
    await visit.forceDice(20, 2);
    await player.press(player.cards("swim"), "check", "swim");
    expect(await armorClass.innerText()).toBe("10");
    expect(await player.frame.locator("[data-status]").allInnerTexts()).toEqual(["Unbalanced"]);

    await player.click(player.pawn(SHARK));
    await player.click(player.frame.getByRole("button", { name: "Spear", exact: true }));
    expect(await player.lastMessage().textContent()).toMatch(/Failed Swim check[^]*Half damage underwater/);

    await player.drag(FIGHTER, COLUMNS.bridge, 2);
    expect(await armorClass.innerText()).toBe("11");
    expect(await player.pawn(FIGHTER).getAttribute("aria-label")).toBe("Fighter, 3\u00a0m");
  },
);

test("the fighter is knocked out in the lake and sinks; brought up and held, it breathes and stops drowning", async () => {
  const visit = await open({ system: "pf1" });
  const { gm, player } = visit;
  const card = (): ReturnType<typeof gm.cards> => gm.cards("swim").last();
  await player.enterLake(FIGHTER);
  await gm.run(`
    await game.settings.set("falls-and-depths", "preset", "pf1");
    await canvas.tokens.get("${FIGHTER}").actor.toggleStatusEffect("unconscious", { active: true });`);
  expect((await gm.position(FIGHTER)).level).toBe(-3);
  await visit.forceDice(20, 1);
  await player.press(player.cards("swim").last(), "check", "constitution");
  await gm.press(card(), "apply");
  expect(await player.pawn(FIGHTER).innerText()).toContain("Drowning");

  await gm.pressInHud(FIGHTER, "holdUp");
  await visit.page.keyboard.press("Escape");
  await gm.drag(FIGHTER, COLUMNS.lake, 0);
  await gm.press(card(), "nextMinute");
  expect(await card().innerText()).toMatch(/10 rounds later[^]*Held up/);
  expect(await card().locator(".fd-breath, [data-fd-action=apply]").count()).toBe(0);
  expect(await player.pawn(FIGHTER).innerText()).not.toMatch(/Drowning|Air/);
  expect([(await gm.position(FIGHTER)).level, (await gm.points(FIGHTER)).hp]).toEqual([0, 0]);
});
