import { expect, test } from "vitest";
import { useTable } from "./harness.js";
import { FIGHTER, GOBLIN } from "./visit.js";

const open = useTable();
const STRENGTH = 3;

test.each(["pf1", "D35E"])(
  "on %s, a plunge takes three clicks from the hotbar to both sheets being right, and the GM undoes it",
  async (system) => {
    const visit = await open({ system, units: "m" });
    const { gm, player } = visit;
    await player.typeElevation(FIGHTER, 12);
    await gm.run(`
    const goblin = canvas.scene.tokens.get("${GOBLIN}");
    await goblin.update({ width: 2, height: 2 });
    await goblin.actor.update({ "system.traits.size": "lg" });`);
    await player.click(player.pawn(FIGHTER));
    await player.click(player.pawn(GOBLIN));
    await player.click('#hotbar [data-table="fdPlunge00000000"]');
    const dialog = player.frame.locator("dialog");
    await dialog.locator('[name="weight"]').fill("90 kg");
    expect(await dialog.locator(".fd-preview").innerText()).toContain(
      "+1 to hit, +2d6; you take 3d6 + 1d6 non-lethal",
    );
    await visit.forceDice(20, 15);
    await visit.forceDice(8, 5);
    await visit.forceDice(6, 1, 1, 6, 5, 4, 3);
    await player.click(dialog.locator('[data-action="confirm"]'));

    expect(await player.cards("plunge").innerText()).toMatch(/Hit[^]*Goblin \(after the blow\)/);
    expect(await gm.points(FIGHTER)).toEqual({ hp: 45, nonlethal: 3 });
    expect(await gm.points(GOBLIN)).toEqual({ hp: 40, nonlethal: 0 });
    await gm.press(gm.cards("plunge"), "applyBlow");
    expect(await gm.points(GOBLIN)).toEqual({ hp: 40 - 5 - STRENGTH - 2, nonlethal: 0 });
    expect(await gm.points(FIGHTER)).toEqual({ hp: 45, nonlethal: 3 });
    const { column, elevation } = await gm.position(FIGHTER);
    expect([column, elevation]).toEqual([2, 0]);
    expect(
      await gm.run(
        `return canvas.tokens.get("${FIGHTER}").document.y - canvas.tokens.get("${GOBLIN}").document.y`,
      ),
    ).toBe(-100);

    await gm.press(gm.cards("plunge"), "undo");
    expect(await gm.points(FIGHTER)).toEqual({ hp: 60, nonlethal: 0 });
    expect(await gm.points(GOBLIN)).toEqual({ hp: 40, nonlethal: 0 });
    expect(await gm.position(FIGHTER)).toMatchObject({ column: 2, elevation: 12 });
  },
);

test("a journal's link drops its object on the selected token", async () => {
  const visit = await open({ units: "m" });
  const { gm } = visit;
  await gm.click(gm.pawn(GOBLIN));
  await visit.forceDice(6, 2, 5);
  await gm.click('.journal [data-fd-link="drop"]');
  expect(await gm.points(GOBLIN)).toMatchObject({ hp: 33 });
});
