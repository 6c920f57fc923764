import { expect, test } from "vitest";
import type { Client, Loose } from "../../host/types.js";
import {
  actions,
  api,
  cards,
  click,
  drag,
  hp,
  lastCard,
  messageOf,
  place,
  play,
  textOf,
  token,
  type NodeOptions,
} from "../../play/index.js";
import { cardText, draw, elevation, notices, set, square, TWO_HOSTS } from "./helpers.js";

async function open(options: NodeOptions = {}) {
  const world = await play({ units: "m", ...options });
  world.dice.always(6, 2);
  const stand = (id: string, column: number, more: object = {}): Promise<void> =>
    place(world.gm, id, { ...square(column), elevation: 0, ...more });
  return { world, gm: world.gm, player: world.player, stand };
}

function where(client: Client, id: string): number[] {
  const { x, y, elevation: height } = token(client, id)._source;
  return [x / 100, y / 100, height];
}

function rowOf(client: Client): Loose {
  return messageOf(client)._source.flags["falls-and-depths"].card.facts.rows[0];
}

test.each(TWO_HOSTS)("on $system, spikes attack flat-footed AC once, whatever is clicked", async (host) => {
  const { world, gm, player, stand } = await open(host);
  await draw(world, "ground", [4, 4], { elevation: -12, trap: true, reflexDC: 20, spikeAttack: 3 });
  await stand("fighter", 3);
  const { flatFootedAC, armorClass } = api(gm).creature(token(gm, "fighter"));
  expect([flatFootedAC, armorClass.normal]).toEqual([10, 11]);
  world.dice.force(4, 3, 4, 1, 2);
  world.dice.force(20, 7, 6, 20);
  await drag(token(player, "fighter"), square(5));
  await world.idle();
  expect(cardText(player)).toContain("Spikes at +3: 2 of 3 hit. Rolled: 10, 9, 23.");
  expect(textOf(lastCard(player).querySelector("[data-dice=spikes]")!)).toBe("2d4+8 4 1 13");
  expect([hp(gm, "fighter"), elevation(gm, "fighter")]).toEqual([60 - 8 - 13, -12]);

  const rolled = world.dice.rolled.length;
  const after = async (change: Promise<void>): Promise<number> => (await change, 60 - hp(gm, "fighter"));
  expect(await after(set(world, gm, "spikeHits", "3"))).toBe(8 + 19);
  expect(await after(set(world, gm, "height", "6"))).toBe(4 + 13);
  expect(await after(click(gm, "featherFall"))).toBe(0);
  expect(await after(click(gm, "featherFall"))).toBe(17);
  expect(await after(click(gm, "undo"))).toBe(0);
  expect(await after(click(gm, "apply"))).toBe(17);
  expect(await after(set(world, gm, "total", "20", { check: "reflex" }))).toBe(0);
  expect([where(gm, "fighter"), world.dice.rolled.length]).toEqual([[3, 30, 0], rolled]);
});

test("spikes count the pit's own depth, and their card tells nothing of an NPC's AC", async () => {
  const { world, gm, stand } = await open({ system: "pf1" });
  await draw(world, "ground", [2, 9], { elevation: 9 });
  await draw(world, "ground", [4, 5], { elevation: 3, spikeAttack: 10 });
  await stand("goblin", 4, { elevation: 15 });
  world.dice.force(4, 1, 3);
  world.dice.force(20, 1, 17);
  await api(gm).fall(token(gm, "goblin"));
  await world.idle();
  expect(hp(gm, "goblin")).toBe(40 - 8 - 5);
  expect(rowOf(gm).spikeRolls).toEqual({ attacks: 1, naturals: [], hits: 1, dice: [3] });
  expect(messageOf(gm).rolls.map(({ formula }: Loose) => formula)).toEqual(["4d6", "1d4"]);
});

test("a climber's corrected check rerolls no spike", async () => {
  const { world, gm, player, stand } = await open({ system: "pf1" });
  await draw(world, "ground", [4, 6], { elevation: -6, spikeAttack: 10, wallDC: 20 });
  await stand("fighter", 4, { elevation: -6 });
  await api(player).climb(token(player, "fighter"));
  await world.idle();
  for (const total of ["25", "3"]) await set(world, gm, "total", total, { check: "climb" });
  const first = rowOf(gm).spikeRolls;
  const rolled = world.dice.rolled.length;
  for (const total of ["18", "3"]) await set(world, gm, "total", total, { check: "climb" });
  expect([first.attacks > 0, rowOf(gm).spikeRolls, world.dice.rolled.length]).toEqual([true, first, rolled]);
});

