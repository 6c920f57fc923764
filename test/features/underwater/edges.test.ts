import { expect, test, vi } from "vitest";
import { DEMO_PLACES, demoSquare } from "../../../src/features/setup/welcome/demo-terrain.js";
import { ForcedDeletion } from "../../host/data/operators.js";
import { MODULE_ID, type Loose } from "../../host/index.js";
import {
  actions,
  api,
  cards,
  click,
  hp,
  lastCard,
  place,
  scene,
  setSetting,
  startCombat,
  textOf,
  token,
} from "../../play/index.js";
import { at, openLake, ours, type Lake } from "./lake.js";

async function after<Result>({ world }: Lake, work: Promise<Result>): Promise<Result> {
  const result = await work;
  await world.idle();
  return result;
}

test.each([
  [13, [{ [`flags.${MODULE_ID}.-=water`]: null }, { [`flags.-=${MODULE_ID}`]: null }]],
  [
    14,
    [
      { [`flags.${MODULE_ID}.water`]: new ForcedDeletion() },
      { [`flags.${MODULE_ID}`]: new ForcedDeletion() },
    ],
  ],
] as const)(
  "Ctrl+Z of the write that made the record gives back no breath, on v%i",
  async (foundry, undos) => {
    const lake = await openLake({ foundry });
    const { gm, dice } = lake.world;
    dice.always(20, 15);
    await lake.swim("swimming", at(10, -10));
    await after(lake, api(gm).passRounds(3));
    for (const undo of undos) {
      await after(lake, token(gm, "fighter").update(undo, { isUndo: true }));
      expect(token(gm, "fighter").flags[MODULE_ID]?.water?.held).toBe(3);
    }
  },
);

test.each(["hidden", "asked"])(
  "a drowning creature that is %s goes through one stage a round",
  async (how) => {
    const lake = await openLake();
    const { gm } = lake.world;
    await lake.add({ name: "diver", constitution: 1, speeds: { swim: 30 } }, at(12, -10), "player");
    const diver = token(gm, "diver");
    const combat = await startCombat(gm, "diver");
    await after(lake, combat.nextRound());
    await lake.roll(1, "constitution");
    const first = cards(gm).length - 1;
    const dealAndRenew = async () => {
      await click(gm, "apply");
      await after(lake, how === "hidden" ? diver.update({ hidden: true }) : api(gm).swimCheck(diver));
      expect(textOf(lastCard(gm))).not.toMatch(/Apply|Constitution/);
    };
    await dealAndRenew();
    expect(cards(gm)).toHaveLength(first + 2);

    // Taken back within the round, the stage and its check pass to the new row.
    await click(gm, "undo", { card: cards(gm)[first] });
    expect(textOf(lastCard(gm))).toMatch(/Constitution DC 10 Failed.*Apply: 0 hit points/);
    await click(gm, "apply");
    await after(lake, api(gm).swimCheck(diver));
    for (let stage = 2; stage <= 3; stage++) {
      await after(lake, combat.nextRound());
      await click(gm, "apply");
    }
    expect([...diver.actor.statuses]).toContain("dead");
    await after(lake, combat.delete());
    expect((await after<Loose>(lake, api(gm).swimCheck(diver))).content).toContain("diver");
    await click(gm, "undo", { card: cards(gm)[first + 1] });
    expect([hp(gm, "diver"), [...diver.actor.statuses]]).toEqual([30, []]);
    expect(textOf(lastCard(gm))).toContain("Apply: 0 hit points");
  },
);

test("a newcomer joins a card only if it is among the last ten messages, and has today's preset", async () => {
  const lake = await openLake();
  const { gm, dice } = lake.world;
  dice.always(20, 15);
  const enter = async (name: string, row: number): Promise<number> => {
    await lake.add({ name }, at(9, 0, row));
    await lake.move(name, at(10, 0, row));
    return cards(gm, "swim").length;
  };
  const chat = (length: number) =>
    after(lake, gm.ChatMessage.createDocuments(Array.from({ length }, () => ({ content: "Hello" }))));
  await lake.swim("swimming");
  await chat(10 - gm.game.messages.size);
  expect(await enter("ann", 31)).toBe(1);
  await chat(1);
  expect(await enter("bob", 32)).toBe(2);
  await setSetting(gm, "preset", "srd35");
  expect(await enter("cat", 33)).toBe(3);
});

