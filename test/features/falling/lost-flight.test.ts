import { expect, test } from "vitest";
import { driver as D35E } from "../../host/systems/d35e/driver.js";
import { driver as pf1 } from "../../host/systems/pf1/driver.js";
import {
  actions,
  cards,
  click,
  drag,
  hp,
  lastCard,
  place,
  play,
  startCombat,
  token,
  type NodeOptions,
} from "../../play/index.js";
import { ambush, plunge } from "../plunge/helpers.js";
import {
  cardText,
  draw,
  elevation,
  isFalling,
  lower,
  nextTurns,
  notices,
  square,
  TWO_HOSTS,
} from "./helpers.js";

async function open(options: NodeOptions & { system: string }) {
  const world = await play({ units: "m", ...options });
  const { gm, player } = world;
  const { items } = options.system === "pf1" ? pf1 : D35E;
  world.dice.always(6, 2);
  async function give(item: object, id = "fighter") {
    const [created] = await token(gm, id).actor.createEmbeddedDocuments("Item", [item]);
    await world.idle();
    return created;
  }
  /** Casts a spell, takes its bearer up, and ends the spell. */
  async function dispel(name: string, height: number, id = "fighter"): Promise<void> {
    const buff = await give(items.buff({ name, active: true }), id);
    await place(gm, id, { ...square(5), elevation: height });
    await buff.update({ "system.active": false });
    await world.idle();
  }
  return { world, gm, player, items, give, dispel };
}

test.each(TWO_HOSTS)(
  "on $system, a wizard whose fly ends floats round by round, then falls",
  async (host) => {
    const { world, gm, player, dispel } = await open({ ...host, gms: 2, settings: { preset: "house" } });
    const combat = await startCombat(gm, "goblin", "fighter");
    await token(gm, "fighter").update({ movementAction: "fly" });
    await token(gm, "fighter").actor.createEmbeddedDocuments("ActiveEffect", [
      { name: "Up", statuses: ["fly"] },
    ]);
    await dispel("Fly", 60);
    expect([cards(gm).length, cards(player).length]).toEqual([1, 0]);
    expect(cardText(gm)).toContain("At stake: 8d6");
    world.dice.always(6, 3);
    await click(gm, "apply");
    expect(cardText(player)).toContain("Fighter floats down 36 m, then falls 24 m onto hard ground.");
    expect(cardText(player)).toContain("Floating, 60 m up. Lands on its turn in round 3: 8d6.");
    const heights = [];
    for (const turns of [1, 2, 2]) {
      expect([isFalling(gm, "fighter"), hp(gm, "fighter")]).toEqual([true, 60]);
      await nextTurns(world, combat, turns);
      heights.push(elevation(gm, "fighter"));
    }
    expect([heights, hp(gm, "fighter"), isFalling(gm, "fighter")]).toEqual([[42, 24, 0], 36, false]);
  },
);

test.each(TWO_HOSTS)("on $system, a new fly ends the descent, though the old status is on", async (host) => {
  const { world, gm, items, give, dispel } = await open(host);
  const combat = await startCombat(gm, "goblin", "fighter");
  await token(gm, "fighter").actor.createEmbeddedDocuments("ActiveEffect", [
    { name: "Up", statuses: ["fly"] },
  ]);
  await dispel("Fly", 60);
  await click(gm, "apply");
  await nextTurns(world, combat, 1);
  await give(items.buff({ name: "Fly", active: true }));
  await nextTurns(world, combat, 4);
  expect([elevation(gm, "fighter"), hp(gm, "fighter"), isFalling(gm, "fighter")]).toEqual([42, 60, false]);
});

test("only some spells float, a rider floats with its mount, and the GM may rule it out", async () => {
  const { world, gm, dispel } = await open({ system: "pf1" });
  await dispel("Levitate", 6);
  await click(gm, "apply");
  expect(hp(gm, "fighter")).toBe(56);
  await dispel("Vol supérieur", 30);
  await click(gm, "apply");
  expect([hp(gm, "fighter"), elevation(gm, "fighter")]).toEqual([56, 0]);
  expect(cardText(gm)).toContain("Fighter floats down 30 m onto hard ground. No damage.");
  await click(gm, "floats");
  expect(hp(gm, "fighter")).toBe(36);
  await click(gm, "floats");
  expect(hp(gm, "fighter")).toBe(56);

  await dispel("Fly", 30, "eagle");
  expect(cards(gm)).toHaveLength(2);
  await place(gm, "eagle", square(9));
  await world.createActor({ name: "Horse", size: "large" }, { token: { width: 2, height: 2 } });
  await place(gm, "fighter", { ...square(5), elevation: 24 });
  world.dice.force(6, 1);
  await dispel("Air Walk", 24, "Horse");
  expect(cardText(gm).match(/At stake: 2d6/g)).toHaveLength(2);
});