test("with no AC on the sheet, spikes deal nothing until the GM says how many hit", async () => {
  const { world, gm, player, stand } = await open({ system: "generic" });
  await draw(world, "ground", [4, 4], { elevation: -3, spikeAttack: 10 });
  await stand("fighter", 3);
  world.dice.force(4, 2, 4, 1);
  world.dice.force(20, 2, 15);
  await drag(token(gm, "fighter"), square(4));
  await world.idle();
  expect(cardText(player)).toContain("the GM says how many of 2 hit flat-footed AC. Rolled: 12, 25.");
  expect([hp(gm, "fighter"), actions(lastCard(player)).includes("spikeHits")]).toEqual([58, false]);
  await set(world, gm, "spikeHits", "1");
  expect(hp(gm, "fighter")).toBe(53);
});

test.each(TWO_HOSTS)("on $system, a pit that opens asks each creature for its save", async (host) => {
  const { world, gm, player, stand } = await open({ ...host, gms: 2 });
  await world.createActor({ name: "Spy" }, { token: { ...square(5, 32), hidden: true } });
  await world.createActor({ name: "Lurker" }, { token: { ...square(3), hidden: true } });
  await stand("fighter", 4);
  await stand("goblin", 4);
  await stand("eagle", 5);
  // The goblin's save, then the spy's, and its check to break the fall.
  world.dice.force(20, 20, 1, 1);
  const pit = await draw(world, "ground", [4, 6], { elevation: -6, reflexDC: 18 });
  expect([cards(gm).length, cards(player).length]).toEqual([2, 1]);
  expect(cardText(player)).toContain("A pit opens under Fighter: 6 m onto hard ground.");
  expect(messageOf(player).content).not.toContain("Spy");
  expect(actions(lastCard(player))).toEqual(["check:reflex"]);
  expect([where(gm, "goblin"), where(gm, "Spy"), elevation(gm, "eagle")]).toEqual([
    [3, 30, 0],
    [5, 32, -6],
    0,
  ]);
  expect([hp(gm, "goblin"), hp(gm, "Spy"), hp(gm, "fighter"), elevation(gm, "fighter")]).toEqual([
    40, 36, 60, 0,
  ]);

  world.dice.force(20, 20);
  await click(player, "check", { check: "reflex" });
  expect([where(gm, "fighter"), hp(gm, "fighter")]).toEqual([[3, 29, 0], 60]);
  const onPublic = (): { card: Element } => ({ card: cards(gm)[0] });
  await set(world, gm, "total", "3", { ...onPublic(), check: "reflex" });
  expect([where(gm, "fighter"), hp(gm, "fighter")]).toEqual([[4, 30, -6], 56]);
  await click(gm, "undo", onPublic());
  expect([where(gm, "goblin"), where(gm, "fighter"), hp(gm, "fighter")]).toEqual([
    [4, 30, 0],
    [4, 30, 0],
    60,
  ]);
  expect(pit.behaviors.contents[0].system.trap).toBe(false);
});

test("a save is asked only as a pit opens, and a pit that has gone since hurts no one", async () => {
  const { world, gm, player, stand } = await open({ system: "pf1" });
  const region = await draw(world, "ground", [4, 6], {});
  const edit = async (system: object): Promise<void> => {
    await region.behaviors.contents[0].update({ system });
    await world.idle();
  };
  await stand("fighter", 4);
  await edit({ elevation: -6, reflexDC: 18 });
  await edit({ elevation: 0 });
  world.dice.force(20, 1);
  await click(player, "check", { check: "reflex" });
  expect([hp(gm, "fighter"), elevation(gm, "fighter"), rowOf(player).state]).toEqual([60, 0, "dismissed"]);

  await edit({ elevation: -6 });
  await click(gm, "apply");
  expect([hp(gm, "fighter"), elevation(gm, "fighter"), cards(player).length]).toEqual([56, -6, 2]);

  await edit({ elevation: -12 });
  const bridge = await draw(world, "ground", [3, 7], { elevation: 0, kind: "platform" });
  await stand("fighter", 4);
  await bridge.delete();
  await world.idle();
  expect(cardText(gm)).toContain("The floor is gone from under Fighter: 12 m");
  expect([cards(gm).length, cards(player).length]).toEqual([4, 2]);
});

