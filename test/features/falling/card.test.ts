import { describe, expect, test } from "vitest";
import {
  actions,
  api,
  cards,
  click,
  hp,
  lastCard,
  messageOf,
  play,
  setSetting,
  sheet,
  token,
} from "../../play/index.js";
import { cardText, dice, lower, notices, set, TABLES } from "./helpers.js";

describe.each(TABLES)("on $system, Foundry $foundry, $profile", (table) => {
  test.each([
    ["two GMs", 2, false],
    ["one GM in two tabs", 1, true],
    ["one GM", 1, false],
    ["no GM", 0, false],
  ] as const)(
    "with %s, 9 m hurts once, and a jump and its check use the same dice",
    async (_, gms, twoTabs) => {
      const world = await play({ ...table, gms });
      const { player } = world;
      const gm = twoTabs ? await world.connect("gm") : gms ? world.gm : null;
      await world.idle();
      const before = structuredClone(token(player, "fighter").actor.toObject().system);
      const harm = () => [60 - hp(player, "fighter"), sheet(player, "fighter").nonlethal];

      world.dice.force(6, 5, 3, 2);
      await lower(world, gm ?? player, "fighter", 9);
      for (const client of world.clients) expect(cards(client)).toHaveLength(1);
      expect(harm()).toEqual([10, 0]);

      await click(player, "jumped");
      expect(harm()).toEqual([8, 2]);

      world.dice.force(20, 20);
      await click(player, "check", { check: "jump" });
      expect([dice(player, "lethal"), dice(player, "nonlethal"), dice(player, "surplus")]).toEqual([
        [5],
        [3],
        [2],
      ]);
      expect(harm()).toEqual([5, 3]);

      if (!gm) return;
      await click(gm, "undo");
      expect(token(player, "fighter").actor.toObject().system).toEqual(before);
    },
  );

  test("Undo restores temporary, real and non-lethal points exactly, once", async () => {
    const world = await play(table);
    const id = await world.createActor(
      { name: "Bard", type: "character", hp: 40, temp: 5 },
      { owner: "player" },
    );
    world.dice.force(6, 6, 6, 4);
    await api(world.gm).fall(token(world.gm, id), { height: 9, manner: "jump" });
    await world.idle();
    expect(sheet(world.gm, id)).toMatchObject({ hp: 33, temp: 0, nonlethal: 4 });

    const card = lastCard(world.gm);
    await click(world.gm, "undo", { card });
    await click(world.gm, "undo", { card });
    expect(sheet(world.gm, id)).toMatchObject({ hp: 40, temp: 5, nonlethal: 0 });
  });
});

test.each([
  ["m", 9, 3, "9 m"],
  ["ft", 30, 3, "30 ft"],
  ["m", 3, 1, "3 m"],
  ["ft", 10, 1, "10 ft"],
] as const)("in %s, %d deals %dd6", async (units, height, count, shown) => {
  const world = await play({ units });
  await lower(world, world.gm, "fighter", height);
  expect(dice(world.gm, "lethal")).toHaveLength(count);
  expect(cardText(world.gm)).toContain(`falls ${shown} onto hard ground`);
});

test("each viewer reads the card in their own language, with their own buttons", async () => {
  const world = await play({ units: "m", players: 0 });
  const player = await world.connect("player", { lang: "fr" });
  await lower(world, world.gm, "fighter", 4.5);
  expect(cardText(player)).toContain("tombe de 4,5 m sur un sol dur");
  expect(actions(lastCard(player))).toEqual(["check:cushion", "jumped", "featherFall", "plunge"]);
  expect(actions(lastCard(world.gm))).toEqual(
    expect.arrayContaining(["undo", "notAFall", "prone", "height"]),
  );
  expect(messageOf(world.gm).content).toMatch(/Fighter falls 4.5 m onto hard ground\. 1d6 → \d lethal/);
});

test("in the ask mode nothing changes until the owner applies", async () => {
  const world = await play({ units: "m", settings: { mode: "ask" } });
  world.dice.always(6, 4);
  await lower(world, world.gm, "fighter", 9);
  expect(hp(world.gm, "fighter")).toBe(60);
  await click(world.player, "apply");
  expect(hp(world.gm, "fighter")).toBe(48);
});

test("damage that would put a player's character down waits, until a check makes it bearable", async () => {
  const world = await play({ units: "m" });
  world.dice.always(6, 6);
  await lower(world, world.gm, "fighter", 30);
  expect(hp(world.gm, "fighter")).toBe(60);
  expect(cardText(world.player)).toContain("would put this character down");
  world.dice.force(20, 20);
  await click(world.player, "check", { check: "cushion" });
  expect(hp(world.gm, "fighter")).toBe(6);
});

test("healing between a fall and its revision is kept, and no one ends above their maximum", async () => {
  const world = await play({ units: "m", system: "generic" });
  const { actor } = token(world.gm, "fighter");
  const path = world.gm.game.settings.get("falls-and-depths", "hpPath");
  world.dice.always(6, 4);
  await lower(world, world.gm, "fighter", 9);
  await actor.update({ [path]: 53 });
  await set(world, world.gm, "height", "6");
  expect(hp(world.gm, "fighter")).toBe(57);
  await click(world.gm, "undo");
  expect(hp(world.gm, "fighter")).toBe(60);
});

test("a corrected height draws only the dice that it lacks", async () => {
  const world = await play({ units: "m" });
  world.dice.force(6, 1, 2, 3, 4);
  await lower(world, world.gm, "fighter", 9);
  await set(world, world.gm, "height", "4,5");
  expect(dice(world.gm, "lethal")).toEqual([1]);
  await set(world, world.gm, "height", "40 pieds");
  expect(dice(world.gm, "lethal")).toEqual([1, 2, 3, 4]);
  expect(hp(world.gm, "fighter")).toBe(50);
});

