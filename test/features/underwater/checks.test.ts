import { describe, expect, test } from "vitest";
import type { Client } from "../../host/types.js";
import {
  actions,
  api,
  button,
  cards,
  click,
  drag,
  lastCard,
  messageOf,
  press,
  startCombat,
  textOf,
  token,
} from "../../play/index.js";
import { at, openLake, SYSTEMS } from "./lake.js";

async function typeTotal(
  { world }: Awaited<ReturnType<typeof openLake>>,
  text: string,
  gm: Client = world.gm,
) {
  const field = button(gm, "total") as HTMLInputElement;
  field.value = text;
  field.dispatchEvent(new gm.Event("change", { bubbles: true }));
  await world.idle();
}

describe.each(SYSTEMS)("Swim checks on %s", (system) => {
  test("outside combat: one on entering, none for a move within, and a button for more", async () => {
    const lake = await openLake({ system });
    const { player } = lake.world;
    await lake.move("fighter", at(10));
    expect(actions(lastCard(player))).toEqual(["check:swim"]);
    await lake.roll(5);
    expect(textOf(lastCard(player))).toContain(
      "Moves 7.5 ft, or 15 ft in a full round. Slashing, bludgeoning: −2, half damage. Piercing: normal. Grapple: −2.",
    );
    await lake.move("fighter", at(12));
    expect(cards(player)).toHaveLength(1);
    lake.world.dice.force(20, 4);
    await click(lake.world.gm, "nextRound");
    expect([cards(player).length, lake.state("fighter")]).toEqual([2, "floundering"]);
  });

  test.each([
    ["house", 0],
    ["srd35", 1],
    ["pf1", 1],
  ])("entering during combat, in %s, posts %i card", async (preset, count) => {
    const lake = await openLake({ system, settings: { preset } });
    const combat = await startCombat(lake.world.gm, "fighter", "goblin");
    await lake.move("fighter", at(10));
    lake.world.dice.always(20, 15);
    await combat.nextTurn();
    await lake.world.connect("gm2");
    await lake.world.idle();
    expect([cards(lake.world.gm).length, lake.state("fighter")]).toEqual([
      count,
      count ? "swimming" : "unchecked",
    ]);
    await combat.nextTurn();
    await lake.world.idle();
    expect(cards(lake.world.gm)).toHaveLength(count + 1);
  });

  test("a sinking creature goes down each round, to firm footing if it carries enough", async () => {
    const lake = await openLake({ system }, { depth: 12 });
    await lake.add({ name: "knight", gearWeight: 16 }, at(11));
    await lake.add({ name: "monk", gearWeight: 15 }, at(12));
    lake.world.dice.always(20, 1);
    const combat = await startCombat(lake.world.gm, "knight", "monk");
    const depths = [];
    for (let round = 1; round <= 4; round++) {
      depths.push([lake.elevation("knight"), lake.elevation("monk")]);
      await combat.nextRound();
      await lake.world.idle();
    }
    expect(depths).toEqual([-5, -10, -12, -12].map((depth) => [depth, depth]));
    expect([lake.state("knight"), lake.unbalanced("knight")]).toEqual(["footing", 0]);
    expect([lake.state("monk"), lake.unbalanced("monk")]).toEqual(["sinking", 1]);
    expect(cards(lake.world.gm, "fall")).toEqual([]);
  });

  test("a sinking character who does not roll goes on sinking", async () => {
    const lake = await openLake({ system, units: "m" }, { dc: 11 });
    await lake.swim("sinking");
    const combat = await startCombat(lake.world.gm, "fighter");
    lake.world.dice.force(20, 1);
    expect(lake.elevation("fighter")).toBe(-1.5);
    await combat.nextRound();
    await lake.world.idle();
    expect([lake.elevation("fighter"), lake.state("fighter")]).toEqual([-3, "sinking"]);
  });

  test("the GM reopens a check or types a total, and the depth and the condition follow", async () => {
    const lake = await openLake({ system }, { dc: 11 });
    const now = () => [lake.state("fighter"), lake.elevation("fighter"), lake.unbalanced("fighter")];
    await lake.swim("sinking");
    expect(now()).toEqual(["sinking", -5, 1]);
    expect(textOf(lastCard(lake.world.player))).toContain("piercing, grapple, melee touch: no attack.");
    expect(actions(lastCard(lake.world.player))).toEqual([]);
    await click(lake.world.gm, "reopen");
    expect(now()).toEqual(["unchecked", 0, 0]);
    await typeTotal(lake, "7");
    expect(now()).toEqual(["floundering", 0, 1]);
    await typeTotal(lake, "seven");
    expect(lake.told().join()).toContain("“seven” is not a total");
    await typeTotal(lake, "11");
    expect(now()).toEqual(["swimming", 0, 0]);
  });
});

