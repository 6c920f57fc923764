import { describe, expect, test } from "vitest";
import {
  api,
  cards,
  click,
  clickTool,
  configure,
  drag,
  holdKey,
  hp,
  keyStep,
  paste,
  place,
  play,
  scene,
  setSetting,
  teleport,
  token,
  tools,
  typeElevation,
  undoMove,
} from "../../play/index.js";
import {
  cardText,
  dice,
  draw,
  elevation,
  HOSTS,
  isFalling,
  lower,
  mountGriffon,
  notices,
  square,
} from "./helpers.js";

const FLAG = "flags.falls-and-depths.options";

describe.each(HOSTS)("on $system, Foundry $foundry, $profile", (host) => {
  async function standingAt(height: number, more = {}) {
    const world = await play({ ...host, ...more });
    await place(world.gm, "fighter", { ...square(5), elevation: height });
    return { world, gm: world.gm, fighter: token(world.gm, "fighter") };
  }

  async function press(world, ...steps) {
    for (const step of steps) await keyStep(token(world.gm, "fighter"), step);
    await world.idle();
  }

  const down = { dz: -1 };

  test.each([
    ["the HUD", (fighter) => typeElevation(fighter, 0)],
    ["the ruler", (fighter) => drag(fighter, { ...square(6), elevation: 0 })],
    [
      "a ruler with waypoints",
      (fighter) => drag(fighter, { elevation: 6 }, { elevation: 3 }, { elevation: 0 }, square(9)),
    ],
    ["a macro", (fighter) => fighter.update({ elevation: 0 })],
  ])("lowering by %s is one fall", async (_, gesture) => {
    const { world, gm, fighter } = await standingAt(9);
    await gesture(fighter);
    await world.idle();
    expect(cards(gm)).toHaveLength(1);
    expect(dice(gm, "lethal")).toHaveLength(3);
  });

  test("quick key steps merge, also when one too many is taken back", async () => {
    const { world, gm } = await standingAt(9);
    await press(world, ...Array(7).fill(down), { dz: 1 });
    expect(cards(gm)).toHaveLength(1);
    expect(cardText(gm)).toContain("falls 9 m");
  });

  test("a sideways step ends the merge, and so does a pause", async () => {
    const { world, gm } = await standingAt(9);
    await press(world, down, { dx: 1 }, down, { dx: 1 }, down);
    await press(world, down);
    expect(cards(gm)).toEqual([]);
    await press(world, down, down, { dx: 1 });
    expect(cardText(gm)).toContain("falls 3 m");
    expect(token(gm, "fighter")._source).toMatchObject({ ...square(8), elevation: 0 });
  });

  test.each([
    ["climbing", (fighter) => fighter.move({ elevation: 3, action: "climb" }), 3],
    ["flying", (fighter) => fighter.move({ elevation: 3, action: "fly" }), 3],
    ["swimming", (fighter) => fighter.move({ elevation: 3, action: "swim" }), 3],
    ["burrowing", (fighter) => fighter.move({ elevation: -3, action: "burrow" }), -3],
    ["a teleport", (fighter) => teleport(fighter, { ...square(9), elevation: 0 }), 0],
    ["a blink", (fighter) => fighter.move({ elevation: 0, action: "blink" }), 0],
    ["the config sheet", (fighter) => configure(fighter, { elevation: 0 }), 0],
    ["a paste", (fighter) => paste(fighter, { ...square(6), elevation: 0 }), 0],
    ["a move along a painted hill", (fighter) => drag(fighter, square(12)), 9],
    ["a slope of 45°", (fighter) => drag(fighter, { ...square(11), elevation: 0 }), 0],
    ["a drop under 3 m", (fighter) => typeElevation(fighter, 6.1), 6.1],
    ["raising", (fighter) => typeElevation(fighter, 30), 30],
    ["undoing a raise", (fighter) => typeElevation(fighter, 30).then(() => undoMove(fighter)), 9],
  ])("%s is no fall", async (_, gesture, height) => {
    const { world, gm, fighter } = await standingAt(9);
    await gesture(fighter);
    await world.idle();
    expect(gm.game.messages.size).toBe(0);
    expect(elevation(gm, "fighter")).toBe(height);
  });

  test("a ramp in six steps of 0.75 m is no fall, by drag or by single steps", async () => {
    const { world, gm, fighter } = await standingAt(4.5);
    const steps = [1, 2, 3, 4, 5, 6].map((step) => ({ ...square(5 + step), elevation: 4.5 - step * 0.75 }));
    await drag(fighter, ...steps);
    await world.idle();
    await place(gm, "fighter", { ...square(5), elevation: 4.5 });
    for (const step of steps) await fighter.move(step, { method: "keyboard" });
    await world.idle();
    expect(cards(gm)).toEqual([]);
  });

  test("a flyer, and a wizard marked as flying, come down unhurt", async () => {
    const { world, gm, fighter } = await standingAt(12);
    await lower(world, gm, "eagle", 30);
    await fighter.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Flying", statuses: ["fly"] }]);
    await lower(world, gm, "fighter", 12, 3);
    expect(cards(gm)).toEqual([]);
  });

  test.each([
    ["Griffon", "fighter"],
    ["fighter", "Griffon"],
  ])("lowering the %s, then the %s, hurts no rider", async (...order) => {
    const world = await play(host);
    await mountGriffon(world, 120);
    for (const id of order) await lower(world, world.gm, id, 120);
    expect(cards(world.gm)).toEqual([]);
  });

  test("a rider 1.5 m above a horse rides and dismounts with no card", async () => {
    const { world, gm, fighter } = await standingAt(1.5);
    await world.createActor(
      { name: "Horse", type: "npc", hp: 20, size: "large" },
      { token: { ...square(5), width: 2, height: 2 } },
    );
    await Promise.all([drag(token(gm, "Horse"), square(9)), drag(fighter, square(9))]);
    await drag(fighter, { ...square(8), elevation: 0 });
    await world.idle();
    expect(cards(gm)).toEqual([]);
  });

  test.each([-50_000, -100])("an elevation of %d that is put back costs nothing", async (depth) => {
    const { world, gm, fighter } = await standingAt(3);
    await fighter.update({ elevation: depth });
    await fighter.update({ elevation: 3 });
    await world.idle();
    expect([cards(gm).length, hp(gm, "fighter"), isFalling(gm, "fighter")]).toEqual([0, 60, false]);
    expect(notices(world)).toEqual(depth < -10_000 ? [expect.stringContaining("10 km")] : []);
  });

  test("tokens placed at 12 m stay there", async () => {
    const { world, gm, fighter } = await standingAt(0);
    const data = [1, 2, 3, 4].map((column) => ({
      name: "Guard",
      actorId: fighter.actorId,
      ...square(column),
      elevation: 12,
    }));
    const placed = await scene(gm).createEmbeddedDocuments("Token", data);
    await world.idle();
    expect([...placed].map((guard) => guard._source.elevation)).toEqual([12, 12, 12, 12]);
    expect(cards(gm)).toEqual([]);
  });

  test("a region's script that lowers a token applies nothing unasked", async () => {
    const { world, gm, fighter } = await standingAt(6);
    await draw(world, "executeScript", [5, 5], {});
    await fighter.update({ elevation: 0 });
    await world.idle();
    expect(hp(gm, "fighter")).toBe(60);
    expect(cardText(gm)).toContain("scripted region");
  });
});

