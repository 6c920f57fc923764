import type { Locator } from "playwright-core";
import { describe, expect, test } from "vitest";
import { DEMO_PLACES, type DemoPlace } from "../../src/features/setup/welcome/demo-terrain.js";
import type { Loose } from "../host/types.js";
import { useTable } from "./harness.js";
import { COLUMNS, FIGHTER, SHARK, type Screen } from "./visit.js";

const open = useTable();

const behaviorOf = (place: DemoPlace): string =>
  `canvas.scene.regions.get("${place.padEnd(16, "0")}").behaviors.contents[0]`;
const stored = (screen: Screen, place: DemoPlace): Promise<Loose> =>
  screen.run(`return ${behaviorOf(place)}.system.toObject()`);
const form = ({ frame }: Screen): Locator => frame.locator("dialog.place-form");
const field = (screen: Screen, name: string): Locator => form(screen).locator(`[name="${name}"]`);
const problems = (screen: Screen): Promise<string[]> =>
  form(screen).locator("[role=alert]:not(:empty)").allTextContents();
const labelOf = ({ frame }: Screen, name: string): Promise<string | null> =>
  frame.locator(".place", { hasText: name }).textContent();

async function save(gm: Screen, typed: Record<string, string> = {}): Promise<void> {
  for (const [name, text] of Object.entries(typed)) await field(gm, name).fill(text);
  await gm.click('[data-action="save"]');
}

async function edit(gm: Screen, place: DemoPlace, typed: Record<string, string>): Promise<void> {
  await gm.click(gm.place(place));
  await save(gm, typed);
}

