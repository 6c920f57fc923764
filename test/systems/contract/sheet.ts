import { expect, it } from "vitest";
import { SIZES } from "../../../src/measures/index.js";
import type { Table } from "../table.js";

export function sheetContract(table: Table): void {
  it("reads a creature in metres and kilograms", async () => {
    const speeds = { land: 20, swim: 40, climb: 10 };
    const actor = await table.actor({
      hp: 30,
      // Enough for a light load, which leaves speeds whole.
      strength: 16,
      dexterity: 14,
      constitution: 16,
      speeds,
      weight: 180,
      gearWeight: 50,
    });
    expect(table.sheet(actor)).toEqual({
      hp: 30,
      maxHp: 30,
      temp: 0,
      nonlethal: 0,
      size: "medium",
      bodyWeight: 90,
      gearWeight: 25,
      constitution: 16,
      landSpeed: 6,
      burrowSpeed: 0,
      swimSpeed: 12,
      climbSpeed: 3,
      spiderClimb: false,
      hasFlight: false,
      onlyFlyingStatus: false,
      flightSpell: false,
      stunned: false,
      helpless: false,
      incorporeal: false,
      breathing: "air",
      holdBreath: null,
      softeners: [],
      featherFall: false,
      knowsFeatherFall: false,
      slowFall: 0,
      freedomOfMovement: false,
      waterWalk: false,
      evasion: "none",
      reach: 1.5,
      armorClass: { normal: 12, touch: 12 },
      flatFootedAC: 10,
    });
  });

  it("reads every size", async () => {
    for (const size of SIZES) expect(table.sheet(await table.actor({ size })).size).toBe(size);
  });

  it.each([
    [{}, { bodyWeight: null }],
    [{ speeds: { fly: 60 } }, { hasFlight: true }],
    [{ type: "npc", aquatic: true }, { breathing: "water" }],
    [{ constitution: null }, { constitution: null, breathing: "none" }],
    [{ size: "large" }, { reach: 3 }],
  ] as const)("reads %j as %j", async (spec, read) => {
    expect(table.sheet(await table.actor(spec))).toMatchObject(read);
  });

  it("spares the undead non-lethal damage", async () => {
    const health = table.health(await table.actor({ hp: 30, constitution: null }));
    expect(table.adapter.planDamage(health, { lethal: 2, nonlethal: 5 })).toMatchObject({
      hp: 28,
      nonlethal: 0,
    });
  });

  it("is helpless when down by points", async () => {
    const actor = await table.actor();
    await table.write(actor, { hp: -1 });
    expect(table.sheet(actor).helpless).toBe(true);
  });

  it.each([
    ["Feather Fall", "featherFall"],
    ["Feuille morte", "featherFall"],
    ["Fly", "hasFlight"],
    ["Marche dans les airs", "flightSpell"],
    ["Pattes d’araignée", "spiderClimb"],
    ["Liberté de mouvement", "freedomOfMovement"],
    ["Marche sur l’onde", "waterWalk"],
  ] as const)("counts %s while it is active, and not when merely known", async (name, field) => {
    const { buff, spell } = table.driver.items;
    const actor = await table.actor();
    await table.give(actor, spell({ name, level: 1 }));
    await table.give(actor, buff({ name, active: false }));
    expect(table.sheet(actor)[field]).toBe(false);
    expect(table.sheet(actor).knowsFeatherFall).toBe(field === "featherFall");
    await table.give(actor, buff({ name, active: true }));
    expect(table.sheet(actor)[field]).toBe(true);
  });

  it.each([
    ["Evasion", "evasion"],
    ["Improved Evasion", "improved"],
  ])("reads %s", async (name, evasion) => {
    const actor = await table.actor();
    await table.give(actor, table.driver.items.feat({ name }));
    expect(table.sheet(actor).evasion).toBe(evasion);
  });

  it("reads what gives air, flight, long breath or a soft fall, in English and French", async () => {
    const { buff, feat } = table.driver.items;
    const actor = await table.actor();
    const breath = feat({ name: "Special Quality: Hold Breath" });
    breath.system.description = {
      value: "It holds its breath for rounds equal to 8 x its Constitution score.",
    };
    // A vampire's feat is a power to use, and a feat is no armour.
    const feats = ["Branchies", "Chute féline", "Gaseous Form", "Hard Landing"].map((name) => feat({ name }));
    await actor.createEmbeddedDocuments("Item", [breath, ...feats]);
    await table.idle();
    expect(table.sheet(actor)).toMatchObject({
      holdBreath: 8,
      breathing: "water",
      hasFlight: false,
      softeners: ["catsFall"],
    });
    const names = [
      "Gaseous Form",
      "Bottle of Air",
      "Bottes du Chat",
      "Boots of Landing",
      "+1 Landing Chain Shirt",
    ];
    await actor.createEmbeddedDocuments(
      "Item",
      names.map((name) => buff({ name, active: true })),
    );
    await table.idle();
    const softeners = ["bootsOfTheCat", "catsFall", "bootsOfLanding", "landingArmor"];
    expect(table.sheet(actor)).toMatchObject({ breathing: "none", hasFlight: true, softeners });
  });

  it("reads modifiers and training", async () => {
    const actor = await table.actor({ constitution: 14, reflex: 3, skills: { swim: 4, tumble: 6 } });
    const tests = ["swim", "tumble", "reflex", "constitution"] as const;
    expect(tests.map((test) => table.adapter.modifier(actor, test))).toEqual([4, 6, 3, 2]);
    expect([table.adapter.isTrained(actor, "tumble"), table.adapter.isTrained(actor, "climb")]).toEqual([
      true,
      false,
    ]);
  });

  it.each([
    [16, 10],
    [6, 8],
  ])("takes the bonus of Dexterity %i off the sheet's AC while unbalanced", async (dexterity, unbalanced) => {
    const actor = await table.actor({ dexterity });
    const usual = table.sheet(actor).armorClass;
    await table.set(actor, { fdUnbalanced: true });
    expect(table.system.summary(actor).armorClass).toBe(unbalanced);
    expect(table.sheet(actor).armorClass).toEqual({ normal: unbalanced, touch: unbalanced });
    await table.set(actor, { fdUnbalanced: false, fdFalling: true });
    expect(table.sheet(actor).armorClass).toEqual(usual);
  });

  it("takes a climber's Dexterity once, however it is set, and not under spider climb", async () => {
    const { actor } = await table.token(await table.actor({ dexterity: 16, skills: { climb: 5, jump: 7 } }));
    expect((["climb", "jump"] as const).map((test) => table.adapter.modifier(actor, test))).toEqual([5, 7]);
    const read = (): unknown[] => [table.sheet(actor).armorClass?.normal, actor.statuses.has("fdClimbing")];
    const defence = (): unknown => actor.system.attributes.cmd?.total;
    await table.set(actor, { fdUnbalanced: true });
    const once = defence();
    await table.set(actor, { fdClimbing: true });
    expect([...read(), defence()]).toEqual([10, true, once]);
    await table.set(actor, { fdUnbalanced: false });
    expect([...read(), defence()]).toEqual([10, true, once]);

    const spell = await table.give(actor, table.driver.items.buff({ name: "Spider Climb", active: true }));
    expect(read()).toEqual([13, true]);
    await actor.deleteEmbeddedDocuments("Item", [spell.id]);
    await table.idle();
    expect(read()).toEqual([10, true]);
    await table.set(actor, { fdClimbing: false });
    expect(read()).toEqual([13, false]);
    await actor.toggleStatusEffect("fdClimbing");
    await table.idle();
    expect(read()).toEqual([10, true]);
  });

  it("leaves its Dexterity to a climber with a climb speed, until it is stunned", async () => {
    const actor = await table.actor({ dexterity: 16, speeds: { climb: 20 } });
    await table.set(actor, { fdClimbing: true });
    expect([table.sheet(actor).armorClass?.normal, actor.statuses.has("fdClimbing")]).toEqual([13, true]);
    await table.set(actor, { stunned: true });
    expect(table.sheet(actor).stunned).toBe(true);
  });
}
