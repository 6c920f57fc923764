import axe from "axe-core";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import type { Loose } from "../host/types.js";
import { useTable } from "./harness.js";
import { setTheme, THEMES } from "./themes.js";
import { TOURS } from "./tours.js";

const TOUR_MS = 240_000;
const open = useTable();

async function violationsIn(subject: Locator): Promise<string[]> {
  if (await subject.evaluate(() => !("axe" in window)))
    await subject.evaluate((_element, source) => void window.eval(source), axe.source);
  return subject.evaluate(async (element) => {
    const page = window as Loose;
    // A window's frame is Foundry's, not the module's.
    const own = element.querySelector(".window-content") ?? element;
    const { violations } = await page.axe.run(own, { iframes: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }: Loose) => nodes.map(({ html }: Loose) => `${id}: ${html}`));
  });
}

/** What sticks out sideways, or has its own text cut off. */
function overflowsIn(subject: Locator): Promise<string[]> {
  return subject.evaluate((element) => {
    const { left, right } = element.getBoundingClientRect();
    return [...element.querySelectorAll("*")]
      .filter((part) => {
        const box = part.getBoundingClientRect();
        const isCut = part.matches("button") && part.scrollWidth > part.clientWidth + 1;
        return part.checkVisibility() && box.width > 1 && (isCut || box.left < left || box.right > right);
      })
      .map(({ outerHTML }) => outerHTML);
  });
}

/** The choices that a closed menu is too narrow to show. */
function cutChoicesIn(subject: Locator): Promise<string[]> {
  return subject.evaluate((element) =>
    [...element.querySelectorAll("select")].flatMap((menu) => {
      const ruler = menu.cloneNode(true) as HTMLSelectElement;
      ruler.style.cssText = "position: fixed; width: auto; min-width: 0; max-width: none";
      menu.after(ruler);
      const isCut = menu.checkVisibility() && ruler.offsetWidth > menu.offsetWidth + 4;
      ruler.remove();
      return isCut ? [[...menu.options].map(({ text }) => text).join(" | ")] : [];
    }),
  );
}

function mouseOnlyIn(subject: Locator): Promise<string[]> {
  return subject.evaluate((element) =>
    [...element.querySelectorAll<HTMLElement>("[data-fd-action]")]
      .filter(({ tabIndex }) => tabIndex < 0)
      .map(({ outerHTML }) => outerHTML),
  );
}

test.for(Object.keys(TOURS))(
  "in French, all that the %s tour shows fits, takes the keyboard and passes axe in both themes",
  { timeout: TOUR_MS },
  async (tour) => {
    const visit = await open({ ...TOURS[tour].query, lang: "fr" });
    await TOURS[tour].play(visit, async (name, subject) => {
      expect.soft(await overflowsIn(subject), `${name} overflows`).toEqual([]);
      expect.soft(await cutChoicesIn(subject), `${name} cuts a menu's text`).toEqual([]);
      expect.soft(await mouseOnlyIn(subject), `${name} needs a mouse`).toEqual([]);
      for (const theme of THEMES) {
        await setTheme(subject, theme);
        expect.soft(await violationsIn(subject), `${name}, ${theme}`).toEqual([]);
      }
    });
  },
);

test("the GM's screen passes axe, which also reads the rows of a place's form", async () => {
  const { gm } = await open();
  // The table's elements are made by the top page, and axe takes only the frame's own as its root.
  expect(await violationsIn(gm.frame.locator("body"))).toEqual([]);
  await gm.click(gm.place("lake"));
  await gm.run(`document.querySelector("dialog label").remove()`);
  expect(await violationsIn(gm.frame.locator("dialog"))).toContainEqual(expect.stringMatching(/^label: /));
});

test("those checks find pale text, a narrow menu, and a wide control that only a mouse can use", async () => {
  const { gm } = await open();
  await gm.run(`await ChatMessage.create({
    content: '<p style="color: #ddd">Pale</p><div data-fd-action="x" style="width: 400px">Wide</div>'
      + '<select aria-label="Menu" style="width: 50px"><option>A long choice</option></select>' })`);
  expect(await overflowsIn(gm.lastMessage())).toHaveLength(1);
  expect(await cutChoicesIn(gm.lastMessage())).toEqual(["A long choice"]);
  expect(await mouseOnlyIn(gm.lastMessage())).toHaveLength(1);
  expect(await violationsIn(gm.lastMessage())).toEqual([expect.stringContaining("color-contrast")]);
});
