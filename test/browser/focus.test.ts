import { expect, test } from "vitest";
import { useTable } from "./harness.js";
import { FIGHTER } from "./visit.js";

const open = useTable();

test("a height is typed and confirmed as soon as the Fall dialog opens", async () => {
  const visit = await open();
  const { gm, page } = visit;
  await page.evaluate("table.world.dice.always(6, 2)");
  await gm.pressInHud(FIGHTER, "fall");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("9 m");
  expect(await gm.frame.locator("dialog [name=height]").inputValue()).toBe("9 m");
  await page.keyboard.press("Enter");
  await visit.idle();
  expect(await gm.points(FIGHTER)).toMatchObject({ hp: 60 - 3 * 2 });
});