test("with Swim checks off, an Unbalanced set by hand outlasts a reload", async () => {
  const lake = await openLake({ settings: { waterChecks: false } });
  await after(
    lake,
    token(lake.world.gm, "fighter").actor.toggleStatusEffect("fdUnbalanced", { active: true }),
  );
  await after(lake, lake.world.reload(lake.world.gm));
  expect(lake.unbalanced("fighter")).toBe(1);
});

test("the GM's fire spell says nothing of a hidden target, and a diagonal is one square whatever the grid's rule", async () => {
  const lake = await openLake({ settings: { preset: "srd35" } });
  const { gm, player } = lake.world;
  await lake.add({ name: "mage" }, at(9, 0, 31));
  await lake.add({ name: "fish", speeds: { swim: 30 }, aquatic: true }, at(13, -10, 33));
  await lake.teach("mage", { name: "Flame", level: 2, fire: true, damage: "1d6" });
  const notes = async (): Promise<number> => {
    await lake.use("mage", "Flame", { at: ["fish"] });
    return gm.game.messages.filter(({ content }: Loose) => content.includes("surface blocks")).length;
  };
  expect(await notes()).toBe(1);
  await after(lake, token(gm, "fish").update({ hidden: true }));
  expect(await notes()).toBe(1);

  await after(lake, token(gm, "fish").update({ hidden: false }));
  await lake.swim("swimming", at(10, -10));
  await lake.arm("fighter", { name: "Bow", kind: "ranged", damage: "1d8", types: ["piercing"] });
  // What the Illegal rule makes of three diagonals (foundryvtt#11566).
  vi.spyOn(Object.getPrototypeOf(scene(player).grid), "measurePath").mockReturnValue({ spaces: 6 });
  const shot = await lake.use("fighter", "Bow", { at: ["fish"] });
  vi.restoreAllMocks();
  expect(Object.values(ours(shot))).toEqual([-6]);
});

test("with no GM online, a permission left unused does not hide why an attack is stopped", async () => {
  const lake = await openLake();
  const { world } = lake;
  await lake.arm("fighter", { name: "Javelin", kind: "thrown", damage: "1d6", types: ["piercing"] });
  await lake.swim("swimming");
  await lake.use("fighter", "Javelin");
  await world.reload(world.player);
  await click(world.gm, "allow");
  await after(lake, world.disconnect(world.gm));
  lake.told();
  await after(lake, lake.driver.use(lake.itemOf("fighter", "Javelin"), {}));
  expect([cards(world.player, "stopped").length, lake.told()]).toEqual([
    2,
    [expect.stringMatching(/thrown/i)],
  ]);
});

test("a player holds up another creature from its row, and the demonstration river carries a swimmer", async () => {
  const lake = await openLake();
  const { gm, player, dice } = lake.world;
  await lake.swim("swimming");
  await lake.add({ name: "victim" }, at(9, 0, 31));
  await lake.move("victim", at(10, 0, 31), 7);
  expect([lake.state("victim"), actions(lastCard(player))]).toEqual([
    "floundering",
    expect.arrayContaining(["holdUp"]),
  ]);
  await click(player, "holdUp");
  expect([lake.state("victim"), lake.unbalanced("victim")]).toEqual(["swimming", 0]);
  expect(token(gm, "victim").flags[MODULE_ID].water.holder).toBe(token(gm, "fighter").uuid);

  const [first, width] = DEMO_PLACES.river.columns;
  dice.always(20, 15);
  await place(gm, "goblin", { ...demoSquare(first - 1), elevation: 0 });
  await lake.move("goblin", demoSquare(first));
  expect(lake.state("goblin")).toBe("swimming");
  const afterRounds = async (count: number): Promise<number> => {
    await after(lake, api(gm).passRounds(count));
    return token(gm, "goblin")._source.x;
  };
  expect([await afterRounds(1), await afterRounds(5)]).toEqual(
    [first + 1, first + width - 1].map((column) => demoSquare(column).x),
  );
});

test("D35E's ring of water walking is known under any name", async () => {
  const lake = await openLake({ system: "D35E" });
  await lake.give("fighter", {
    name: "Ring des Wasserwandelns",
    type: "equipment",
    system: { equipped: true },
    _stats: { compendiumSource: "Compendium.D35E.magicitems.Item.owLkjWwkF3Lq19SA" },
  });
  await lake.move("fighter", at(10));
  expect([token(lake.world.gm, "fighter")._source.x, lake.state("fighter")]).toEqual([1000, null]);
});
