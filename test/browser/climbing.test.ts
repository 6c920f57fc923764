import { expect, test } from "vitest";
import { useTable } from "./harness.js";
import { COLUMNS, EAGLE, FIGHTER } from "./visit.js";

const open = useTable();

test.for([
  { system: "pf1", foundry: 13 },
  { system: "D35E", foundry: 14 },
])("on $system, a climber that is hit falls for 3d6, and a short leap hangs from the edge", async (query) => {
  const visit = await open(query);
  const { gm, player } = visit;
  const armorClass = async (): Promise<number> =>
    Number(/AC (\d+)/.exec(await player.frame.locator(".figures").innerText())![1]);
  await visit.page.evaluate("table.world.dice.always(6, 2)");
  await gm.click(gm.place("cliff"));
  await gm.frame.locator('dialog [name="wallDC"]').fill("15");
  await gm.click('[data-action="save"]');

  await player.drag(FIGHTER, COLUMNS.foot);
  const before = await armorClass();
  await player.chooseMovement("climb");
  await player.drag(FIGHTER, COLUMNS.foot, 6);
  await player.press(player.cards("climb"), "take10");
  expect([(await player.position(FIGHTER)).elevation, await armorClass()]).toEqual([9, before - 1]);

  // The stone of the table's journal hits it. Its Climb is +5.
  await gm.click(gm.pawn(FIGHTER));
  await gm.click(gm.frame.getByText("Falling object: 15 kg 30 m"));
  const { hp } = await player.points(FIGHTER);
  await visit.forceDice(20, 9);
  const hurt = player.cards("climb").last();
  await player.press(hurt, "check", "climb");
  expect(await hurt.innerText()).toMatch(/Failed \(14\)[^]*falls 9 m[^]*3d6/);
  expect([(await player.position(FIGHTER)).elevation, (await player.points(FIGHTER)).hp]).toEqual([
    0,
    hp - 6,
  ]);
  expect(await armorClass()).toBe(before);

  await player.chooseMovement("walk");
  await player.drag(FIGHTER, COLUMNS.bridge, 2);
  expect(await player.position(FIGHTER)).toMatchObject({ column: COLUMNS.bridge, elevation: 3 });
  await player.leapTheChasm(FIGHTER);
  const leap = player.cards("leap");
  expect(await leap.innerText()).toMatch(/3 m, with a run-up[^]*DC 10/);
  await visit.forceDice(20, 1, 18);
  for (const check of ["leap", "grab"]) await player.press(leap, "check", check);
  expect(await leap.innerText()).toMatch(/Failed \(6\)[^]*Hangs from the far edge/);
  expect(await player.position(FIGHTER)).toMatchObject({ column: COLUMNS.chasm + 1, elevation: -1.5 });
  expect([(await player.points(FIGHTER)).hp, await armorClass()]).toEqual([hp - 6, before - 1]);
});

test.for(["pf1", "D35E"])("on %s, a paralysed eagle falls once the GM agrees", async (system) => {
  const { gm } = await open({ system });
  await gm.typeElevation(EAGLE, 18);
  await gm.click(gm.pawn(EAGLE));
  await gm.frame.locator('[data-table="addCondition"]').selectOption({ label: "Paralysed" });
  await gm.click(gm.frame.getByRole("button", { name: "Let it fall" }));
  expect(await gm.cards("fall").innerText()).toMatch(/18 m[^]*6d6/);
  expect((await gm.position(EAGLE)).elevation).toBe(0);
});
