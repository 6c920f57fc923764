import { describe, expect, test } from "vitest";
import { idOf, type Loose } from "../../host/index.js";
import { place } from "../../play/index.js";
import { at, openLake, SYSTEMS } from "./lake.js";

describe.each(SYSTEMS)("spells on %s", (system) => {
  async function open(settings = {}, elevation = 0) {
    const lake = await openLake({ system, settings });
    await lake.teach("fighter", { name: "Frost", level: 1, damage: "1d6" });
    await lake.teach("fighter", { name: "Flame", level: 2, fire: true, damage: "1d6" });
    await lake.swim("swimming");
    await place(lake.world.gm, "fighter", at(10, elevation));

    /** Casts with these d20, and tells how many were rolled. */
    async function cast(name: string, ...dice: number[]) {
      const { rolled } = lake.world.dice;
      const start = rolled.length;
      lake.world.dice.force(20, ...dice);
      const card = await lake.use("fighter", name);
      const checks = rolled.slice(start).filter(({ faces }) => faces === 20).length;
      return { cast: card !== undefined, checks, left: lake.driver.remaining(lake.itemOf("fighter", name)) };
    }
    return { ...lake, cast };
  }

  test("a passed concentration check casts the spell once, and a failed one loses it", async () => {
    const { cast, told } = await open();
    expect(await cast("Frost", 20)).toEqual({ cast: true, checks: 1, left: 2 });
    expect(await cast("Frost", 1)).toEqual({ cast: false, checks: 1, left: 1 });
    expect(told()).toEqual(["Fighter fails the check (Concentration, DC 16): Frost is lost."]);
  });

  test("a fire spell needs a second check, and a first failure spares that roll", async () => {
    const { cast } = await open();
    expect(await cast("Flame", 20, 20)).toEqual({ cast: true, checks: 2, left: 2 });
    expect(await cast("Flame", 20, 1)).toEqual({ cast: false, checks: 2, left: 1 });
    expect(await cast("Flame", 1)).toEqual({ cast: false, checks: 1, left: 0 });
  });

  test("a caster that breathes water checks only for fire", async () => {
    const { cast, give, driver } = await open();
    await give("fighter", driver.items.buff({ name: "Water Breathing", active: true }));
    expect(await cast("Frost")).toEqual({ cast: true, checks: 0, left: 2 });
    expect(await cast("Flame", 20)).toEqual({ cast: true, checks: 1, left: 2 });
  });

  test.each([
    ["srd35", [1], "Spellcraft, DC 22"],
    ["pf1", [20, 1], "Caster level, DC 22"],
  ])("in %s only a submerged caster checks", async (preset, dice, failed) => {
    const { cast, told, world } = await open({ preset });
    expect(await cast("Flame")).toEqual({ cast: true, checks: 0, left: 2 });
    await place(world.gm, "fighter", at(10, -10));
    expect(await cast("Flame", ...dice)).toEqual({ cast: false, checks: dice.length, left: 1 });
    expect(told().join()).toContain(failed);
  });

  test("with spells switched off there is no check", async () => {
    const { cast } = await open({ waterSpells: false });
    expect(await cast("Flame")).toEqual({ cast: true, checks: 0, left: 2 });
  });

  test("a hidden caster's check posts no roll, and its lost spell is whispered", async () => {
    const { cast, world } = await open();
    await place(world.gm, "fighter", { hidden: true });
    const count = world.gm.game.messages.size;
    expect(await cast("Frost", 1)).toEqual({ cast: false, checks: 1, left: 2 });
    const posted = world.gm.game.messages.contents.slice(count);
    expect(
      posted.map(({ whisper, rolls }: Loose) => [
        whisper.includes(idOf("player2")),
        whisper.length > 0,
        rolls.length,
      ]),
    ).toEqual([[false, true, 0]]);
  });
});