test.each(["4,5,1", "3 kg", "-3", "11 km", "<b>9</b>"])(
  "the height %s is refused, and nothing changes",
  async (text) => {
    const world = await play({ units: "m" });
    await lower(world, world.gm, "fighter", 9);
    const writes = world.writes.length;
    await set(world, world.gm, "height", text);
    expect(notices(world)).toHaveLength(1);
    expect(world.writes).toHaveLength(writes);
    expect(lastCard(world.gm).querySelector<HTMLInputElement>("[data-fd-action=height]")?.value).toBe("9 m");
  },
);

test("the GM makes it water, and types a total rolled with real dice", async () => {
  const world = await play({ units: "m" });
  world.dice.always(6, 5);
  await lower(world, world.gm, "fighter", 18);
  await set(world, world.gm, "surface", "water");
  expect(sheet(world.gm, "fighter")).toMatchObject({ hp: 50, nonlethal: 6 });
  await set(world, world.gm, "manner", "dive");
  expect(cardText(world.gm)).toContain("Too shallow for a dive: 3 m, where it takes 6 m");
  await set(world, world.gm, "depth", "6");
  await set(world, world.gm, "total", "20", { check: "dive" });
  expect(sheet(world.gm, "fighter")).toMatchObject({ hp: 60, nonlethal: 0 });
  await click(world.gm, "reopen", { check: "dive" });
  expect(hp(world.gm, "fighter")).toBe(50);
  expect(actions(lastCard(world.player))).toContain("check:dive");
});

test("one button rolls every check, and a jump cannot be declared after one", async () => {
  const world = await play({ units: "m" });
  await lower(world, world.gm, "fighter", 12);
  const early = lastCard(world.player);
  await click(world.player, "jumped");
  world.dice.always(20, 20);
  await click(world.player, "rollAll");
  expect([dice(world.gm, "lethal").length, dice(world.gm, "nonlethal").length]).toEqual([1, 1]);
  expect(actions(lastCard(world.player))).toEqual(["plunge"]);
  await click(world.player, "jumped", { card: early });
  expect(notices(world)).toEqual([expect.stringContaining("before any check")]);
});

test("a creature with no player rolls by itself, and its total is stored nowhere", async () => {
  const world = await play({ units: "m" });
  world.dice.always(20, 20);
  await lower(world, world.gm, "goblin", 9);
  expect(dice(world.gm, "lethal")).toHaveLength(2);
  expect(world.gm.game.messages.size).toBe(1);
  const [row] = messageOf(world.player).flags["falls-and-depths"].card.facts.rows;
  expect(row.checks.cushion).toMatchObject({ passed: true, total: null });
});

describe.each(["pf1", "D35E", "generic"] as const)("prone on %s", (system) => {
  const isProne = (world) => token(world.gm, "fighter").actor.statuses.has("prone");

  test("follows lethal dice under the Pathfinder rules, and goes with Undo", async () => {
    const world = await play({ system, units: "m", settings: { preset: "pf1" } });
    await lower(world, world.gm, "fighter", 3);
    expect(isProne(world)).toBe(true);
    await click(world.gm, "undo");
    expect(isProne(world)).toBe(false);
  });

  test("is only offered under the house rules, and stays while another card claims it", async () => {
    const world = await play({ system, units: "m" });
    for (let fall = 0; fall < 2; fall++) {
      await lower(world, world.gm, "fighter", 3);
      expect(isProne(world)).toBe(fall > 0);
      await click(world.gm, "prone");
    }
    await click(world.gm, "undo", { card: cards(world.gm)[0] });
    expect(isProne(world)).toBe(true);
    await click(world.gm, "undo");
    expect(isProne(world)).toBe(false);
  });
});

test("a card keeps the rules that it was made under", async () => {
  const world = await play({ units: "m" });
  await lower(world, world.gm, "fighter", 9);
  await setSetting(world.gm, "preset", "pf1");
  await set(world, world.gm, "height", "12");
  expect(actions(lastCard(world.player))).toContain("check:cushion");
});

test("a token with no actor gets a card that applies nothing", async () => {
  const world = await play({ units: "m" });
  await token(world.gm, "fighter").parent.createEmbeddedDocuments(
    "Token",
    [{ _id: "crate00000000000", name: "Crate" }],
    { keepId: true },
  );
  await lower(world, world.gm, "crate", 9);
  expect(cardText(world.gm)).toContain("No actor: nothing is applied");
  expect(dice(world.gm, "lethal")).toHaveLength(3);
});

test("a name stays text", async () => {
  const world = await play({ units: "m" });
  const name = '<img src=x> {height} $& "Bob"';
  await token(world.gm, "fighter").update({ name });
  await lower(world, world.gm, "fighter", 9);
  expect(cardText(world.player)).toContain(name);
  expect(lastCard(world.player).querySelector("img")).toBeNull();
  expect(messageOf(world.player).content).not.toContain("<img");
});

test("the log and the pop-up show the same choices, and both work", async () => {
  const world = await play({ units: "m" });
  world.player.ui.sidebar.collapse();
  await lower(world, world.gm, "fighter", 9);
  const popUp = world.player.document.querySelector("#chat-notifications .falls-and-depths")!;
  expect(actions(popUp)).toEqual(actions(lastCard(world.player)));
  await click(world.player, "jumped", { card: popUp });
  expect(dice(world.player, "nonlethal")).toHaveLength(1);
});
