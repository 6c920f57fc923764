import { expect, test } from "vitest";
import type { Client, Loose } from "../../host/types.js";
import {
  actions,
  answer,
  api,
  click,
  dialog,
  dialogs,
  fill,
  hp,
  lastCard,
  messageOf,
  place,
  sheet,
  startCombat,
  target,
  textOf,
  token,
} from "../../play/index.js";
import { set, dice, nextTurns, notices, square } from "../falling/helpers.js";
import { ambush, attackCards, plunge, spot, verdict } from "./helpers.js";

const MEDIUM = { spec: { size: "medium" } };

const swordOf = (gm: Client): Loose => token(gm, "rogue").actor.items.getName("Sword");

function has(gm: Client, id: string, condition: string): boolean {
  const { statuses, system } = token(gm, id).actor;
  return system.attributes.conditions?.[condition] ?? statuses.has(condition);
}

/** They run on the stand-ins, and on an installed system. */
export function plungeStories(table: Loose): void {
  const isPf1 = table.system === "pf1";

  test("the GM's button hurts the target once, and not the attacker; a miss, or Undo, takes it back", async () => {
    const world = await ambush(table);
    const { gm, player } = world;
    const points = () => [hp(gm, "rogue"), hp(gm, "ogre")];
    await plunge(world);
    expect(actions(lastCard(player))).not.toContain("applyBlow");
    token(gm, "rogue").object.control();
    await click(gm, "applyBlow");
    expect(points()).toEqual([54, 40 - 5 - 4]);
    expect(actions(lastCard(gm))).not.toContain("applyBlow");
    expect([textOf(lastCard(gm)), textOf(lastCard(player))].map((text) => text.includes("9 lethal"))).toEqual(
      [true, false],
    );

    await click(gm, "undoBlow");
    expect(points()).toEqual([54, 40]);
    await click(gm, "applyBlow");
    await click(gm, "miss");
    expect([points(), actions(lastCard(gm)).includes("applyBlow")]).toEqual([[54, 40], false]);
    await click(gm, "hit");
    await click(gm, "applyBlow");
    await click(gm, "undo");
    expect(points()).toEqual([60, 40]);
  });

  test("a confirmed critical and the target's reduction count, and a corrected height changes the blow", async () => {
    const world = await ambush(table);
    const { gm } = world;
    const reduction = isPf1
      ? { "system.traits.dr": { value: [{ amount: 3, operator: true, types: ["bludgeoning", ""] }] } }
      : { "system.damageReduction.any": 3, "system.combinedDR": { any: 3, types: [] } };
    await token(gm, "ogre").actor.update(reduction);
    world.dice.force(20, 20);
    world.dice.force(6, 6, 1);
    await plunge(world);
    await click(gm, "applyBlow");
    expect(verdict(gm)).toBe("Critical hit");
    const critical = attackCards(gm)[0].attacks[0].critDamage ?? 0;
    expect(hp(gm, "ogre")).toBe(40 - critical + 3);
    await click(gm, "critical");
    expect(hp(gm, "ogre")).toBe(40 - (5 + 6 + 1) + 3);

    await set(world, gm, "height", "6");
    expect(textOf(lastCard(gm))).toMatch(/from 6 m above\. \+1 to hit, \+1d6.*Rogue [^.]*6 m/);
    expect(hp(gm, "ogre")).toBe(40 - (5 + 6) + 3);
    await set(world, gm, "height", "18");
    expect(hp(gm, "ogre")).toBe(40 - (5 + 6 + 1 + 2) + 3);
  });

  test("a sap deals non-lethal damage with no dialog", async () => {
    const world = await ambush(table);
    const { gm } = world;
    const sword = swordOf(gm);
    if (isPf1) await sword.actions.get("attack").update({ nonlethal: true });
    else await sword.update({ "system.nonLethal": true });
    await world.idle();
    await plunge(world);
    await click(gm, "applyBlow");
    expect(sheet(gm, "ogre")).toMatchObject({ hp: 40, nonlethal: 5 + 4 });
    if (!isPf1) return;

    await click(gm, "undo");
    await sword.actions.get("attack").update({ nonlethal: false });
    await sword.update({ "system.properties.nnl": true });
    await world.idle();
    await plunge(world);
    await click(gm, "applyBlow");
    expect(sheet(gm, "ogre")).toMatchObject({ hp: 40, nonlethal: 5 + 4 });
  });

  test.runIf(!isPf1)("a ghost's even chance is drawn once, and a weapon with no magic has none", async () => {
    const world = await ambush(table);
    const { gm } = world;
    const reduction = { any: 0, types: [{ uid: "incorporeal", value: 2 }] };
    await token(gm, "ogre").actor.update({
      "system.traits.incorporeal": true,
      "system.damageReduction": reduction,
      "system.combinedDR": reduction,
    });
    for (const [magic, chance, left] of [
      [false, 100, 40],
      [true, 50, 40],
      [true, 51, 40 - 9 + 2],
    ] as const) {
      await swordOf(gm).update({ "system.magic": magic });
      await world.idle();
      world.dice.force(100, 100, chance);
      await plunge(world);
      await click(gm, "applyBlow");
      for (let again = 0; again < 5; again++) {
        expect(hp(gm, "ogre")).toBe(left);
        await click(gm, "hit");
      }
      await click(gm, "undo");
    }
  });

  test.runIf(!isPf1)(
    "fortification stops precision damage and a critical, unless the GM grants it",
    async () => {
      const world = await ambush(table);
      const { gm } = world;
      await token(gm, "ogre").actor.update({ "system.attributes.fortification": { value: 25, total: 25 } });
      const parts = [...swordOf(gm).system.damage.parts, ["3", "Precision", "damage-precision"]];
      await swordOf(gm).update({ "system.damage.parts": parts });
      await world.idle();
      for (const [natural, chance, damage] of [
        [15, 26, 9 + 3],
        [15, 25, 9],
        [20, 25, 9],
      ]) {
        if (gm.game.messages.size > 0) await click(gm, "undo");
        world.dice.force(20, natural);
        world.dice.force(100, chance);
        await plunge(world);
        await click(gm, "applyBlow");
        expect([verdict(gm), hp(gm, "ogre")]).toEqual(["Hit", 40 - damage]);
      }
      await click(gm, "critical");
      expect(hp(gm, "ogre")).toBe(40 - (2 * 5 + 4 + 3));
    },
  );

  test("a plunge made with no GM online can be applied by one who comes later, unless its roll is gone", async () => {
    const world = await ambush(table);
    await world.disconnect(world.gm);
    await plunge(world);
    await world.connect("gm");
    await world.idle();
    const { gm } = world;
    await click(gm, "applyBlow");
    expect([hp(gm, "ogre"), messageOf(gm).author.isGM]).toEqual([31, true]);
    await click(gm, "undoBlow");
    await gm.game.messages.contents[0].delete();
    await click(gm, "applyBlow");
    expect([hp(gm, "ogre"), notices(world).at(-1)]).toEqual([
      40,
      expect.stringContaining("has been deleted"),
    ]);
  });

  test("a grapple is the system's check and no sword, and the GM's ruling moves the attacker and the conditions", async () => {
    const world = await ambush(table, {}, { spec: { size: "medium", baseAttack: 4, strength: 18 } });
    const { gm } = world;
    const state = () => [verdict(gm), has(gm, "rogue", "grappled"), has(gm, "ogre", "grappled"), spot(gm)];
    // 17 beats the ogre's AC of 10, and neither its CMD of 18 nor its own check of 23.
    world.dice.force(20, 10);
    await plunge(world, { manoeuvre: "grapple" });
    expect(JSON.stringify(gm.game.messages.contents[0].toObject())).not.toMatch(/Sword|1d8|2d6/);
    expect(state()).toEqual(["Fails", false, false, [10, 29, 0]]);
    expect(actions(lastCard(gm))).not.toContain("applyBlow");
    await click(gm, "hit");
    await click(gm, "applyBlow");
    expect([...state(), hp(gm, "ogre")]).toEqual(["Succeeds", true, true, [10, 30, 0], 36]);
    await click(gm, "undo");
    expect([has(gm, "rogue", "grappled"), has(gm, "ogre", "grappled"), hp(gm, "ogre")]).toEqual([
      false,
      false,
      40,
    ]);
  });

  test("an overrun knocks prone by the system's own margin, and deals the object dice alone", async () => {
    const world = await ambush(table, {}, MEDIUM);
    const { gm } = world;
    // On pf1, 11 against CMD 10. On D35E, a Strength check of 5 against 2.
    world.dice.force(20, 4, ...(isPf1 ? [] : [2]));
    await plunge(world, { manoeuvre: "overrun" });
    expect([verdict(gm), has(gm, "ogre", "prone")]).toEqual(["Succeeds", !isPf1]);
    await click(gm, "floors");
    await click(gm, "applyBlow");
    expect([has(gm, "ogre", "prone"), hp(gm, "ogre"), spot(gm)]).toEqual([isPf1, 36, [10, 29, 0]]);
  });

  test("corrected in mid-air, it strikes and lands as corrected; knocked out there, it does not strike", async () => {
    const world = await ambush(table);
    const { gm } = world;
    const combat = await startCombat(gm, "rogue", "ogre");
    await plunge(world);
    await set(world, gm, "height", "18");
    await set(world, gm, "surface", "hard");
    await nextTurns(world, combat, 2);
    expect(attackCards(gm)[0].attacks).toMatchObject([{ damage: 5 + 6 }]);
    expect(sheet(gm, "rogue")).toMatchObject({ hp: 48, nonlethal: 0 });
    expect(spot(gm)).toEqual([10, 29, 0]);

    await click(gm, "undo");
    await plunge(world);
    await token(gm, "rogue").actor.update({ "system.attributes.hp.value": -1 });
    await nextTurns(world, combat, 2);
    expect([attackCards(gm).length, spot(gm)]).toEqual([1, [10, 30, 0]]);
    expect(textOf(lastCard(gm))).toContain("No blow was struck.");
  });

  test("a target that goes out of sight, or is deleted, while the dialog is open is refused before any roll", async () => {
    const world = await ambush(table);
    const { gm, player } = world;
    const ogre = token(gm, "ogre");
    for (const lose of [
      () => ogre.update({ hidden: true }),
      () => ogre.update({ disposition: -2 }),
      () => ogre.delete(),
    ]) {
      await ogre.update({ hidden: false, disposition: -1 });
      await world.idle();
      const asked = plunge(world, { ask: true });
      await world.idle();
      await lose();
      await world.idle();
      await answer(player);
      expect([await asked, dialogs(player), gm.game.messages.size]).toEqual([null, [], 0]);
      expect(notices(world).at(-1)).toBe("That token is not on the scene.");
    }
  });

  test("a fall that becomes a plunge keeps its height, and its Prone does not hinder the blow", async () => {
    const world = await ambush(table);
    const { gm, player } = world;
    await gm.game.settings.set("falls-and-depths", "preset", "pf1");
    await token(player, "rogue").update({ elevation: 0 });
    await world.idle();
    await set(world, gm, "height", "18");
    expect(has(gm, "rogue", "prone")).toBe(true);
    target(player, "ogre");
    await click(player, "plunge");
    await answer(player, { height: "3", further: "0" });
    expect(attackCards(gm)[0].attacks).toMatchObject([{ total: 15 + 6 + 1, damage: 5 + 6 }]);
    expect(sheet(gm, "rogue")).toMatchObject({ hp: 50, nonlethal: 2 });
    expect(has(gm, "rogue", "prone")).toBe(true);
  });

  test.runIf(!isPf1)(
    "the Prone box of the system's dialog, ticked after a fall, does not hinder the blow",
    async () => {
      const world = await ambush(table);
      const { gm, player } = world;
      await gm.game.settings.set("falls-and-depths", "preset", "pf1");
      await token(player, "rogue").update({ elevation: 0 });
      await world.idle();
      target(player, "ogre");
      await click(player, "plunge");
      await answer(player, { withDialog: true });
      await answer(player, { prone: true });
      expect(attackCards(gm)[0].attacks).toMatchObject([{ total: 15 + 6 + 1 }]);
    },
  );

  test("in a corridor, the attacker is never put behind a wall, and a free square is out of reach or not offered", async () => {
    const world = await ambush(table, {}, MEDIUM);
    const { gm, player } = world;
    const walls = [3000, 3100].map((y) => ({ c: [500, y, 1600, y] }));
    await token(gm, "ogre").parent.createEmbeddedDocuments("Wall", walls);
    await plunge(world);
    expect(spot(gm)[1]).toBe(30);
    expect(Math.abs(spot(gm)[0] - 10)).toBe(1);
    await click(gm, "undo");

    await place(gm, "rogue", square(9));
    expect(await plunge(world, { ending: "free" })).toBeNull();
    expect(notices(world).at(-1)).toContain("within the target’s reach");
    void plunge(world, { ask: true });
    await world.idle();
    expect(dialog(player).querySelector("option[value=free]")).toBeNull();
    fill(player, { reach: "3" });
    await answer(player, { ending: "free" });
    expect(spot(gm)).toEqual([8, 30, 0]);
  });

  test("a 325 kg ogre that falls 9 m on a goblin deals it 5d6 on the GM's click, lands soft, and ends beside it", async () => {
    const world = await ambush(
      table,
      { token: square(20) },
      { token: { elevation: 9 }, spec: { type: "character", weight: 650 } },
    );
    const { gm, player } = world;
    const state = (): Loose[] => [
      hp(gm, "goblin"),
      hp(gm, "ogre"),
      sheet(gm, "ogre").nonlethal,
      spot(gm, "ogre"),
    ];
    await place(gm, "goblin", square(10));
    world.dice.always(20, 1);
    await api(gm).fall(token(gm, "ogre"));
    await world.idle();
    expect(state()).toEqual([40, 34, 0, [10, 30, 0]]);
    expect(actions(lastCard(player))).not.toContain("crush");
    expect(textOf(lastCard(gm))).toContain("Lands on Goblin: 5d6");
    world.dice.force(6, 1, 2, 3, 4, 5);
    await click(gm, "crush");
    expect(state()).toEqual([25, 36, 2, [11, 30, 0]]);
    expect(actions(lastCard(gm))).not.toContain("crush");
    await set(world, gm, "height", "6");
    expect(hp(gm, "goblin")).toBe(30);
    await click(gm, "undoCrush");
    expect(state()).toEqual([40, 36, 0, [10, 30, 0]]);

    await place(gm, "goblin", { hidden: true });
    await click(gm, "crush");
    expect([hp(gm, "goblin"), dice(player, "lethal")]).toEqual([30, [2]]);
    expect(textOf(lastCard(player)) + messageOf(player).content).not.toMatch(/Goblin|Lands on/);
    await click(gm, "undo");
    expect(state()).toEqual([40, 40, 0, [10, 30, 9]]);
  });
}
