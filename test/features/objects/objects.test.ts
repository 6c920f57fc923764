import { describe, expect, test } from "vitest";
import type { Client, Loose } from "../../host/types.js";
import {
  actions,
  answer,
  api,
  cards,
  click,
  dialog,
  dialogs,
  dismiss,
  fill,
  hp,
  lastCard,
  messageOf,
  place,
  play,
  select,
  target,
  textOf,
  token,
  type World,
} from "../../play/index.js";
import { cardText, notices, set, TABLES } from "../falling/helpers.js";

const STATUE = { weight: 200, height: 6 };

async function drop(world: World, client: Client, options: Loose, ...ids: string[]): Promise<Loose> {
  const message = await api(client).dropObject({ targets: ids.map((id) => token(client, id)), ...options });
  await world.idle();
  return message;
}

const preview = (client: Client): string => textOf(dialog(client).querySelector(".fd-preview"));
const value = (client: Client, name: string): string =>
  dialog(client).querySelector<Loose>(`[name=${name}]`).value;

describe.each(TABLES)("on $system, v$foundry, $profile", (table) => {
  test("the damage follows weight and height, and Undo gives it back", async () => {
    const world = await play(table);
    const { gm } = world;
    world.dice.always(6, 3);
    for (const [weight, height, dice] of [
      [15, 14, 0],
      [15, 15, 1],
      [15, 30, 2],
      [200, 30, 11],
    ]) {
      const message = await drop(world, gm, { weight, height }, "goblin");
      expect(message).toBe(messageOf(gm, lastCard(gm, "object")));
      expect(hp(gm, "goblin")).toBe(40 - 3 * dice);
      expect(cardText(gm, "object")).toContain(dice ? `${dice}d6` : "No damage from 14 m: it needs 15 m.");
      if (dice) await click(gm, "undo");
      expect(hp(gm, "goblin")).toBe(40);
    }
  });

  test("a player's object waits for the GM on what the player does not own", async () => {
    const world = await play(table);
    const { gm, player } = world;
    world.dice.always(6, 2);
    await drop(world, player, STATUE, "goblin", "fighter");
    expect([hp(gm, "goblin"), hp(gm, "fighter")]).toEqual([40, 54]);
    expect(actions(lastCard(player))).toEqual([]);
    await click(gm, "apply", { row: 1 });
    expect([hp(gm, "goblin"), hp(gm, "fighter")]).toEqual([34, 54]);
  });
});

