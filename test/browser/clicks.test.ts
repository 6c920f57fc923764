import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { useTable } from "./harness.js";
import { FIGHTER, type Visit } from "./visit.js";

const open = useTable();

/** Two presses of the mouse in one place, whatever is drawn there by the second. */
async function doubleClick({ page }: Visit, target: Locator, gap: number): Promise<void> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForTimeout(gap);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a double click acts once, and a redraw leaves a half-typed field alone", async () => {
  const visit = await open({ units: "m" });
  const { gm, player, page } = visit;
  await page.evaluate("table.world.dice.always(6, 2)");
  await gm.run('await game.settings.set("falls-and-depths", "mode", "ask")');
  await gm.typeElevation(FIGHTER, 9);
  await gm.typeElevation(FIGHTER, 0);
  const card = gm.cards("fall");
  const control = (action: string): Locator => card.locator(`[data-fd-action=${action}]`);
  await doubleClick(visit, control("apply"), 250);
  await visit.idle();
  expect(await gm.points(FIGHTER)).toEqual({ hp: 54, nonlethal: 0 });

  await gm.click(card.locator("summary"));
  await control("height").click({ clickCount: 3 });
  await page.keyboard.type("1");
  // By script, since the one mouse would take the focus from the GM's field.
  await player.run('document.querySelector("#chat [data-fd-action=jumped]").click()');
  await visit.idle();
  expect(await card.innerText()).toContain("jumps down 9 m");
  expect(await control("height").inputValue()).toBe("1");
  const wasProne = (await control("prone").getAttribute("aria-pressed")) === "true";
  await page.keyboard.type("2");
  await control("prone").click({ delay: 200 });
  await visit.idle();
  expect(await card.innerText()).toContain("jumps down 12 m");
  expect(await control("prone").getAttribute("aria-pressed")).toBe(String(!wasProne));

  await gm.click(gm.pawn(FIGHTER));
  await doubleClick(visit, gm.frame.locator('.journal [data-fd-link="fall"]'), 250);
  await visit.idle();
  expect(await card.count()).toBe(2);
});
