import { expect, it } from "vitest";
import type { Loose } from "../../host/types.js";
import { FIREBALL, SWORD, WARRIOR } from "../contract/gear.js";
import type { Table } from "../table.js";

/** What D35E's compendiums store in their own way. It holds on the stand-in and on the real system. */
export function compendiumQuirks(table: Table): void {
  it("deals a regenerating creature non-lethal damage, and still drowns it", async () => {
    const troll = await table.actor({ type: "npc", hp: 30, temp: 2 });
    await troll.update({ "system.traits.regen": 5 });
    const health = table.health(troll);
    await table.write(troll, table.adapter.planDamage(health, { lethal: 50, nonlethal: 3 }));
    expect(table.health(troll).points).toEqual({ hp: 30, temp: 2, nonlethal: 53 });
    expect(["dead", "unconscious"].map((id) => table.adapter.hasCondition(troll, id))).toEqual([false, true]);
    expect(table.adapter.planDrowning(health, 3).points.hp).toBe(-10);
  });

  it("tells from a monster's notes which speed its land speed is, and how long it holds its breath", async () => {
    const actor = await table.actor({ type: "npc", name: "Orca", speeds: { land: 50 } });
    const read = async (value: string): Promise<unknown> => {
      await actor.update({ "system.details.notes.value": value });
      return [table.sheet(actor).swimSpeed, table.sheet(actor).hasFlight];
    };
    expect(await read("It has a +8 racial bonus on any Swim check to avoid a hazard.")).toEqual([15, false]);
    expect(await read("Speed: Replace with fly 50 ft. (perfect).")).toEqual([0, true]);
    expect(await read("In gaseous form it has a fly speed of 20 feet.")).toEqual([0, false]);
    await read("It can hold its breath for a number of rounds equal to 6 x its Constitution score.");
    expect(table.sheet(actor).holdBreath).toBe(6);
  });

  it("takes a wingspan or a hover for flight, but not in a humanoid's or a giant's notes", async () => {
    const actor = await table.actor({ type: "npc", speeds: { land: 30 } });
    await actor.update({ "system.details.notes.value": "It hovers near a hawk with a wingspan of 4 feet." });
    const flies: boolean[] = [];
    for (const type of ["humanoid", "giant", "construct"]) {
      await actor.update({ "system.attributes.creatureType": type });
      flies.push(table.sheet(actor).hasFlight);
    }
    expect(flies).toEqual([false, false, true]);
  });

  it("reads the level and the fire of a monster's spell, a scroll and a wand", async () => {
    const actor = await table.actor();
    const spell = table.driver.items.spell({ ...FIREBALL, level: 0 });
    spell.system.learnedAt = {
      class: [
        ["Cleric", 5],
        ["Druid", 4],
      ],
    };
    const held = (name: string, consumableType: string, parts: string[][] = []): Loose => ({
      ...{ name, type: "consumable" },
      system: { consumableType, isFromSpell: true, save: { dc: 13 }, damage: { parts } },
    });
    const items = await actor.createEmbeddedDocuments("Item", [
      spell,
      held("Scroll of Flaming Sphere", "scroll"),
      held("Baguette de lame de feu", "wand"),
      held("Scroll of Explosive Runes", "scroll", [["6d6", "Fire", "energy-fire"]]),
      held("Scroll of Cinders", "scroll", [["1d6", "Fire", "energy-fire"]]),
      held("Potion of Fire Shield", "potion"),
    ]);
    const { asked } = table.watch({ allows: () => false });
    for (const item of items) await table.use(item);
    expect(asked.map(({ spell }) => spell)).toEqual([
      { level: 4, fire: true },
      { level: 2, fire: true },
      { level: 2, fire: true, triggered: true },
      { level: 2, fire: false },
      { level: 2, fire: true },
      null,
    ]);
  });

  it("shows the 3D dice of a hidden token's strike to GMs alone", async () => {
    const { game, Hooks } = table.gm;
    const audiences: unknown[] = [];
    // Dice So Nice, `Dice3D#showForRoll`: the hook may change who is shown the dice.
    game.dice3d = {
      async showForRoll(roll: Loose, user: Loose, _synchronize: boolean, users = null, blind: boolean) {
        const context: Loose = { roll, user, users, blind };
        Hooks.callAll("diceSoNiceRollStart", null, context);
        audiences.push(context.users?.every((id: string) => game.users.get(id).isGM) ? "GMs" : "all");
      },
    };
    const actor = await table.actor(WARRIOR);
    const [token, target] = [
      await table.token(actor, { hidden: true }),
      await table.token(await table.actor()),
    ];
    const sword = actor.items.getName(SWORD.name);
    const options = {
      token,
      target,
      higherGround: null,
      charge: false,
      extraDamage: null,
      withDialog: false,
    };
    await table.attacks.strike(actor, sword.id, options);
    expect(new Set(audiences.splice(0))).toEqual(new Set(["GMs"]));
    await table.use(sword);
    expect(new Set(audiences)).toEqual(new Set(["all"]));
  });
}