describe("one card for all targets", () => {
  test("rolls once, hurts each once with two GMs, and tells the hook of each", async () => {
    const world = await play({ gms: 2, units: "m" });
    const { gm } = world;
    const heard: Loose[] = [];
    for (const client of world.clients)
      client.Hooks.on("fallsAndDepths.objectImpact", (detail: Loose) => heard.push(detail));
    world.dice.force(6, 1, 2, 4);
    await drop(world, world.gm2, STATUE, "goblin", "fighter", "goblin");
    expect([cards(gm).length, hp(gm, "goblin"), hp(gm, "fighter")]).toEqual([1, 33, 53]);
    expect(heard.map(({ token, damage, weight }) => [token.name, damage, weight])).toEqual([
      ["Goblin", 7, 200],
      ["Fighter", 7, 200],
    ]);
    await click(gm, "undo");
    expect([hp(gm, "goblin"), hp(gm, "fighter")]).toEqual([40, 60]);
  });

  test("a hidden target has a card of its own, for GMs, with the same dice", async () => {
    const world = await play();
    const { gm, player } = world;
    await token(gm, "goblin").update({ hidden: true });
    const message = await drop(world, gm, STATUE, "goblin", "fighter");
    expect([cards(gm).length, cards(player).length]).toEqual([2, 1]);
    expect(JSON.stringify(message.toObject())).not.toMatch(/goblin/i);
    expect(messageOf(gm).rolls).toHaveLength(0);
    expect(40 - hp(gm, "goblin")).toBe(60 - hp(gm, "fighter"));
  });

  test("a corrected height keeps the dice that were drawn", async () => {
    const world = await play({ units: "m" });
    const { gm } = world;
    world.dice.force(6, 1, 2, 4, 6);
    await drop(world, gm, STATUE, "goblin");
    for (const [height, left] of [
      ["3 m", 37],
      ["9", 27],
      ["2 cases", 37],
      ["2", 40],
    ] as const) {
      await set(world, gm, "height", height);
      expect(hp(gm, "goblin")).toBe(left);
    }
  });

  test("damage that would put a character down waits for a click, as all does when asked for", async () => {
    const world = await play();
    world.dice.always(6, 6);
    await drop(world, world.gm, { weight: 200, height: 30 }, "fighter");
    expect(hp(world.gm, "fighter")).toBe(60);
    await click(world.player, "apply");
    expect(hp(world.gm, "fighter")).toBe(-6);
    await world.gm.game.settings.set("falls-and-depths", "mode", "ask");
    await drop(world, world.gm, STATUE, "goblin");
    expect(hp(world.gm, "goblin")).toBe(40);
  });

  test("a click on one row never releases the damage that another holds", async () => {
    const world = await play();
    const { gm } = world;
    world.dice.always(6, 2);
    await drop(world, gm, { weight: 200, height: 30 }, "fighter");
    const first = messageOf(gm).id;
    await drop(world, gm, { weight: 200, height: 60 }, "fighter", "goblin");
    expect(hp(gm, "fighter")).toBe(38);
    await click(gm, "undo", { card: cards(gm).find((card) => messageOf(gm, card).id === first) });
    await click(gm, "undo", { row: 1 });
    expect([hp(gm, "fighter"), hp(gm, "goblin")]).toEqual([60, 40]);
  });

  test("with no GM, a player is told why, unless the target is their own", async () => {
    const world = await play({ gms: 0 });
    const { player } = world;
    world.dice.always(6, 1);
    expect(await drop(world, player, STATUE, "goblin", "fighter")).toBeNull();
    expect([notices(world), hp(player, "fighter")]).toEqual([
      [expect.stringContaining("A GM must be online")],
      60,
    ]);
    await drop(world, player, STATUE, "fighter");
    expect(hp(player, "fighter")).toBe(57);
  });
});

describe.each(["pf1", "D35E"] as const)("saves on %s", (system) => {
  test("the house rules allow none until the GM sets a DC; a creature of the GM's then rolls by itself", async () => {
    const world = await play({ system });
    const { gm, player } = world;
    world.dice.always(6, 3);
    await drop(world, gm, STATUE, "fighter", "goblin");
    expect(actions(lastCard(player))).toEqual([]);
    world.dice.force(20, 18);
    await set(world, gm, "dc", "15");
    expect([hp(gm, "fighter"), hp(gm, "goblin")]).toEqual([51, 36]);
    expect(JSON.stringify(messageOf(gm).flags)).toContain('"passed":true,"badly":false,"total":null');
    world.dice.force(20, 12);
    await click(player, "check", { check: "reflex" });
    expect(hp(gm, "fighter")).toBe(56);
    expect(actions(lastCard(player))).toEqual([]);
  });

  test.each([
    ["Evasion", 20, 60],
    ["Evasion", 1, 51],
    ["Improved Evasion", 1, 56],
  ])("with %s, a natural %i leaves %i", async (name, die, left) => {
    const world = await play({ system, settings: { preset: "pf1" } });
    await token(world.gm, "fighter").actor.createEmbeddedDocuments("Item", [{ name, type: "feat" }]);
    world.dice.always(6, 3);
    await drop(world, world.gm, { size: "medium", height: 9 }, "fighter");
    world.dice.force(20, die);
    await click(world.player, "check");
    expect(hp(world.gm, "fighter")).toBe(left);
  });
});

test.each([
  [{ size: "large", height: 6 }, 6],
  [{ size: "large", height: 60 }, 24],
  [{ size: "large", height: 6, light: true }, 3],
  [{ size: "tiny", height: 60 }, 0],
])("under the Pathfinder rules, %o deals %i", async (object, damage) => {
  const world = await play({ settings: { preset: "pf1" } });
  world.dice.always(6, 3);
  await drop(world, world.gm, { ...object, dc: null }, "goblin");
  expect(hp(world.gm, "goblin")).toBe(40 - damage);
});