test("a rider is asked with its mount, and a save that waited starts where the token now is", async () => {
  const { world, gm, player, stand } = await open({ system: "pf1" });
  await world.createActor(
    { name: "Horse", type: "npc", size: "large" },
    { token: { ...square(4), width: 2, height: 2 } },
  );
  await stand("fighter", 4, { elevation: 1.5 });
  world.dice.force(20, 1);
  await draw(world, "ground", [4, 6], { elevation: -6, reflexDC: 18 });
  expect([cards(gm).length, elevation(gm, "Horse")]).toEqual([1, -6]);
  await place(gm, "fighter", square(6));
  world.dice.force(20, 20);
  await click(player, "check", { check: "reflex" });
  expect(where(gm, "fighter")).toEqual([7, 30, 0]);
  await set(world, gm, "total", "3", { row: 1, check: "reflex" });
  expect([where(gm, "fighter"), hp(gm, "fighter")]).toEqual([[6, 30, -6], 56]);
});

test("a trap that the GM opens by hand asks those on its lid, in French and in feet", async () => {
  const { world, gm, player, stand } = await open({ system: "D35E", lang: "fr", units: "ft" });
  const region = await draw(world, "ground", [4, 4], { elevation: -20, trap: true, reflexDC: 20 });
  await stand("fighter", 4);
  await region.behaviors.contents[0].update({ system: { trap: false } });
  await world.idle();
  expect([cards(player).length, actions(lastCard(player))]).toEqual([1, ["check:reflex"]]);
  expect(cardText(player)).toContain("Une fosse s’ouvre sous");
  world.dice.force(20, 1);
  await click(player, "check", { check: "reflex" });
  expect([hp(gm, "fighter"), elevation(gm, "fighter")]).toEqual([56, -20]);
});

test("a player cannot walk off an open pit until the save is rolled, or the GM withdraws it", async () => {
  const { world, gm, player, stand } = await open({ system: "pf1" });
  const walk = async (column: number): Promise<number> => {
    await drag(token(player, "fighter"), square(column));
    await world.idle();
    return token(gm, "fighter").x;
  };
  await stand("fighter", 4);
  await draw(world, "ground", [4, 4], { elevation: -6, reflexDC: 20 });
  expect(await walk(6)).toBe(square(4).x);
  expect(notices(world)).toEqual([expect.stringContaining("must first roll its Reflex save")]);
  world.dice.force(20, 20);
  await click(player, "check", { check: "reflex" });
  expect(await walk(8)).toBe(square(8).x);

  await draw(world, "ground", [8, 8], { elevation: -6, reflexDC: 20 });
  expect(await walk(10)).toBe(square(8).x);
  await click(gm, "notAFall");
  expect(await walk(10)).toBe(square(10).x);

  const mistake = await draw(world, "ground", [10, 10], { elevation: -6, reflexDC: 20 });
  await mistake.delete();
  await world.idle();
  expect(await walk(12)).toBe(square(12).x);
});

test("a fall with a DC gives a save, which takes it back", async () => {
  const { world, gm, player, stand } = await open({ system: "pf1" });
  // It stands on a painted ledge, as high as a drawn one that is not beside it.
  await draw(world, "ground", [7, 8], { elevation: 6 });
  await stand("fighter", 4, { elevation: 6 });
  const fighter = token(gm, "fighter");
  const before = where(gm, "fighter");
  expect(await api(gm).fall(fighter, { height: 6, dc: 12.5 })).toBeNull();
  expect(notices(world)).toEqual([expect.stringContaining("“12.5” is not a DC")]);
  await api(gm).fall(fighter, { height: 6, dc: "DD 20" });
  await world.idle();
  expect([hp(gm, "fighter"), cards(gm).length]).toEqual([56, 1]);
  expect(actions(lastCard(player))).not.toContain("jumped");
  world.dice.force(20, 20);
  await click(player, "check", { check: "reflex" });
  expect([hp(gm, "fighter"), where(gm, "fighter")]).toEqual([60, before]);
  expect(cardText(player)).toContain("Fighter avoids a fall of 6 m");
});