test.each([
  ["the bypass key", async (gm) => holdKey(gm, "bypass")],
  ["the pause toggle", async (gm) => clickTool(gm, "fdPause").then(() => () => clickTool(gm, "fdPause"))],
  [
    "the off mode",
    async (gm) => setSetting(gm, "mode", "off").then(() => () => setSetting(gm, "mode", "auto")),
  ],
  ...[scene, (gm) => token(gm, "fighter")].map((find, index) => [
    index ? "a token's switch" : "a scene's switch",
    async (gm) => {
      await find(gm).update({ [FLAG]: { format: 1, ignored: true } });
      return () => find(gm).update({ [`${FLAG}.ignored`]: false });
    },
  ]),
  [
    "the preFall hook",
    async ({ Hooks }) => {
      const id = Hooks.on("fallsAndDepths.preFall", () => false);
      return () => Hooks.off("fallsAndDepths.preFall", id);
    },
  ],
])("%s stops detection for as long as it is on", async (_, switchOn) => {
  const world = await play({ units: "m" });
  const switchOff = await switchOn(world.gm);
  await lower(world, world.gm, "fighter", 9);
  expect(cards(world.gm)).toHaveLength(0);
  await switchOff();
  await lower(world, world.gm, "fighter", 9);
  expect(cards(world.gm)).toHaveLength(1);
});

test("every GM's toggle shows a pause, and a player cannot make one", async () => {
  const world = await play({ gms: 2 });
  expect(await api(world.player).pauseDetection()).toBeNull();
  expect(await api(world.gm).pauseDetection()).toBe(true);
  await world.idle();
  expect(tools(world.gm2).fdPause.active).toBe(true);
  expect(tools(world.player).fdPause).toBeUndefined();
});

