import { describe, expect, test } from "vitest";
import { MODULE_ID, undoMove, type Client, type Loose } from "../../host/index.js";
import {
  actions,
  api,
  cards,
  click,
  clickHud,
  hp,
  lastCard,
  place,
  scene,
  setSetting,
  startCombat,
  textOf,
  token,
} from "../../play/index.js";
import { at, openLake, POND, SHORE, type Lake } from "./lake.js";

const badge = (client: Client, id: string): string =>
  token(client, id)
    .object.children.map(({ text }: Loose) => text)
    .join();
const statuses = ({ world }: Lake, id: string): string[] => [...token(world.gm, id).actor.statuses];
const waterOf = ({ world }: Lake): Loose => scene(world.gm).regions.get(POND).behaviors.contents[0];

async function after<Result>({ world }: Lake, work: Promise<Result>): Promise<Result> {
  const result = await work;
  await world.idle();
  return result;
}

const pass = (lake: Lake, count?: unknown): Promise<Loose> =>
  after(lake, api(lake.world.gm).passRounds(count));

describe.each([
  { system: "pf1", foundry: 13, profile: "usual" },
  { system: "D35E", foundry: 14, profile: "contrary" },
] as const)("water over time, on $system", (options) => {
  test("a player never clicks: Swim is rolled at the turn's end, a move or an attack, and Constitution as the round ends", async () => {
    const lake = await openLake(options);
    const { gm, dice } = lake.world;
    const weapons = [{ name: "Spear", kind: "melee", damage: "1d8", types: ["piercing"] }] as const;
    await lake.add({ name: "diver", constitution: 2, weapons }, at(12, -10), "player");
    const combat = await startCombat(gm, "diver", "goblin");
    dice.force(20, 7);
    await after(lake, combat.nextTurn());
    expect([lake.state("diver"), textOf(lastCard(gm))]).toEqual([
      "floundering",
      expect.stringContaining("Failed (7)"),
    ]);

    await after(lake, combat.nextRound());
    await lake.move("diver", at(13, -10), 15);
    expect([lake.state("diver"), lake.unbalanced("diver")]).toEqual(["swimming", 0]);

    await after(lake, combat.nextRound());
    dice.always(20, 1);
    expect(await lake.use("diver", "Spear")).toBeUndefined();
    expect([lake.elevation("diver"), textOf(lastCard(gm))]).toEqual([
      -15,
      expect.stringContaining("cannot attack"),
    ]);

    dice.force(20, 2);
    await after(lake, combat.nextRound());
    expect([badge(gm, "diver"), textOf(cards(gm, "swim").at(-2)!)]).toEqual([
      "Drowning",
      expect.stringMatching(/Constitution DC 10 Failed/),
    ]);
  });

  test("surfacing closes the Constitution check, and drowning is undone stage by stage or from the start", async () => {
    const lake = await openLake(options);
    const { gm, player, dice } = lake.world;
    await lake.add({ name: "diver", constitution: 1, speeds: { swim: 30 } }, at(12, -10), "player");
    const combat = await startCombat(gm, "diver");
    const next = () => after(lake, combat.nextRound());
    await next();
    expect(actions(lastCard(player))).toEqual(["check:constitution"]);
    await lake.move("diver", at(12, 0));
    expect([actions(lastCard(player)), badge(gm, "diver")]).toEqual([[], ""]);
    await next();
    expect(dice.rolled).toEqual([]);

    await lake.move("diver", at(12, -10));
    await next();
    await next();
    await lake.roll(1, "constitution");
    const drown = async () => {
      for (const stage of [1, 2, 3]) {
        if (stage > 1) await next();
        await click(gm, "apply");
      }
      expect(statuses(lake, "diver")).toContain("dead");
    };
    const undo = (age: number) => click(gm, "undo", { card: cards(gm).at(-age) });
    await drown();
    await undo(1);
    expect([hp(gm, "diver"), badge(gm, "diver")]).toEqual([-1, "Drowning"]);
    expect(statuses(lake, "diver").filter((id) => /dying|dead/.test(id))).toEqual(["dying"]);
    await undo(2);
    await undo(3);
    expect([hp(gm, "diver"), statuses(lake, "diver")]).toEqual([30, []]);

    await drown();
    await undo(3);
    expect([hp(gm, "diver"), statuses(lake, "diver"), badge(gm, "diver")]).toEqual([30, [], "Drowning"]);
    expect(cards(gm).flatMap(actions)).not.toContain("undo");
    expect(textOf(lastCard(gm))).toContain("Apply: 0 hit points");
  });

  test("Ctrl+Z, the underwater button and a step ashore within the round give back neither balance nor breath", async () => {
    const lake = await openLake(options);
    const { gm, player, dice } = lake.world;
    const now = () => [lake.state("fighter"), lake.unbalanced("fighter"), badge(gm, "fighter")];
    dice.always(20, 2);
    await lake.swim("floundering", at(10, -10));
    const earlier = structuredClone(token(gm, "fighter").flags);
    await pass(lake, 3);
    const before = now();
    expect(before).toEqual(["floundering", 1, "Air 11"]);
    await after(lake, token(gm, "fighter").update({ flags: earlier }, { isUndo: true }));
    expect(now()).toEqual(before);
    await lake.move("fighter", SHORE);
    expect(now()).toEqual([null, 0, ""]);
    await lake.world.reload(gm);
    await after(lake, undoMove(token(player, "fighter")));
    expect([lake.state("fighter"), lake.unbalanced("fighter"), badge(player, "fighter")]).toEqual(before);

    const combat = await startCombat(lake.world.gm, "fighter");
    await lake.move("fighter", SHORE);
    await lake.move("fighter", at(10, -10));
    expect([lake.state("fighter"), badge(player, "fighter")]).toEqual(["floundering", "Air 10"]);
    await after(lake, combat.delete());

    for (const elevation of [0, -10]) await place(lake.world.gm, "fighter", at(3, elevation));
    await clickHud(player, "fighter", "underwater");
    await pass(lake, 2);
    const rolls = dice.rolled.length;
    await clickHud(player, "fighter", "underwater");
    expect(lake.state("fighter")).toBeNull();
    await clickHud(player, "fighter", "underwater");
    expect([lake.state("fighter"), badge(player, "fighter"), dice.rolled.length]).toEqual([
      "floundering",
      "Air 12",
      rolls,
    ]);
  });

  test("an unused leave excuses no later attack, and the chat tells of a lost spell and of fire from the shore", async () => {
    const lake = await openLake(options);
    const { gm, dice } = lake.world;
    await lake.add({ name: "fish", speeds: { swim: 30 }, aquatic: true }, at(13, -10));
    await lake.arm("fighter", { name: "Javelin", kind: "thrown", damage: "1d6", types: ["piercing"] });
    await lake.teach("fighter", { name: "Flame", level: 2, fire: true, damage: "1d6" });
    const combat = await startCombat(gm, "fighter");
    await lake.use("fighter", "Javelin", { at: ["fish"] });
    await lake.world.reload(lake.world.player);
    await click(gm, "allow");
    await after(lake, combat.nextRound());
    expect(await lake.use("fighter", "Javelin", { at: ["fish"] })).toBeUndefined();
    await after(lake, combat.delete());

    await setSetting(gm, "preset", "srd35");
    await lake.use("fighter", "Flame", { at: ["fish"] });
    expect(textOf(lastCard(gm))).toContain("The surface blocks a fire spell");
    await lake.swim("swimming", at(10, -10));
    dice.force(20, 1);
    await lake.use("fighter", "Flame");
    for (const client of [gm, lake.world.player])
      expect(textOf(lastCard(client))).toContain("fails the check (Spellcraft, DC 22): Flame is lost.");
  });

  test("four who enter one by one share a card and a clock, and a minute costs one click and one message", async () => {
    const lake = await openLake(options);
    const { gm, player, dice } = lake.world;
    const party = ["ann", "bob", "cat", "dan"];
    dice.always(20, 15);
    for (const [index, name] of party.entries()) {
      await lake.add({ name, constitution: 12 + index }, at(9, 0, 31 + index), "player");
      await lake.move(name, at(10, -10, 31 + index));
    }
    const rows = () => lastCard(player).querySelectorAll(".fd-swimmer").length;
    expect([gm.game.messages.size, rows()]).toEqual([1, 4]);
    await click(gm, "nextMinute");
    expect([gm.game.messages.size, rows(), dice.rolled.length]).toEqual([2, 4, 44]);
    expect(party.map((name) => badge(player, name))).toEqual(["Air 2", "Air 3", "Air 4", "Air 5"]);

    expect((await pass(lake, 10)).content).toContain("2 rounds later");
    await place(gm, "ann", { elevation: 0 });
    dice.force(20, 1);
    expect((await pass(lake, 10)).content).toContain("1 round later");
    expect(lake.elevation("ann")).toBe(-5);

    lake.told();
    for (const count of [0, 1.5, "many", 601]) expect(await pass(lake, count)).toBeNull();
    expect(await after(lake, api(player).passRounds(1))).toBeNull();
    expect([gm.game.messages.size, lake.told().at(2)]).toEqual([
      4,
      expect.stringContaining("“many” is not a number of rounds"),
    ]);
  });

  test("an unconscious character who is held up neither sinks nor drowns, until its holder cannot hold", async () => {
    const lake = await openLake({ ...options, settings: { preset: "pf1" } });
    const { gm, player, dice } = lake.world;
    await lake.add({ name: "victim" }, at(11));
    await token(gm, "victim").actor.toggleStatusEffect("unconscious", { active: true });
    const hold = () => after(lake, api(player).holdUp(token(player, "victim")));
    expect([await hold(), lake.told()]).toEqual([null, [expect.stringContaining("a creature beside it")]]);
    await lake.swim("swimming");
    await clickHud(player, "fighter", "holdUp");
    dice.always(20, 15);
    expect((await pass(lake, 20)).content).toContain("20 rounds later");
    expect([lake.state("victim"), lake.elevation("victim"), hp(gm, "victim"), badge(gm, "victim")]).toEqual([
      "swimming",
      0,
      30,
      "Held up",
    ]);

    await lake.move("fighter", SHORE);
    // Under this preset, the unconscious check at once.
    expect([lake.state("victim"), lake.elevation("victim"), textOf(lastCard(gm))]).toEqual([
      "sinking",
      -5,
      expect.stringContaining("Constitution DC 10"),
    ]);
  });

  test("a room floods by its Surface alone, and its floor stays", async () => {
    const lake = await openLake(options, { depth: null });
    const { gm } = lake.world;
    const floor = { type: `${MODULE_ID}.ground`, system: { elevation: 0 } };
    await after(lake, scene(gm).regions.get(POND).createEmbeddedDocuments("RegionBehavior", [floor]));
    await lake.add({ name: "knight", gearWeight: 40 }, at(12));
    await lake.add({ name: "monk" }, at(13));
    lake.world.dice.always(20, 1);
    const seen = [];
    for (const surface of [0, 5, 10, 30]) {
      await after(lake, waterOf(lake).update({ "system.surface": surface }));
      seen.push([
        lake.state("knight"),
        lake.elevation("knight"),
        lake.elevation("monk"),
        badge(gm, "knight"),
      ]);
    }
    expect(seen).toEqual(
      [null, null, "footing", "footing"].map((state) => [state, 0, 0, state ? "Air 10" : ""]),
    );
    expect(cards(gm, "fall")).toEqual([]);
  });

  test("a current carries swimmers to a wall or the bank; the laden may sink out of it; water walk rises and stays dry", async () => {
    const lake = await openLake(options, { current: 15, direction: 90, depth: 10 });
    const { gm, player, dice } = lake.world;
    dice.always(20, 15);
    await scene(gm).createEmbeddedDocuments("Wall", [{ c: [1500, 3100, 1500, 3200] }]);
    await lake.add({ name: "free" }, at(12, 0, 28));
    await lake.add({ name: "walled" }, at(12, 0, 31));
    await lake.add({ name: "roped" }, at(12, 0, 32));
    await lake.add({ name: "knight", gearWeight: 40 }, at(9, 0, 33), "player");
    await lake.add({ name: "saint" }, at(17, -10, 34));
    await lake.give("saint", lake.driver.items.buff({ name: "Water Walk", active: true }));
    await after(lake, api(gm).holdUp(token(gm, "roped"), true));
    await lake.move("knight", at(10, 0, 33));
    await click(player, "letSink");
    expect([lake.state("knight"), lake.elevation("knight"), lake.unbalanced("knight")]).toEqual([
      "footing",
      -10,
      0,
    ]);

    const columns = () => ["free", "walled", "roped", "knight"].map((id) => token(gm, id)._source.x / 100);
    await pass(lake);
    expect([columns(), lake.state("saint"), lake.elevation("saint")]).toEqual([[15, 14, 12, 10], null, 0]);
    await pass(lake, 3);
    expect([columns(), lake.told(), cards(gm, "fall")]).toEqual([[19, 14, 12, 10], [], []]);
    await after(lake, lake.itemOf("saint", "Water Walk").delete());
    expect(lake.state("saint")).toBe("swimming");
  });

  test("a slow write sinks a swimmer once, a copy keeps nothing of ours, and the unseen stay off players' cards", async () => {
    const lake = await openLake(options, { dc: 11 });
    const { world } = lake;
    const { gm, player, dice } = world;
    dice.always(20, 1);
    await lake.move("fighter", at(10));
    world.lag(3100);
    await click(player, "check");
    world.lag(0);
    await world.reload(player);
    await world.connect("gm2");
    await world.idle();
    expect([lake.state("fighter"), lake.elevation("fighter")]).toEqual(["sinking", -5]);

    await place(gm, "goblin", at(12));
    const copy = await gm.Scene.create({ ...scene(gm).toObject(), active: false });
    const twin = await after<Loose>(lake, gm.Actor.create(token(gm, "fighter").actor.toObject()));
    expect(copy.tokens.filter(({ flags }: Loose) => flags[MODULE_ID]?.water)).toEqual([]);
    expect([twin, copy.tokens.get(token(gm, "goblin").id).actor].map((actor) => [...actor.statuses])).toEqual(
      [[], []],
    );
    expect([lake.unbalanced("fighter"), lake.unbalanced("goblin")]).toEqual([1, 1]);

    await lake.add({ name: "wraith" }, { ...at(9, 0, 32), disposition: -2 });
    await lake.move("wraith", at(10, 0, 32));
    await pass(lake);
    expect(textOf(lastCard(gm))).toContain("wraith");
    expect(world.player.ui.chat.element.innerHTML).not.toContain("wraith");
  });
});