test("a stunned or dazed flyer falls in the pf1 preset alone, until it recovers", async () => {
  const { world, gm } = await open({ system: "pf1", settings: { preset: "srd35" } });
  const toggle = async (id: string): Promise<void> => {
    await token(gm, "eagle").actor.toggleStatusEffect(id);
    await world.idle();
  };
  await place(gm, "eagle", { elevation: 400 });
  await toggle("stunned");
  expect(cards(gm)).toEqual([]);
  await toggle("stunned");
  await gm.game.settings.set("falls-and-depths", "preset", "pf1");
  await startCombat(gm, "goblin", "eagle");
  await toggle("dazed");
  await click(gm, "apply");
  expect([elevation(gm, "eagle"), isFalling(gm, "eagle")]).toEqual([250, true]);
  await toggle("dazed");
  expect([elevation(gm, "eagle"), isFalling(gm, "eagle")]).toEqual([250, false]);
});

test.each(TWO_HOSTS)("on $system, a player calls for feather fall once, before any check", async (host) => {
  const { world, gm, player, items, give } = await open(host);
  const mayCall = (): boolean => actions(lastCard(player)).includes("featherFall");
  await lower(world, gm, "fighter", 9);
  await click(player, "featherFall");
  expect([hp(gm, "fighter"), mayCall()]).toEqual([54, false]);
  expect(notices(world)).toEqual(["Fighter asks the GM for feather fall."]);
  await click(gm, "refuseFeatherFall");
  expect(cardText(player)).toContain("The GM has refused feather fall.");
  expect([hp(gm, "fighter"), mayCall()]).toEqual([54, false]);

  await lower(world, gm, "fighter", 9);
  await click(player, "featherFall");
  await click(gm, "featherFall");
  expect(hp(gm, "fighter")).toBe(54);

  await give(items.spell({ name: "Feuille morte", level: 1 }));
  await lower(world, gm, "fighter", 9);
  await click(player, "featherFall");
  expect([hp(gm, "fighter"), mayCall()]).toEqual([54, false]);
  expect(cardText(gm)).toContain("Fighter casts feather fall");

  await lower(world, gm, "fighter", 9);
  await click(player, "check", { check: "cushion" });
  expect(mayCall()).toBe(false);
});

test("with no GM, a known feather fall takes effect, and an unknown one waits for a GM", async () => {
  const world = await play({ system: "pf1", units: "m", gms: 0 });
  const { player } = world;
  world.dice.always(6, 2);
  await lower(world, player, "fighter", 9);
  await click(player, "featherFall");
  expect(hp(player, "fighter")).toBe(54);
  const gm = await world.connect("gm");
  await click(gm, "featherFall");
  expect(hp(player, "fighter")).toBe(60);

  world.disconnect(gm);
  const spell = pf1.items.spell({ name: "Feather Fall", level: 1 });
  await token(player, "fighter").actor.createEmbeddedDocuments("Item", [spell]);
  await lower(world, player, "fighter", 9);
  expect(hp(player, "fighter")).toBe(54);
  await click(player, "featherFall");
  expect(hp(player, "fighter")).toBe(60);
});

test("a player has either a plunge's dice or a gentle landing", async () => {
  const world = await ambush({ system: "pf1", settings: { preset: "house" } });
  const { gm, player } = world;
  await plunge(world);
  expect(actions(lastCard(player, "plunge"))).not.toContain("featherFall");
  expect(actions(lastCard(gm, "plunge"))).toContain("featherFall");

  const fly = pf1.items.buff({ name: "Fly", active: true });
  const [buff] = await token(gm, "rogue").actor.createEmbeddedDocuments("Item", [fly]);
  await place(gm, "rogue", { ...square(10), elevation: 30 });
  await startCombat(gm, "ogre", "rogue");
  await buff.delete();
  await world.idle();
  await click(gm, "apply");
  expect(actions(lastCard(player))).not.toContain("plunge");
  expect(await plunge(world)).toBeNull();
  expect(notices(world)).toEqual(["Rogue is coming down too gently for a plunging attack."]);
});

test.each(TWO_HOSTS)(
  "on $system, a move out of turn is a fall that its player did not choose",
  async (host) => {
    const { world, gm, player } = await open({ ...host, settings: { preset: "pf1" } });
    await draw(world, "ground", [2, 4], { elevation: 9 });
    const combat = await startCombat(gm, "goblin", "fighter");
    const stepOff = async (): Promise<unknown[]> => {
      await place(gm, "fighter", { ...square(4), elevation: 9 });
      await drag(token(player, "fighter"), square(5));
      await world.idle();
      return [/Fighter (\w+) 9 m/.exec(cardText(player))?.[1], actions(lastCard(player)).includes("jumped")];
    };
    expect(await stepOff()).toEqual(["falls", false]);
    await nextTurns(world, combat, 1);
    expect(await stepOff()).toEqual(["drops", true]);
  },
);