test("an evening in a three-storey inn posts nothing, and a fall down its stairwell does", async () => {
  const world = await play({ units: "m" });
  await scene(world.gm).update({ [FLAG]: { format: 1, storeys: [3, 6] } });
  await lower(world, world.player, "fighter", 6, 3);
  await lower(world, world.player, "fighter", 3, 0);
  await place(world.gm, "fighter", { elevation: 6 });
  for (let step = 0; step < 4; step++) await keyStep(token(world.player, "fighter"), { dz: -1 });
  await world.idle();
  expect(world.gm.game.messages.size).toBe(0);
  await lower(world, world.player, "fighter", 6, 0);
  expect(cards(world.gm)).toHaveLength(1);
});

test.each(["rememberFlight", "rememberStoreys"])(
  "after “Not a fall”, %s stops the next one",
  async (action) => {
    const world = await play({ units: "m" });
    await lower(world, world.gm, "fighter", 6);
    await click(world.gm, "notAFall");
    await click(world.gm, action);
    await lower(world, world.gm, "fighter", 6);
    expect([cards(world.gm).length, hp(world.gm, "fighter")]).toEqual([1, 60]);
  },
);

test.each(["gm", "player"] as const)(
  "on a scene in hexes, the GM is told of the unit when the %s lowers a token",
  async (mover) => {
    const world = await play({ units: "m" });
    await scene(world.gm).update({ grid: { units: "hexes" } });
    await world.idle();
    world.notifications.splice(0);
    await lower(world, world[mover], "fighter", 9);
    expect(cards(world.gm)).toEqual([]);
    expect(world.notifications.filter(({ user }) => user === "gm").map(({ text }) => text)).toEqual([
      expect.stringContaining("hexes"),
    ]);
  },
);

test("a fall on a metric scene takes 3d6 while the GM views one in feet", async () => {
  const world = await play({ units: "m" });
  const other = await world.gm.Scene.create({
    name: "Elsewhere",
    grid: { size: 100, distance: 5, units: "ft" },
  });
  await other.view();
  await lower(world, world.player, "fighter", 9);
  expect(dice(world.gm, "lethal")).toHaveLength(3);
});

test("a fault of ours switches falls off with a message, and the token still moves", async () => {
  const world = await play({ units: "m" });
  Object.defineProperty(token(world.gm, "fighter"), "flags", {
    get: () => {
      throw new Error("Planted");
    },
    set: () => undefined,
    configurable: true,
  });
  await token(world.gm, "fighter").update({ elevation: 9 });
  await world.idle();
  expect(elevation(world.player, "fighter")).toBe(9);
  expect(notices(world)).toContainEqual(expect.stringContaining("switched off “Falls”"));
  expect(world.errors.splice(0).length).toBeGreaterThan(0);
});

test("tokens that a macro lowers one after the other share a card", async () => {
  const world = await play({ units: "m" });
  const data = [1, 2, 3, 4, 5, 6].map((column) => ({ name: "Crate", ...square(column), elevation: 9 }));
  const crates = await scene(world.gm).createEmbeddedDocuments("Token", data);
  world.delayWrites(60);
  for (const crate of crates) await crate.update({ elevation: 0 });
  await world.idle();
  expect(cards(world.gm).map((card) => card.querySelectorAll("[data-row]").length)).toEqual([6]);
});

test("one warning serves all the tokens that are lowered together on a scene in hexes", async () => {
  const world = await play({ units: "m" });
  await scene(world.gm).update({ grid: { units: "hexes" } });
  const data = [1, 2, 3].map((column) => ({ name: "Crate", ...square(column), elevation: 9 }));
  const crates = await scene(world.gm).createEmbeddedDocuments("Token", data);
  await world.idle();
  world.notifications.splice(0);
  await scene(world.gm).updateEmbeddedDocuments(
    "Token",
    crates.map(({ id }) => ({ _id: id, elevation: 0 })),
  );
  await world.idle();
  expect(notices(world)).toEqual([expect.stringContaining("hexes")]);
});

test("a token that code parks in the sky and puts back loses nothing unasked", async () => {
  const world = await play({ units: "m" });
  await lower(world, world.gm, "goblin", 9999);
  expect([hp(world.gm, "goblin"), cardText(world.gm).includes("only to hide it")]).toEqual([40, true]);
});