describe("Swim checks", () => {
  test("a card that a newer one has replaced rolls nothing", async () => {
    const lake = await openLake();
    const { player, dice } = lake.world;
    await lake.move("fighter", at(10));
    await api(player).swimCheck(token(player, "fighter"));
    await lake.world.idle();
    expect(cards(player).map(actions)).toEqual([[], ["check:swim"]]);
    dice.rolled.length = 0;
    const row = cards(player)[0].querySelector("[data-row]")!;
    row.insertAdjacentHTML("beforeend", '<button data-fd-action="check" data-check="swim"></button>');
    await click(player, "check", { card: cards(player)[0] });
    expect([dice.rolled, lake.told()]).toEqual([[], [expect.stringContaining("no longer counts")]]);
  });

  test("a double click rolls once", async () => {
    const lake = await openLake();
    const { player, dice } = lake.world;
    await lake.move("fighter", at(10));
    for (const element of [button(player, "check"), button(player, "check")]) press(player, element);
    await lake.world.idle();
    expect(dice.rolled).toHaveLength(1);
  });

  test("taking 10 is refused, and the check stays open", async () => {
    const lake = await openLake();
    const { player } = lake.world;
    await lake.move("fighter", at(10));
    const { actor } = token(player, "fighter");
    const rollSkill = actor.rollSkill.bind(actor);
    actor.rollSkill = (id: string, options: object) => rollSkill(id, { ...options, staticRoll: 10 });
    await click(player, "check");
    expect([lake.state("fighter"), lake.told()]).toEqual([
      "unchecked",
      [expect.stringContaining("takes 10")],
    ]);
  });

  test("going back a round and forward again asks nothing twice", async () => {
    const lake = await openLake();
    await lake.add({ name: "sailor" }, at(11));
    const combat = await startCombat(lake.world.gm, "sailor");
    for (const step of ["nextRound", "previousRound", "nextRound"]) await combat[step]();
    await lake.world.idle();
    expect(cards(lake.world.gm)).toHaveLength(2);
  });

  test("creatures that enter together share a card, and players roll by themselves if the GM wants", async () => {
    const lake = await openLake({ settings: { waterAutoRoll: true } });
    const { gm, dice } = lake.world;
    await lake.add({ name: "sailor" }, at(9, 0, 31));
    dice.always(20, 5);
    drag(token(gm, "fighter"), at(10));
    drag(token(gm, "sailor"), at(10, 0, 31));
    await lake.world.idle();
    expect(gm.game.messages.size).toBe(1);
    expect([lake.state("fighter"), lake.state("sailor")]).toEqual(["swimming", "sinking"]);
  });

  test("a helpless creature sinks with no check, and a dead one is not asked", async () => {
    const lake = await openLake();
    const { gm, dice } = lake.world;
    for (const [name, status] of [
      ["sleeper", "sleep"],
      ["corpse", "dead"],
    ]) {
      await lake.add({ name }, at(11));
      await token(gm, name).actor.toggleStatusEffect(status, { active: true });
    }
    await startCombat(gm, "sleeper", "corpse");
    expect([lake.elevation("sleeper"), lake.elevation("corpse"), dice.rolled]).toEqual([-5, 0, []]);
    expect(lastCard(gm).querySelectorAll(".fd-swimmer")).toHaveLength(1);
  });

  test("a hidden swimmer leaks nothing, and no NPC's total is stored", async () => {
    const lake = await openLake();
    const { gm, player, dice } = lake.world;
    await lake.add({ name: "assassin", skills: { swim: 70 } }, { ...at(11), hidden: true });
    await lake.add({ name: "sailor", skills: { swim: 70 } }, { ...at(12), displayName: 0 });
    dice.always(20, 7);
    await startCombat(gm, "assassin", "sailor");
    expect([cards(gm).length, cards(player).length]).toEqual([2, 1]);
    expect(player.document.body.innerHTML + JSON.stringify(messageOf(player).toObject())).not.toMatch(
      /assassin/i,
    );
    expect(textOf(lastCard(player))).toContain("A creature");
    for (const { rolls, flags } of gm.game.messages) {
      expect([rolls.length, flags["falls-and-depths"].card.facts.rows[0].checks.swim.total]).toEqual([
        0,
        null,
      ]);
    }
  });

  test("a blind check shows its total and its outcome to the GM alone", async () => {
    const lake = await openLake();
    const { gm, player } = lake.world;
    await player.game.settings.set("core", "rollMode", "blindroll");
    await lake.swim("swimming");
    expect(textOf(lastCard(gm))).toContain("Passed (20)");
    expect(textOf(lastCard(player))).toMatch(/Rolled in secret$/);
  });

  test("api.swimCheck resolves to the card, and refuses a dry token, another's, and a reroll in combat", async () => {
    const lake = await openLake();
    const { gm, player } = lake.world;
    const check = async (id: string) => {
      const message = await api(player).swimCheck([token(player, id)]);
      await lake.world.idle();
      return message?.id ?? lake.told().join();
    };
    expect(await check("fighter")).toContain("Fighter is not in deep water");
    expect(await check("shark")).toContain("You do not control");
    await lake.swim("floundering");
    expect(await check("fighter")).toBe(messageOf(gm).id);
    await startCombat(gm, "fighter");
    expect(await check("fighter")).toContain("when the next round begins");
  });

  test("a move beyond the allowance warns the mover once a round, and is not blocked", async () => {
    const lake = await openLake();
    await lake.swim("swimming");
    const combat = await startCombat(lake.world.gm, "fighter");
    await lake.move("fighter", at(13), 15);
    expect(lake.told()).toEqual([]);
    await lake.move("fighter", at(14));
    await lake.move("fighter", at(15));
    expect(lake.told()).toEqual(["Fighter moves 20 ft in the water, where a full round allows 15 ft."]);
    await combat.nextRound();
    await lake.world.idle();
    await lake.roll(2);
    await lake.move("fighter", at(16));
    expect(lake.told()).toEqual(["Fighter failed the Swim check and can make no headway."]);
    expect(token(lake.world.gm, "fighter").x).toBe(1600);
  });

  test("the part of a move that is on land is not counted", async () => {
    const lake = await openLake();
    await lake.swim("swimming");
    await lake.move("fighter", at(5));
    expect(lake.told()).toEqual([]);
  });

  test("a creature that was in the water before the module was is asked in the first round", async () => {
    const lake = await openLake();
    const { gm } = lake.world;
    await lake.add({ name: "sailor" }, at(11));
    await token(gm, "sailor").unsetFlag("falls-and-depths", "water");
    await startCombat(gm, "sailor");
    expect(cards(gm)).toHaveLength(1);
  });

  test("with checks switched off nothing is asked, and the condition set by hand stands for a failure", async () => {
    const lake = await openLake({ settings: { waterChecks: false } });
    await lake.move("fighter", at(10));
    await startCombat(lake.world.gm, "fighter");
    expect(cards(lake.world.gm)).toEqual([]);
    await token(lake.world.gm, "fighter").actor.toggleStatusEffect("fdUnbalanced", { active: true });
    await lake.world.idle();
    expect(lake.state("fighter")).toBe("floundering");
    await lake.move("fighter", at(9));
    expect(lake.unbalanced("fighter")).toBe(0);
  });

  test.each([13, 14] as const)("on another system, v%i, the card shows every modifier", async (foundry) => {
    const lake = await openLake({ system: "generic", foundry });
    await lake.move("fighter", at(10));
    await lake.roll(7);
    const text = textOf(lastCard(lake.world.player));
    expect(text).toContain(
      "Slashing, bludgeoning, piercing, ranged: −2, half damage. Grapple, touch spells: −2.",
    );
    expect(text).toContain("+2 to be hit");
    expect(lake.state("shark")).toBe("swimmer");
    expect(text).toContain("Concentration DC 15 + level");
    expect(lake.unbalanced("fighter")).toBe(1);
  });
});