describe("the form of a place", () => {
  test("opens for each place with its schema's fields, and saves nothing that was not edited", async () => {
    const { gm } = await open();
    for (const place of Object.keys(DEMO_PLACES) as DemoPlace[]) {
      const before = await stored(gm, place);
      await gm.click(gm.place(place));
      const names = await form(gm)
        .locator("[name]")
        .evaluateAll((inputs) => inputs.map((input) => input.getAttribute("name")));
      expect(names).toEqual(Object.keys(before));
      await save(gm);
      expect([await form(gm).count(), await stored(gm, place)]).toEqual([0, before]);
    }
  });

  test("opens from the rock itself, and not for a player", async () => {
    const visit = await open();
    const { gm, player, page } = visit;
    for (const screen of [player, gm]) {
      const label = (await screen.frame.locator(".place", { hasText: "Tower" }).boundingBox())!;
      await page.mouse.click(label.x + label.width / 2, label.y + 4 * label.height);
      await visit.idle();
    }
    await player.click(player.frame.locator(".place", { hasText: "Cliff" }));
    expect(await player.frame.locator("dialog, button.place").count()).toBe(0);
    expect(await form(gm).locator("h1").innerText()).toMatch(/^Tower · Ground/);
  });

  test("opens once for a double click, and keeps what was typed when its place is pressed again", async () => {
    const visit = await open();
    const { gm } = visit;
    await gm.place("stairs").dblclick({ position: { x: 3, y: 3 } });
    await visit.idle();
    await field(gm, "elevation").fill("3");
    await gm.place("stairs").press("Enter");
    await visit.idle();
    expect(await form(gm).count()).toBe(1);
    await save(gm);
    expect([await form(gm).count(), (await stored(gm, "stairs")).elevation]).toEqual([0, 3]);
  });

  test.for([
    { system: "pf1", foundry: 13, units: "m", height: "15" },
    { system: "D35E", foundry: 14, units: "ft", height: "50" },
  ])(
    "raises the cliff to $height $units on both screens, for a fall of 5d6",
    async ({ height, ...query }) => {
      const { gm, player } = await open(query);
      await edit(gm, "cliff", { elevation: height });
      for (const screen of [gm, player])
        expect(await labelOf(screen, "Cliff")).toBe(`Cliff ${height}\u00a0${query.units}`);
      await player.drag(FIGHTER, COLUMNS.cliff);
      await player.drag(FIGHTER, COLUMNS.foot);
      expect(await player.cards("fall").locator(".fd-formula").innerText()).toBe("5d6");
    },
  );

  test("reads a comma as a point, and keeps a blank blank, drawn as the module reads it", async () => {
    const { gm, player } = await open();
    await edit(gm, "pit", { elevation: "−4,5", wallDC: "0" });
    expect(await stored(player, "pit")).toMatchObject({ elevation: -4.5, wallDC: 0, reflexDC: null });
    await edit(gm, "trap", { elevation: " ", reflexDC: "" });
    expect(await stored(player, "trap")).toMatchObject({ elevation: null, reflexDC: null });
    expect(await labelOf(gm, "Trap")).toBe("Trap −3\u00a0m");
    await gm.click(gm.place("trap"));
    expect(await field(gm, "elevation").inputValue()).toBe("");
  });

  test("stays within reach when its floor is below the picture", async () => {
    const { gm } = await open();
    await edit(gm, "lake", { depth: "300" });
    const [label, view] = [
      await gm.place("lake").boundingBox(),
      await gm.frame.locator(".view").boundingBox(),
    ];
    expect(await labelOf(gm, "Lake")).toBe("Lake −300\u00a0m");
    expect(label!.y + label!.height).toBeLessThanOrEqual(view!.y + view!.height);
  });

  test("names each bad field, saves nothing and keeps what was typed", async () => {
    const { gm } = await open();
    const before = await stored(gm, "pit");
    const typed = { elevation: "<b>deep", wallDC: "-1", reflexDC: "12,5", spikes: "21" };
    await gm.click(gm.place("pit"));
    await field(gm, "soft").check();
    await save(gm, typed);
    expect(await problems(gm)).toEqual([
      "“Elevation” must be a number, with no unit. Nothing was saved.",
      expect.stringMatching(/^“Climb DC.*” must be 0 or more/),
      expect.stringMatching(/^“Reflex DC.*” must be a whole number/),
      expect.stringMatching(/^“Spikes.*” must be 20 or less/),
    ]);
    expect(await stored(gm, "pit")).toEqual(before);
    expect(await form(gm).locator(":focus").getAttribute("name")).toBe("elevation");
    for (const [name, text] of Object.entries(typed)) expect(await field(gm, name).inputValue()).toBe(text);

    await save(gm, { elevation: "-1,500", wallDC: "", reflexDC: "", spikes: "2" });
    expect(await problems(gm)).toEqual([expect.stringContaining("-1,500 can be read in two ways")]);
    await save(gm, { elevation: "-3" });
    expect(await stored(gm, "pit")).toEqual({ ...before, elevation: -3, soft: true, spikes: 2 });
  });

  test("speaks French", async () => {
    const { gm } = await open({ lang: "fr" });
    await gm.click(gm.place("stairs"));
    expect(await form(gm).getByLabel("Altitude").inputValue()).toBe("4,5");
    expect(await form(gm).innerText()).toContain("La hauteur du sol");
    await form(gm).getByLabel("Nature").selectOption("solid");
    await save(gm, { elevation: "haut" });
    expect(await problems(gm)).toEqual([
      "«\u00a0Altitude\u00a0» doit être un nombre, sans unité. Rien n’a été enregistré.",
    ]);
    await save(gm, { elevation: "7,5" });
    expect(await stored(gm, "stairs")).toMatchObject({ elevation: 7.5, kind: "solid" });
  });

  test("draws the fields that a schema gains", async () => {
    const { gm } = await open();
    await gm.run(`const { NumberField, StringField } = foundry.data.fields;
      Object.assign(CONFIG.RegionBehavior.dataModels["falls-and-depths.water"].schema.fields, {
        tide: new NumberField({ nullable: false, initial: 1, positive: true, label: "Tide", hint: "Twice a day." }),
        taste: new StringField({ choices: ["fresh", "salt"], initial: "fresh" }),
      });
      await ${behaviorOf("lake")}.update({ system: { dc: 11 } })`);
    await gm.click(gm.place("lake"));
    expect(await form(gm).innerText()).toMatch(/Tide\s+Twice a day/);
    await form(gm).getByLabel("taste").selectOption("salt");
    await save(gm, { tide: "" });
    expect(await problems(gm)).toEqual(["“Tide” needs a value. Nothing was saved."]);
    await save(gm, { tide: "0" });
    expect(await problems(gm)).toEqual(["“Tide” cannot be 0. Nothing was saved."]);
    await save(gm, { tide: "2" });
    expect(await stored(gm, "lake")).toMatchObject({ tide: 2, taste: "salt" });
  });

  test("is worked from the keyboard, which returns to the place", async () => {
    const visit = await open();
    const { gm, page } = visit;
    const press = async (...keys: string[]): Promise<void> => {
      for (const key of keys) {
        await page.keyboard.press(key);
        await visit.idle();
      }
    };
    await gm.frame.locator("#scene-controls button").last().focus();
    await press("Tab", "Tab", "Enter", "6", "Escape");
    expect(await stored(gm, "cliff")).toMatchObject({ elevation: 9 });
    await press("Space", "3", "Tab", "Tab", "Space", "Shift+Tab", "Shift+Tab", "Enter");
    expect(await stored(gm, "cliff")).toMatchObject({ elevation: 3, soft: true });
    expect(await gm.frame.locator(":focus").getAttribute("aria-label")).toBe("Edit: Cliff 3\u00a0m");
  });

  test("leaves open a trap that springs meanwhile, and Cancel saves nothing", async () => {
    const { gm, player } = await open();
    await gm.click(gm.place("trap"));
    await player.drag(FIGHTER, COLUMNS.trap);
    await save(gm, { spikes: "1" });
    expect(await stored(gm, "trap")).toMatchObject({ trap: false, spikes: 1 });
    await gm.click(gm.place("trap"));
    await field(gm, "trap").check();
    await gm.click('[data-action="cancel"]');
    expect([await form(gm).count(), (await stored(gm, "trap")).trap]).toEqual([0, false]);
  });

  test("does not open when a token is selected or dragged over a place, or a drag misses it", async () => {
    const visit = await open();
    const { gm, page } = visit;
    await gm.click(gm.pawn(SHARK));
    expect(await gm.pawn(SHARK).getAttribute("aria-pressed")).toBe("true");
    await gm.drag(SHARK, COLUMNS.bridge);
    expect(await gm.position(SHARK)).toMatchObject({ column: COLUMNS.bridge });
    const { x, y, height } = (await gm.pawn(SHARK).boundingBox())!;
    await page.mouse.move(x - 5, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x - 25, y + height / 2);
    await page.mouse.up();
    await visit.idle();
    expect(await form(gm).count()).toBe(0);
    await page.mouse.click(x - 25, y + height / 2);
    await visit.idle();
    expect(await form(gm).locator("h1").innerText()).toBe("Lake · Water");
  });
});

test.for([
  { system: "pf1", d20: 19, spot: { column: COLUMNS.trap - 1, elevation: 0 }, hp: 60 },
  { system: "D35E", d20: 19, spot: { column: COLUMNS.trap - 1, elevation: 0 }, hp: 60 },
  { system: "pf1", d20: 2, spot: { column: COLUMNS.trap, elevation: -3 }, hp: 56 },
])(
  "on $system, a $d20 on the trap's Reflex save leaves $hp hit points",
  async ({ system, d20, spot, hp }) => {
    const visit = await open({ system });
    const { gm, player } = visit;
    await visit.forceDice(6, 4);
    await player.drag(FIGHTER, COLUMNS.trap);
    expect([(await gm.position(FIGHTER)).elevation, (await gm.points(FIGHTER)).hp]).toEqual([-3, 56]);
    await visit.forceDice(20, d20);
    await player.click(player.cards("fall").getByRole("button", { name: /Reflex.*DC 20/ }));
    expect(await player.cards("fall").locator("[data-outcome]").count()).toBe(1);
    expect(await gm.position(FIGHTER)).toMatchObject(spot);
    expect(await gm.points(FIGHTER)).toMatchObject({ hp });
  },
);
