import { describe, expect, it } from "vitest";
import type { Loose } from "../../host/types.js";
import { tableFor } from "../table.js";
import { D35E } from "./subjects.js";

const held = (actor: Loose): string[] =>
  Object.keys(actor.system.attributes.conditions)
    .filter((id) => actor.system.attributes.conditions[id])
    .sort();

describe.each(D35E)("D35E's points and conditions on Foundry $foundry, profile $profile", (subject) => {
  const table = tableFor(subject);

  /** The system mirrors conditions only for an actor that has a token on the scene. */
  async function placed(spec: Loose = {}, actorLink = true): Promise<Loose> {
    return (await table.token(await table.actor({ hp: 30, ...spec }), { actorLink })).actor;
  }

  it("stops at −100", async () => {
    const health = table.health(await table.actor({ hp: 30 }));
    expect(table.adapter.planDamage(health, { lethal: 500, nonlethal: 0 }).hp).toBe(-100);
  });

  describe.each([true, false])("linked: %s", (linked) => {
    it.each([
      [{ hp: 0 }, []],
      [{ hp: -9 }, ["dying", "helpless", "unconscious"]],
      [{ hp: -10 }, ["dead"]],
      [{ nonlethal: 29 }, []],
      [{ nonlethal: 30 }, ["staggered"]],
      [{ nonlethal: 31 }, ["helpless", "unconscious"]],
    ])("foresees that %o sets %j, and undoes it", async (points, conditions) => {
      const actor = await placed({}, linked);
      const before = table.health(actor).points;
      await table.write(actor, points);
      const foreseen = table.adapter.conditionsFrom(table.health(actor));
      expect(table.health(actor).points).toEqual({ ...before, ...points });
      expect([held(actor), foreseen.sort(), [...actor.statuses].sort()]).toEqual([
        conditions,
        conditions,
        conditions,
      ]);

      await table.write(actor, before);
      await table.set(actor, Object.fromEntries(foreseen.map((id) => [id, false])));
      expect([table.health(actor).points, held(actor), actor.effects.size]).toEqual([before, [], 0]);
    });

    it("follows a condition that is toggled from the token's HUD", async () => {
      const actor = await placed({}, linked);
      for (const expected of [["prone"], []]) {
        await actor.toggleStatusEffect("prone");
        await table.idle();
        expect([held(actor), [...actor.statuses]]).toEqual([expected, expected]);
      }
    });

    it("brings the dead back to dying when a late check gives points back", async () => {
      const actor = await placed({}, linked);
      await table.write(actor, { hp: -12 });
      await table.write(actor, { hp: -6 });
      expect([table.health(actor).points.hp, held(actor)]).toEqual([
        -6,
        ["dying", "helpless", "unconscious"],
      ]);
    });

    it("keeps the dead dead through a flag and through conditions", async () => {
      const actor = await placed({}, linked);
      await table.write(actor, { hp: -12 });
      await actor.update({ ...table.adapter.pointsUpdate(actor, {}), "flags.world.mark": 1 });
      await table.set(actor, { prone: true, fdUnbalanced: true });
      await table.set(actor, { fdUnbalanced: false });
      expect([held(actor), [...actor.statuses].sort()]).toEqual([
        ["dead", "prone"],
        ["dead", "prone"],
      ]);
    });
  });

  it("keeps the dead dead through their first roll since the page loaded", async () => {
    const actor = await placed();
    await table.write(actor, { hp: -12 });
    delete actor.sourceDetails;
    await table.adapter.roll(actor, "tumble", { dc: 15, withDialog: false, token: null });
    await table.idle();
    expect(held(actor)).toEqual(["dead"]);
  });

  it("takes dodge bonuses too while unbalanced, and leaves the others", async () => {
    const actor = await placed({ dexterity: 14 });
    const changes = [
      ["1", "ac", "ac", "dodge"],
      ["3", "ac", "ac", "deflection"],
    ];
    await table.give(actor, { name: "Wards", type: "buff", system: { active: true, changes } });
    expect(table.sheet(actor).armorClass?.normal).toBe(16);
    await table.set(actor, { fdUnbalanced: true });
    expect(table.sheet(actor).armorClass?.normal).toBe(13);
    await table.set(actor, { fdUnbalanced: false });
    expect(table.sheet(actor).armorClass?.normal).toBe(16);
  });

  it("costs Dexterity when the GM sets the status by hand", async () => {
    const actor = await placed({ dexterity: 14 });
    await actor.toggleStatusEffect("fdUnbalanced");
    await table.idle();
    expect([table.sheet(actor).armorClass?.normal, actor.effects.size, actor.items.size]).toEqual([10, 1, 1]);
  });

  it.each([
    ["removes the icon", (actor: Loose) => actor.toggleStatusEffect("fdUnbalanced")],
    ["deletes the buff", (actor: Loose) => actor.items.contents[0].delete()],
    ["switches the buff off", (actor: Loose) => actor.items.contents[0].update({ "system.active": false })],
  ])("leaves nothing of unbalanced when someone %s", async (_how, remove) => {
    const actor = await placed({ dexterity: 14 });
    await table.set(actor, { fdUnbalanced: true });
    await remove(actor);
    await table.idle();
    expect([table.sheet(actor).armorClass?.normal, actor.effects.size, actor.items.size]).toEqual([12, 0, 0]);
  });

  it.each([
    ["Orca", "It has a +8 racial bonus on any Swim check.", { swimSpeed: 9, breathing: "air" }],
    ["Orc", "", { swimSpeed: 0 }],
    ["Lantern Archon", "Speed: fly 30 ft.", { hasFlight: true }],
  ])("reads the only speed of the bestiary's %s", async (name, notes, sheet) => {
    const actor = await table.actor({ name, type: "npc" });
    await actor.update({ "system.details.notes.value": notes });
    expect(table.sheet(actor)).toMatchObject(sheet);
  });

  it.each([
    ["metric", "80", 80],
    ["imperial", "80", 40],
    ["imperial", "80 kg", 80],
    ["metric", "stout", null],
  ])("in %s units, reads a body weight of %j as %j", async (units, weight, bodyWeight) => {
    const actor = await table.actor();
    await table.gm.game.settings.set("D35E", "units", units);
    await actor.update({ "system.details.weight": weight });
    expect(table.sheet(actor).bodyWeight).toBe(bodyWeight);
  });

  it("reads no creature in a trap", async () => {
    const trap = await table.gm.Actor.create({
      name: "Pit",
      type: "trap",
      system: { attributes: { hp: { value: 5, max: 5 } } },
    });
    expect([table.adapter.readSheet(trap), table.adapter.readHealth(trap)]).toEqual([null, null]);
  });
});
