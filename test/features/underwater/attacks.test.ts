import { describe, expect, test } from "vitest";
import type { WeaponSpec } from "../../host/systems/driver.js";
import type { Loose } from "../../host/types.js";
import {
  actions,
  answer,
  cards,
  click,
  lastCard,
  place,
  select,
  setSetting,
  target,
  textOf,
  token,
} from "../../play/index.js";
import { at, openLake, ours, SYSTEMS, type Lake } from "./lake.js";

const JAVELIN: WeaponSpec = { name: "Javelin", kind: "thrown", damage: "1d6", types: ["piercing"] };
const PISTOL: WeaponSpec = { name: "Pistol", kind: "firearm", damage: "1d8", types: ["piercing"] };
const FISH = { name: "fish", speeds: { swim: 30 }, aquatic: true };

/** Opens the item's form from the header of its sheet, and saves these values. */
async function correct({ world, itemOf }: Lake, name: string, values: Record<string, string | boolean>) {
  const buttons: { onclick(): void }[] = [];
  world.player.Hooks.callAll("getItemSheetHeaderButtons", { item: itemOf("fighter", name) }, buttons);
  buttons[0].onclick();
  await world.idle();
  await answer(world.player, values);
}

describe.each(SYSTEMS)("attacks on %s", (system) => {
  async function open(settings = {}, units: "ft" | "m" = "ft"): Promise<Lake> {
    const lake = await openLake({ system, settings, units });
    await lake.add(FISH, at(13));
    lake.world.dice.always(20, 10);
    return lake;
  }

  test("every attack of a full attack is hampered once, and a critical hit is halved as a whole", async () => {
    const lake = await open();
    await lake.swim("floundering");
    lake.world.dice.always(8, 4);
    lake.world.dice.force(20, 20);
    const card = await lake.use("fighter", "Longsword", { at: ["fish"], full: true });
    expect([ours(card, 0), ours(card, 1)]).toEqual([{ Underwater: -2 }, { Underwater: -2 }]);
    expect(card!.attacks).toMatchObject([
      { total: 27, confirmation: 17, damage: 3, critDamage: 7 },
      { total: 12, damage: 3 },
    ]);
  });

  test("a weapon with piercing among its types counts as piercing", async () => {
    const lake = await open();
    await lake.arm("fighter", {
      name: "Dagger",
      kind: "melee",
      damage: "1d6",
      types: ["piercing", "slashing"],
    });
    await lake.swim("swimming");
    expect((await lake.use("fighter", "Dagger"))!.attacks[0]).toMatchObject({ total: 19, damage: 9 });
    await correct(lake, "Dagger", { melee: "other" });
    expect((await lake.use("fighter", "Dagger"))!.attacks[0]).toMatchObject({ total: 17, damage: 4 });
  });

  test.each([
    ["house", "ft", { "2 squares of water": -4 }],
    ["house", "m", { "2 squares of water": -4 }],
    ["srd35", "ft", { "3 squares of water": -6 }],
    ["pf1", "m", { "3 squares of water": -6 }],
  ] as const)("a shot at a target three squares away, in %s and %s", async (preset, units, expected) => {
    const lake = await open({ preset }, units);
    await lake.swim("swimming");
    const card = await lake.use("fighter", "Shortbow", { at: ["fish"] });
    expect([ours(card), card!.attacks[0].damage]).toEqual([expected, 6]);
  });

  test("a failed check adds -2 and half damage to a shot", async () => {
    const lake = await open();
    await lake.swim("floundering");
    const card = await lake.use("fighter", "Shortbow", { at: ["fish"] });
    expect(ours(card)).toEqual({ "2 squares of water": -4, "Failed Swim check": -2 });
    expect(card!.attacks[0].damage).toBe(3);
  });

  test.each([
    ["swimming", { "2 squares of water": -4 }, 5, 15],
    ["floundering", { "2 squares of water": -4, "Failed Swim check": -2 }, 2, 7],
  ] as const)(
    "%s, each shot of a full attack and a critical hit's confirmation take the water's part once",
    async (state, modifiers, damage, critDamage) => {
      const lake = await open();
      await lake.arm("fighter", {
        name: "Longbow",
        kind: "ranged",
        damage: "1d8",
        types: ["piercing"],
        critMult: 3,
      });
      lake.world.dice.always(8, 5);
      const shoot = async (targets: string[]) => {
        lake.world.dice.force(20, 20);
        return (await lake.use("fighter", "Longbow", { at: targets, full: true }))!;
      };
      const dry = (await shoot([])).attacks;
      await lake.swim(state);
      const card = await shoot(["fish"]);
      const penalty = Object.values<number>(modifiers).reduce((sum, value) => sum + value);
      expect([ours(card, 0), ours(card, 1)]).toEqual([modifiers, modifiers]);
      expect(card.attacks).toMatchObject([
        { total: dry[0].total + penalty, confirmation: dry[0].confirmation! + penalty, damage, critDamage },
        { total: dry[1].total + penalty, confirmation: null, damage, critDamage: null },
      ]);
    },
  );

  test("only the squares of water count from the land, to the land, and from shore to shore", async () => {
    const lake = await open();
    await place(lake.world.gm, "fighter", at(5));
    await place(lake.world.gm, "goblin", at(22));
    const shoot = async (foe: string) => ours(await lake.use("fighter", "Shortbow", { at: [foe] }));
    expect(await shoot("fish")).toEqual({ "3 squares of water": -6 });
    expect(await shoot("goblin")).toEqual({});
    await lake.swim("swimming", at(18));
    expect(await shoot("goblin")).toEqual({ "1 square of water": -2 });
  });

  test("depth counts, a diagonal square counts as one, and a large creature's own squares do not", async () => {
    const lake = await open();
    await lake.add({ ...FISH, name: "whale", size: "huge" }, { ...at(12, 0, 29), width: 3, height: 3 });
    await place(lake.world.gm, "fish", at(13, -20));
    await lake.swim("swimming");
    expect(ours(await lake.use("fighter", "Shortbow", { at: ["fish"] }))).toEqual({
      "3 squares of water": -6,
    });
    expect(ours(await lake.use("fighter", "Shortbow", { at: ["whale"] }))).toEqual({
      "1 square of water": -2,
    });
    await place(lake.world.gm, "fish", at(14, 0, 34));
    expect(ours(await lake.use("fighter", "Shortbow", { at: ["fish"] }))).toEqual({
      "3 squares of water": -6,
    });
  });

  test("a shot with no target says what it left out", async () => {
    const lake = await open();
    await lake.swim("swimming");
    expect((await lake.use("fighter", "Shortbow"))!.notes.join()).toContain("Each square of water gives −2");
  });

  test("a thrown weapon is stopped with its reason, and the GM lets it through once", async () => {
    const lake = await open();
    const { gm, player } = lake.world;
    await lake.arm("fighter", JAVELIN);
    await lake.swim("swimming", at(12));
    expect(await lake.use("fighter", "Javelin", { at: ["fish"] })).toBeUndefined();
    expect(textOf(lastCard(player))).toContain("Thrown weapons do nothing");
    expect(actions(lastCard(player))).toEqual(["editItem"]);

    const count = gm.game.messages.size;
    await click(gm, "allow");
    expect(lake.attacksSince(count)).toHaveLength(1);
    expect(await lake.use("fighter", "Javelin", { at: ["fish"] })).toBeUndefined();
  });

  test("the GM's leave outlasts a reload of the player's page", async () => {
    const lake = await open();
    await lake.arm("fighter", JAVELIN);
    expect(await lake.use("fighter", "Javelin", { at: ["fish"] })).toBeUndefined();
    await lake.world.reload(lake.world.player);
    await click(lake.world.gm, "allow");
    expect(await lake.use("fighter", "Javelin", { at: ["fish"] })).toBeDefined();
    expect(await lake.use("fighter", "Javelin", { at: ["fish"] })).toBeUndefined();
  });

  test("a weapon that the sheet mislabels is corrected on the item", async () => {
    const lake = await open();
    await lake.swim("swimming");
    await correct(lake, "Shortbow", { ranged: "thrown" });
    expect(await lake.use("fighter", "Shortbow", { at: ["fish"] })).toBeUndefined();
    await click(lake.world.player, "editItem");
    await answer(lake.world.player, { ranged: "sheet" });
    expect(await lake.use("fighter", "Shortbow", { at: ["fish"] })).toBeDefined();
  });

  test("a firearm spends nothing without dry powder, and with it ignores the distance", async () => {
    const lake = await open();
    await lake.arm("fighter", PISTOL);
    await lake.swim("swimming");
    const left = () => lake.driver.remaining(lake.itemOf("fighter", "Pistol"));
    const before = left();
    expect(await lake.use("fighter", "Pistol", { at: ["fish"] })).toBeUndefined();
    expect([left(), lake.told()]).toEqual([before, ["A firearm needs dry powder."]]);
    await correct(lake, "Pistol", { dryPowder: true });
    expect(ours(await lake.use("fighter", "Pistol", { at: ["fish"] }))).toEqual({});
    expect(left()).toBe(before - 1);
  });

  test.each([
    ["house", undefined],
    ["srd35", { total: 19, damage: 9 }],
    ["pf1", { total: 17, damage: 4 }],
  ])("a sinking creature's spear, in %s", async (preset, expected) => {
    const lake = await openLake({ system, settings: { preset } }, { dc: 11 });
    await lake.swim("sinking");
    lake.world.dice.force(20, 10);
    const attack = (await lake.use("fighter", "Spear"))?.attacks[0];
    expect(attack && { total: attack.total, damage: attack.damage }).toEqual(expected);
  });

  test("a grapple takes -2, and is stopped while sinking", async () => {
    const lake = await openLake({ system }, { dc: 11 });
    const { gm, player, dice } = lake.world;
    const grapple = async (): Promise<Loose> => {
      dice.always(20, 10);
      select(player, "fighter");
      target(player);
      await lake.driver.grapple(token(player, "fighter").actor);
      await lake.world.idle();
      return gm.game.messages.contents.at(-1);
    };
    const totalOf = (message: Loose): number =>
      lake.driver.readCard(message)?.attacks[0].total ?? message.flags.D35E.chatTemplateData.total;
    const dry = totalOf(await grapple());
    await lake.swim("swimming");
    expect(totalOf(await grapple())).toBe(dry - 2);
    await lake.move("fighter", at(9));
    await lake.swim("sinking");
    await grapple();
    expect(textOf(lastCard(player, "stopped"))).toContain("sinking cannot attack in melee");
  });

  test.each(["meleeTouch", "rangedTouch"] as const)(
    "a failed check gives a %s spell -2 and full damage",
    async (attack) => {
      const lake = await open({ waterSpells: false });
      await lake.teach("fighter", { name: "Jolt", level: 1, attack, damage: "1d6" });
      await lake.swim("floundering");
      const card = await lake.use("fighter", "Jolt", { at: ["fish"] });
      expect([ours(card), card!.attacks[0].damage]).toEqual([{ "Failed Swim check": -2 }, 6]);
    },
  );

  test("from the land, the water is cover in srd35, and not in the house rules", async () => {
    const lake = await open();
    const notes = async () => (await lake.use("fighter", "Spear", { at: ["fish"] }))!.notes.join();
    expect(await notes()).not.toContain("cover");
    await setSetting(lake.world.gm, "preset", "srd35");
    expect(await notes()).toContain("improved cover: +8 to AC, +4 to Reflex");
    await place(lake.world.gm, "fish", at(13, -10));
    expect(await notes()).toContain("total cover");
  });

  test("the +2 is left out, with a note, when only some targets are unbalanced", async () => {
    const lake = await open();
    await lake.swim("floundering");
    const card = await lake.use("goblin", "Club", { at: ["fighter", "fish"] });
    expect(ours(card)).toEqual({});
    expect(card!.notes.join()).toContain("Not counted: +2");
  });

  test("with attacks switched off nothing is changed or stopped, and the card shows the modifiers", async () => {
    const lake = await open({ waterAttacks: false });
    await lake.arm("fighter", JAVELIN);
    await lake.swim("floundering");
    expect(textOf(lastCard(lake.world.player))).toContain("Add these to your rolls");
    expect((await lake.use("fighter", "Longsword"))!.attacks[0]).toMatchObject({ total: 19, damage: 9 });
    expect(await lake.use("fighter", "Javelin")).toBeDefined();
    expect(ours(await lake.use("goblin", "Club", { at: ["fighter"] }))).toEqual({});
  });

  test("an NPC's stopped attack is shown to no player", async () => {
    const lake = await open();
    await lake.arm("fish", JAVELIN);
    await lake.use("fish", "Javelin");
    expect([cards(lake.world.gm).length, cards(lake.world.player).length]).toEqual([1, 0]);
  });
});
