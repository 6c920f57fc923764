import { describe, expect, test } from "vitest";
import {
  answer,
  dialog,
  dialogs,
  MODULE_ID,
  openMenu,
  play,
  press,
  SCENE_ID,
  startCombat,
  textOf,
} from "../../play/index.js";
import type { Client, Loose, World } from "../../play/index.js";

const COUNT = 19;

/** The self-test's part of the report. */
function results(gm: Client): string[] {
  const report = dialog(gm).querySelector("textarea")!.value;
  const [title, ...lines] = report.split("\n\n").at(-1)!.split("\n");
  expect(title).toBe(gm.game.i18n.localize("FALLS.SelfTest.Name"));
  return lines;
}

async function selfTest(gm: Client): Promise<string[]> {
  await openMenu(gm, "selfTest");
  await answer(gm, {}, "start");
  return results(gm);
}

async function start(gm: Client): Promise<void> {
  await openMenu(gm, "selfTest");
  press(gm, dialog(gm).querySelector("[data-action=start]"));
}

const marked = (lines: string[], mark: string): string[] => lines.filter((line) => line.startsWith(mark));
const notPassed = (lines: string[]): string[] => lines.filter((line) => !line.startsWith("[ok]"));

/** Users carry the referee's lease, which changes hands at each reload. */
function content(world: World): Loose {
  return { ...world.dump().store, users: null };
}

describe.each(["usual", "contrary"] as const)("on the %s profile", (profile) => {
  test.each([
    ["pf1", 13, "ft", "en"],
    ["D35E", 13, "m", "fr"],
    ["D35E", 14, "ft", "en"],
    ["generic", 13, "ft", "en"],
    ["generic", 14, "m", "fr"],
  ] as const)(
    "every scenario passes on %s with v%i (%s, %s), and the world is as it was",
    async (system, foundry, units, lang) => {
      const world = await play({ system, foundry, profile, units, lang });
      await startCombat(world.gm, "fighter", "goblin");
      await world.gm.ChatMessage.create({ content: "Roll for initiative." });
      const { store, browsers } = world.dump();
      const lines = await selfTest(world.gm);
      expect(notPassed(lines)).toEqual([]);
      expect(lines).toHaveLength(COUNT);
      expect(world.dump()).toMatchObject({ browsers });
      expect(world.dump().store).toEqual(store);
      expect(world.clients.map(({ canvas }) => canvas.scene.id)).toEqual([SCENE_ID, SCENE_ID]);
      expect([world.notifications, world.gm.game.time.worldTime]).toEqual([[], 0]);
    },
  );
});

test.each([
  [{ preset: "srd35", mode: "ask" }, "D35E", 2],
  [{ preset: "pf1" }, "pf1", 3],
  [{ preset: "pf1", mode: "ask", hpPath: "" }, "generic", 4],
  [{ nonlethalPath: "", maxHpPath: "" }, "generic", 5],
] as const)("it passes under the world's own settings: %o on %s", async (settings, system, seed) => {
  const { gm } = await play({ settings, system, seed, players: 0 });
  expect(notPassed(await selfTest(gm))).toEqual([]);
});

test("it passes for a GM who is not the referee, on a slow line", async () => {
  const world = await play({ gms: 2, players: 0 });
  world.lag(150);
  const before = content(world);
  const other = world.clients.find(({ game }) => !game.user.isActiveGM)!;
  expect(notPassed(await selfTest(other))).toEqual([]);
  expect(content(world)).toEqual(before);
});

test.each([{ mode: "off" }, { paused: true }])("with %o, it says what it did not run", async (settings) => {
  const { gm } = await play({ settings, players: 0 });
  const lines = await selfTest(gm);
  expect(marked(lines, "[!!]")).toEqual([]);
  expect(marked(lines, "[--]")).toContain(
    "[--] Stairs are safe: not run, because detection is off or paused",
  );
  expect(textOf(dialog(gm).querySelector(".fd-skipped"))).toContain("Stairs are safe");
});

describe("when something is wrong", () => {
  test("damage that does not reach the actor is reported, and everything is cleared", async () => {
    const world = await play({ system: "generic", players: 0 });
    const before = content(world);
    world.gm.Hooks.on("preUpdateActor", (_: Loose, changes: Loose) => void delete changes.system);
    const lines = await selfTest(world.gm);
    expect(lines[1]).toMatch(/^\[!!\] A lowered token falls.*: actor\.damage is 0, not \d+$/);
    expect(textOf(dialog(world.gm).querySelector(".fd-verdict"))).toMatch(/problems found/);
    expect(content(world)).toEqual(before);
  });

  test("a scenario that throws spares the others, and everything is cleared", async () => {
    const world = await play({ players: 0 });
    const before = content(world);
    world.refuseWrites(({ type }) => type === "Combatant");
    expect(notPassed(await selfTest(world.gm))).toEqual([
      "[!!] A long fall descends round by round: The server refused to create this Combatant.",
    ]);
    expect(content(world)).toEqual(before);
  });

  test("with no scene, no scenario runs", async () => {
    const world = await play({ players: 0 });
    world.refuseWrites(({ type }) => type === "Scene");
    expect((await selfTest(world.gm)).map((line) => line.slice(0, 4))).toEqual(["[!!]", "[ok]"]);
  });

  test("what cannot be deleted is reported", async () => {
    const world = await play({ players: 0 });
    world.refuseWrites(({ type, action }) => type === "Scene" && action === "delete");
    expect(notPassed(await selfTest(world.gm))).toEqual([
      expect.stringContaining("refused to delete this Scene"),
    ]);
  });

  test("a run cut short by a reload is cleared by the next", async () => {
    const world = await play({ players: 0 });
    const before = content(world);
    await start(world.gm);
    await world.advance(3000);
    await world.reload(world.gm);
    expect(world.gm.game.messages.size).toBeGreaterThan(0);
    expect(notPassed(await selfTest(world.gm))).toEqual([]);
    expect(content(world)).toEqual(before);
  });
});

test("a second start is refused, and the table's own messages stay", async () => {
  const world = await play();
  await start(world.gm);
  await world.advance(3000);
  expect(textOf(dialog(world.gm))).toMatch(/Self-test \d of 17: A/);
  const { type } = world.gm.game.settings.menus.get(`${MODULE_ID}.selfTest`);
  await new type().render({ force: true });
  await world.player.ChatMessage.create({ content: "What is going on?" });
  await world.advance(200);
  press(world.gm, dialog(world.gm).querySelector("[data-action=start]"));
  await world.idle();
  expect(dialogs(world.gm).map(textOf).join()).toContain("The self-test is already running.");
  expect(notPassed(results(world.gm))).toEqual([]);
  expect(world.gm.game.messages.map(({ content }: Loose) => content)).toEqual(["What is going on?"]);
});