test("11 lb is 5.5 kg, and starts to hurt at 50 ft", async () => {
  const world = await play({ units: "ft" });
  await drop(world, world.gm, { weight: "11", height: "45" }, "goblin");
  expect(cardText(world.gm, "object")).toContain(
    "(11 lb) falls 45 ft. No damage from 45 ft: it needs 50 ft.",
  );
});

test.each(["18", " DC 18", "DD18", "dc : 18"])("the DC %j is read as 18", async (dc) => {
  const world = await play();
  await drop(world, world.gm, { weight: 15, height: 30, dc }, "fighter");
  expect(cardText(world.gm, "object")).toContain("DC 18");
});

test.each([
  [{ weight: -1 }, "“-1” is not a weight"],
  [{ weight: "9 m" }, "9 m"],
  [{ height: "4,5,1" }, "4,5,1"],
  [{ height: 10_001 }, "10 km"],
  [{ size: "vast" }, "“vast”"],
  [{ dc: "hard" }, "“hard” is not a DC"],
  [{ dc: 1000 }, "from 0 to 999"],
  [{ targets: ["nobody"] }, "“nobody”"],
])("%o is refused, with its cause", async (wrong, cause) => {
  const world = await play();
  const writes = world.writes.length;
  expect(await drop(world, world.gm, { ...STATUE, ...wrong }, "goblin")).toBeNull();
  expect([notices(world), world.writes.length]).toEqual([[expect.stringContaining(cause)], writes]);
});

describe("the dialog", () => {
  async function open(options: Loose = {}): Promise<{ world: World; gm: Client; result: Promise<Loose> }> {
    const world = await play({ units: "m", ...options });
    const { gm } = world;
    await place(gm, "eagle", { elevation: 12 });
    select(gm, "eagle");
    target(gm, "goblin");
    const result = api(gm).dropObject();
    await world.idle();
    return { world, gm, result };
  }

  test("reads the height from the selected token, and shows the dice as one types", async () => {
    const { world, gm } = await open();
    expect(value(gm, "height")).toBe("12 m");
    fill(gm, { weight: "15" });
    expect(preview(gm)).toBe("No damage from 12 m: it needs 15 m.");
    fill(gm, { common: "statue", height: "30" });
    expect(preview(gm)).toContain("Damage: 11d6");
    world.dice.always(6, 1);
    await answer(gm, { name: "<b>Idol</b>" });
    expect([hp(gm, "goblin"), hp(gm, "eagle")]).toEqual([29, 30]);
    expect(cardText(gm, "object")).toContain("<b>Idol</b> (200 kg) falls 30 m.");
  });

  test("stays open on a bad measure, and leaves nothing behind when closed", async () => {
    const { world, gm, result } = await open();
    const writes = world.writes.length;
    await answer(gm, { weight: "heavy" });
    expect(textOf(dialog(gm).querySelector(".fd-error"))).toMatch(/^Weight: .*heavy/);
    await dismiss(gm);
    expect([await result, dialogs(gm), world.writes.length]).toEqual([null, [], writes]);
  });

  test("asks for a size under the Pathfinder rules", async () => {
    const { gm } = await open({ settings: { preset: "pf1" } });
    expect([preview(gm), value(gm, "dc")]).toEqual(["Choose the object’s size.", "15"]);
    fill(gm, { common: "barrel" });
    expect(preview(gm)).toContain("3d6 × ½");
  });

  test.each([
    ["pf1", { value: 300 }],
    ["D35E", 300],
  ])("takes an item dragged from a sheet on %s", async (system, weight) => {
    const { world, gm } = await open({ system });
    const [item] = await token(gm, "fighter").actor.createEmbeddedDocuments("Item", [
      { name: "Bell", type: "loot", system: { weight } },
    ]);
    const dataTransfer = { getData: () => JSON.stringify({ type: "Item", uuid: item.uuid }) };
    dialog(gm).dispatchEvent(Object.assign(new gm.Event("drop", { bubbles: true }), { dataTransfer }));
    await world.idle();
    expect([value(gm, "name"), value(gm, "weight")]).toEqual(["Bell", "150 kg"]);
    expect(preview(gm)).toContain("Damage: 4d6");
  });
});
