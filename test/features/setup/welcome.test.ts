import { describe, expect, test, vi } from "vitest";
import { button, cards, click, dialog, drag, lastCard, play, setSetting, textOf } from "../../play/index.js";
import { MODULE_ID, SCENE_ID, type Client, type Loose, type World } from "../../play/index.js";

const setting = (client: Client, key: string): unknown => client.game.settings.get(MODULE_ID, key);
const field = (client: Client, name: string): HTMLSelectElement => button(client, name) as HTMLSelectElement;
const posted = (world: World): number =>
  world.writes.filter(({ type, action }) => type === "ChatMessage" && action === "create").length;

async function pick(world: World, client: Client, name: string, value: string): Promise<void> {
  const select = field(client, name);
  select.value = value;
  select.dispatchEvent(new client.Event("change", { bubbles: true }));
  await world.idle();
}

describe.each(["usual", "contrary"] as const)("on the %s profile", (profile) => {
  test("two GMs, one with two tabs, get one card, and players none", async () => {
    const world = await play({ welcome: true, gms: 0, profile });
    await Promise.all((["gm", "gm2", "gm"] as const).map((user) => world.connect(user, { wait: false })));
    await world.idle();
    expect(posted(world)).toBe(1);
    expect(world.clients.map((client) => cards(client, "welcome").length)).toEqual([0, 1, 1, 1]);
  });

  test("it does not come back once deleted", async () => {
    const world = await play({ welcome: true, profile });
    await world.gm.game.messages.contents[0].delete();
    await world.reload(world.gm);
    expect(posted(world)).toBe(1);
  });
});

test("a player alone is not welcomed, and the card waits for the GM", async () => {
  const world = await play({ welcome: true, gms: 0 });
  expect(posted(world)).toBe(0);
  expect(cards(await world.connect("gm"), "welcome")).toHaveLength(1);
});

test("a world that was welcomed gets no card", async () => {
  expect(posted(await play())).toBe(0);
});

test.each([
  ["en", "ft", "raise a token to 30 ft"],
  ["fr", "m", "montez un token à 9 m"],
  ["en", "m", "raise a token to 9 m"],
] as const)("in %s, on a scene in %s, it says what to try", async (lang, units, text) => {
  const { gm } = await play({ welcome: true, lang, units });
  expect(textOf(lastCard(gm))).toContain(text);
});

test("its fields set the rules and the mode, and follow the settings", async () => {
  const world = await play({ welcome: true, gms: 2 });
  await pick(world, world.gm2, "preset", "pf1");
  await pick(world, world.gm, "mode", "ask");
  expect([setting(world.player, "preset"), setting(world.player, "mode")]).toEqual(["pf1", "ask"]);
  expect([field(world.gm, "preset").value, field(world.gm2, "mode").value]).toEqual(["pf1", "ask"]);

  await setSetting(world.gm, "mode", "off");
  expect(field(world.gm2, "mode").value).toBe("off");
  expect(textOf(field(await world.reload(world.gm), "mode").querySelector("[selected]"))).toBe(
    textOf(field(world.gm2, "mode").querySelector("[value=off]")),
  );
});

test.each(["en", "fr"] as const)("it opens the manual, in %s", async (lang) => {
  const { gm } = await play({ welcome: true, lang });
  await click(gm, "manual");
  const topics = [...dialog(gm).querySelectorAll("summary")].map(textOf);
  expect(topics).toContain(gm.game.i18n.localize("FALLS.Manual.Water.Title"));
  expect(textOf(dialog(gm))).not.toContain("FALLS.");
});

describe.each([13, 14] as const)("the demonstration scene, on v%i", (foundry) => {
  test.each([
    ["m", 1.5, 9],
    ["ft", 5, 30],
  ] as const)("is made once, in %s, and shown to the GM alone", async (units, distance, cliff) => {
    const { gm, player } = await play({ welcome: true, foundry, units });
    await click(gm, "demo");
    await click(gm, "demo");
    const demo = gm.canvas.scene;
    expect(gm.game.scenes.size).toBe(2);
    expect(player.canvas.scene.id).toBe(SCENE_ID);
    expect([demo.name, demo.grid.distance, demo.grid.units]).toEqual([
      "Falls & Depths: demonstration",
      distance,
      units,
    ]);
    const names = demo.regions.map(({ name }: Loose) => name);
    expect(names).toEqual([
      "Stairs",
      "Cliff",
      "Pit",
      "Pit trap",
      "Diving rock",
      "Lake",
      "Bridge",
      "River, flowing east",
      "Chasm, to leap",
    ]);
    expect(demo.regions.getName("Cliff").behaviors.contents[0].system.elevation).toBe(cliff);
    const unseen = demo.regions.filter(
      ({ visibility }: Loose) => visibility !== gm.CONST.REGION_VISIBILITY.ALWAYS,
    );
    expect(unseen.map(({ name }: Loose) => name)).toEqual(["Pit trap"]);
  });
});

test("a demonstration scene that Foundry does not open is not announced, and opens at the next click", async () => {
  const world = await play({ welcome: true, players: 0 });
  const { gm } = world;
  vi.spyOn(gm.Scene.prototype, "view").mockResolvedValueOnce(undefined);
  await click(gm, "demo");
  expect(gm.canvas.scene.id).toBe(SCENE_ID);
  expect(world.notifications.splice(0)).toMatchObject([
    { text: expect.stringContaining("Foundry did not open it") },
  ]);
  await click(gm, "demo");
  expect([gm.game.scenes.size, gm.canvas.scene.name]).toEqual([2, "Falls & Depths: demonstration"]);
  expect(world.notifications).toMatchObject([{ text: expect.stringContaining("Drag a token") }]);
});

test("on the demonstration scene, each token does what its name says", async () => {
  const world = await play({ welcome: true, units: "m", players: 0 });
  await click(world.gm, "demo");
  const landings = [];
  for (const signpost of world.gm.canvas.scene.tokens.contents) {
    const before = cards(world.gm, "fall").length;
    await drag(signpost, { x: signpost.x + (signpost.name.startsWith("←") ? -200 : 100) });
    await world.idle();
    landings.push([signpost.name, signpost.elevation, cards(world.gm, "fall").length - before]);
  }
  expect(landings).toEqual([
    ["← Take the stairs", 0, 0],
    ["Step off the cliff →", 0, 1],
    ["Step on the trap →", -3, 1],
    ["Drop into the lake →", 0, 1],
  ]);
});
