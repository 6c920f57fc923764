import { describe, expect, test } from "vitest";
import { cards, click, lastCard, place, sheet, startCombat, textOf, token } from "../../play/index.js";
import { at, LAKE, openLake, ours, SYSTEMS } from "./lake.js";

describe.each([
  { system: "pf1", foundry: 13, profile: "usual", gms: 1 },
  { system: "pf1", foundry: 13, profile: "contrary", gms: 2 },
  { system: "D35E", foundry: 13, profile: "usual", gms: 2 },
  { system: "D35E", foundry: 14, profile: "contrary", gms: 1 },
] as const)("a fight in the lake: $system, v$foundry, $profile, $gms GM", (options) => {
  test("the fighter flounders, is bitten, recovers, and climbs out with nothing left on its sheet", async () => {
    const lake = await openLake(options);
    const { gm, player, dice } = lake.world;
    const bank = { ...LAKE, y: 600 };
    await place(gm, "fighter", bank);
    const stored = () =>
      JSON.stringify([
        token(gm, "fighter").actor.items.contents,
        token(gm, "fighter").actor.effects.contents,
        token(gm, "fighter").actor.flags,
      ]);
    const before = { stored: stored(), sheet: sheet(gm, "fighter").armorClass };
    const strike = async (id: string, name: string, foe: string) => {
      dice.force(20, 10);
      return lake.use(id, name, { at: [foe] });
    };
    const dry = await strike("fighter", "Spear", "goblin");
    expect(dry!.attacks[0]).toMatchObject({ total: 19, damage: 9 });

    await lake.move("fighter", LAKE);
    expect(lake.state("fighter")).toBe("unchecked");
    const combat = await startCombat(gm, "fighter", "shark");
    await lake.roll(2);
    expect(lake.state("fighter")).toBe("floundering");
    expect(lake.unbalanced("fighter")).toBe(1);
    expect(sheet(gm, "fighter").armorClass).toBe(before.sheet - 1);
    expect(textOf(lastCard(player, "swim"))).toContain("Failed (7)");

    const hampered = await strike("fighter", "Spear", "shark");
    expect(ours(hampered)).toEqual({ "Failed Swim check": -2 });
    expect(hampered!.attacks[0]).toMatchObject({ total: 17, damage: 4 });
    const bite = await strike("shark", "Bite", "fighter");
    expect(ours(bite)).toEqual({ "Unbalanced target": 2 });
    expect(bite!.attacks[0]).toMatchObject({ total: 14, damage: 6 });

    await combat.nextRound();
    await lake.world.idle();
    expect(lake.unbalanced("fighter")).toBe(1);
    await lake.roll(5);
    expect(lake.state("fighter")).toBe("swimming");
    expect(sheet(gm, "fighter").armorClass).toBe(before.sheet);
    expect((await strike("fighter", "Spear", "shark"))!.attacks[0]).toMatchObject({ total: 19, damage: 9 });
    expect((await strike("fighter", "Longsword", "shark"))!.attacks[0]).toMatchObject({
      total: 17,
      damage: 4,
    });
    expect(ours(await strike("shark", "Bite", "fighter"))).toEqual({});

    await combat.nextRound();
    await lake.world.idle();
    await lake.roll(2);
    await lake.move("fighter", bank);
    expect(lake.state("fighter")).toBeNull();
    expect({ stored: stored(), sheet: sheet(gm, "fighter").armorClass }).toEqual(before);
    await combat.nextRound();
    await lake.world.idle();
    expect(token(gm, "fighter").flags["falls-and-depths"]?.water).toBeUndefined();
    expect((await strike("fighter", "Longsword", "goblin"))!.attacks[0]).toMatchObject({
      total: 19,
      damage: 9,
    });
  });
});

describe.each(SYSTEMS)("on %s", (system) => {
  test("six NPCs in a lake for ten rounds add ten messages", async () => {
    const lake = await openLake({ system, gms: 2 });
    const { gm } = lake.world;
    const ids = [];
    for (let count = 0; count < 6; count++)
      ids.push(await lake.add({ name: `sailor${count + 1}` }, at(11 + count)));
    const combat = await startCombat(gm, ...ids);
    while (combat.round < 10 || combat.turn < 5) {
      await combat.nextTurn();
      await lake.world.idle();
    }
    expect(gm.game.messages.size).toBe(10);
    expect(cards(gm, "swim").map((card) => card.querySelectorAll(".fd-swimmer").length)).toEqual(
      Array(10).fill(6),
    );
    for (const id of ids)
      expect(lake.unbalanced(id)).toBe(Number(/floundering|sinking/.test(lake.state(id)!)));
  }, 60_000);

  test("a merfolk makes no check; its trident is unaffected, and its club takes -2 and half damage", async () => {
    const lake = await openLake({ system });
    const weapons = [
      { name: "Trident", kind: "melee", damage: "1d8", types: ["piercing"] },
      { name: "Club", kind: "melee", damage: "1d6", types: ["bludgeoning"] },
    ] as const;
    await lake.add({ name: "merfolk", speeds: { swim: 50 }, aquatic: true, weapons }, at(9, 0, 31));
    await lake.move("merfolk", at(11, 0, 31));
    await startCombat(lake.world.gm, "merfolk");
    expect(cards(lake.world.gm)).toEqual([]);
    expect(lake.state("merfolk")).toBe("swimmer");
    lake.world.dice.force(20, 10, 10);
    expect((await lake.use("merfolk", "Trident"))!.attacks[0]).toMatchObject({ total: 10, damage: 6 });
    expect((await lake.use("merfolk", "Club"))!.attacks[0]).toMatchObject({ total: 8, damage: 3 });
  });

  test("« Liberté de mouvement » lifts the condition at once, and every melee penalty", async () => {
    const lake = await openLake({ system, lang: "fr" });
    await lake.swim("floundering");
    await lake.give("fighter", lake.driver.items.buff({ name: "Liberté de mouvement", active: true }));
    expect([lake.state("fighter"), lake.unbalanced("fighter")]).toEqual(["free", 0]);
    lake.world.dice.force(20, 10);
    expect((await lake.use("fighter", "Épée longue"))!.attacks[0]).toMatchObject({ total: 19, damage: 9 });
  });

  test("a player swims, fails and climbs out with no GM online", async () => {
    const lake = await openLake({ system });
    const { world } = lake;
    world.disconnect(world.gm);
    await world.idle();
    const fighter = token(world.player, "fighter");
    await lake.move("fighter", at(10));
    world.dice.force(20, 2);
    await click(world.player, "check", { check: "swim" });
    expect(cards(world.player)).toHaveLength(1);
    expect(fighter.actor.statuses.has("fdUnbalanced")).toBe(true);
    await lake.move("fighter", at(9));
    expect(fighter.actor.statuses.has("fdUnbalanced")).toBe(false);
    expect(world.server.refused).toEqual([]);
  });
});
