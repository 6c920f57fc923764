import { expect, test } from "vitest";
import {
  actions,
  answer,
  api,
  cards,
  click,
  hp,
  lastCard,
  MODULE_ID,
  place,
  play,
  select,
  startCombat,
  token,
  type World,
} from "../../play/index.js";
import { called, go, hit, isClimbing, said, total, where } from "../climbing/helpers.js";
import { dice, draw, notices, set, square, TWO_HOSTS } from "../falling/helpers.js";

/** A gap 3 m wide and 9 m deep on columns 10 and 11, with the fighter (Jump +5, Reflex +3) 6 m from its edge. */
async function beforeTheGap(options: Parameters<typeof play>[0] = {}): Promise<World> {
  const world = await play({ units: "m", ...options });
  await draw(world, "ground", [10, 11], { elevation: -9 });
  await place(world.gm, "fighter", square(5));
  world.dice.always(6, 2);
  return world;
}

test.each(TWO_HOSTS)(
  "on $system, a 6 and a passed save hang from the far edge of a 3 m gap",
  async (host) => {
    const world = await beforeTheGap({ ...host, gms: 2 });
    const { gm, player } = world;
    await go(world, player, "fighter", [9], [13, "jump"]);
    expect([where(gm), said(player)]).toEqual([[9, 0], expect.stringMatching(/3 m, with a run-up.*DC 10/)]);
    world.dice.force(20, 1, 12);
    await click(player, "check", { check: "leap" });
    await click(player, "check", { check: "grab" });
    expect([where(gm), isClimbing(gm), hp(gm, "fighter")]).toEqual([[11, -1.5], true, 60]);

    await set(world, gm, "runUp", "1,5");
    expect([where(gm), isClimbing(gm), hp(gm, "fighter"), dice(gm, "lethal")]).toEqual([
      [10, -9],
      false,
      54,
      [2, 2, 2],
    ]);
    await set(world, gm, "distance", "3 ft");
    expect([where(gm), hp(gm, "fighter")]).toEqual([[13, 0], 60]);
    await set(world, gm, "distance", "1 square");
    await total(world, "grab", 14);
    await total(world, "cushion", 15);
    expect([where(gm), hp(gm, "fighter")]).toEqual([[11, -9], 56]);
    await click(gm, "undo");
    expect([where(gm), hp(gm, "fighter")]).toEqual([[9, 0], 60]);

    await click(gm, "apply");
    await total(world, "grab", 15);
    await click(player, "pullUp");
    expect(said(player)).toContain("climbs up 1.5 m, at DC 15");
    await click(player, "take10");
    expect([where(gm), isClimbing(gm), hp(gm, "fighter")]).toEqual([[12, 0], false, 60]);
  },
);

test("the gap and the run-up are read from the map and from the move", async () => {
  const world = await beforeTheGap({ units: "ft" });
  const { gm, player } = world;
  await draw(world, "ground", [14, 14], { elevation: -30 });
  await world.createActor(
    { name: "Ogre", size: "large", type: "character" },
    { owner: "player", token: square(3) },
  );
  const leaps: [string, number, unknown[][], RegExp][] = [
    ["fighter", 5, [[12, "jump"]], /10 ft, with a run-up.*DC 10/],
    ["fighter", 6, [[12, "jump"]], /10 ft, with no run-up.*DC 20/],
    ["fighter", 13, [[9, "jump"]], /10 ft, with no run-up/],
    ["fighter", 12, [[7], [9], [12, "jump"]], /10 ft, with no run-up/],
    ["fighter", 5, [[13], [15, "jump"]], /5 ft, with no run-up/],
    ["Ogre", 4, [[12, "jump"]], /10 ft, with a run-up/],
    ["fighter", 5, [[16, "jump"]], /10 ft, with a run-up/],
  ];
  for (const [index, [id, from, legs, text]] of leaps.entries()) {
    await place(gm, "Ogre", square(30));
    await place(gm, id, { ...square(from), elevation: 0 });
    await go(world, player, id, ...legs);
    expect([index, cards(gm).length, said(player)]).toEqual([index, index + 1, expect.stringMatching(text)]);
  }
  // It stops before a second gap.
  await click(player, "take10");
  expect(where(gm)).toEqual([13, 0]);

  await place(gm, "fighter", square(5));
  await startCombat(gm, "fighter", "goblin");
  await go(world, player, "fighter", [9]);
  await go(world, player, "fighter", [12, "jump"]);
  expect([said(player), actions(lastCard(player))]).toEqual([
    expect.stringContaining("with a run-up"),
    ["check:leap"],
  ]);
});

test("a plain drag, a jump on the flat, a flyer and a table that has switched leaps off are not checked", async () => {
  const world = await beforeTheGap();
  const { gm, player } = world;
  await go(world, player, "fighter", [12]);
  await go(world, player, "fighter", [18, "jump"]);
  await place(gm, "eagle", square(9));
  await go(world, gm, "eagle", [12, "jump"]);
  await called(world, gm.game.settings.set(MODULE_ID, "leaping", false));
  await go(world, player, "fighter", [9, "jump"]);
  expect(await called(world, api(player).leap(token(player, "fighter")))).toBeNull();
  expect([where(gm), cards(gm), notices(world)]).toEqual([
    [9, 0],
    [],
    [expect.stringContaining("switched off")],
  ]);
});

test("a miss falls into water, a leap onto a low roof is a jump down, and a hidden leaper stays hidden", async () => {
  const world = await play({ units: "m", system: "D35E" });
  const { gm, player } = world;
  world.dice.always(6, 2);
  await draw(world, "ground", [4, 9], { elevation: 12 });
  await draw(world, "water", [10, 11], { depth: 6 });
  await draw(world, "ground", [12, 14], { elevation: 6 });
  await place(gm, "fighter", { ...square(5), elevation: 12 });
  await go(world, player, "fighter", [12, "jump"]);
  const leap = (): Element => lastCard(gm, "leap");
  await set(world, gm, "total", "10", { check: "leap", card: leap() });
  expect([where(gm), said(gm)]).toEqual([[12, 6], expect.stringContaining("jumps down 6 m")]);
  await set(world, gm, "total", "5", { check: "leap", card: leap() });
  expect(leap().textContent).toContain("falls 12 m into water 6 m deep");
  expect([where(gm), api(gm).waterState(token(gm, "fighter"))]).toEqual([[10, 0], "unchecked"]);

  await place(gm, "goblin", { ...square(9, 32), elevation: 12, hidden: true });
  world.dice.force(20, 16, 20);
  await go(world, gm, "goblin", [12, "jump"]);
  expect([where(gm, "goblin"), isClimbing(gm, "goblin"), cards(player, "leap").length]).toEqual([
    [11, 4.5],
    true,
    1,
  ]);
  world.dice.force(20, 20);
  await hit(world, "goblin", 1);
  expect([said(gm), cards(player, "climb")]).toEqual([expect.stringContaining("Holds on."), []]);
});

test("the macro finds the nearest gap, and asks about one that is only painted", async () => {
  const world = await beforeTheGap();
  const { gm, player } = world;
  const fighter = token(player, "fighter");
  await place(gm, "fighter", square(8));
  select(player, "fighter");
  await called(world, api(player).leap());
  await click(player, "take10");
  expect([where(gm), said(player)]).toEqual([[12, 0], expect.stringContaining("3 m, with a run-up")]);

  await place(gm, "fighter", square(30, 2));
  void api(player).leap();
  await world.idle();
  await answer(player, { distance: "4,5", height: "6 m" });
  await total(world, "leap", 11);
  await total(world, "grab", 15);
  expect([where(gm), isClimbing(gm)]).toEqual([[30, -1.5], true]);
  await click(player, "pullUp");
  await total(world, "climb", 10);
  expect([where(gm), hp(gm, "fighter")]).toEqual([[30, -6], 58]);
  await total(world, "climb", 15);
  expect([where(gm), hp(gm, "fighter"), isClimbing(gm)]).toEqual([[30, 0], 60, false]);

  await called(world, api(player).leap(fighter, { distance: 3, runUp: false }));
  await total(world, "leap", 15);
  expect(said(gm)).toContain("does not show how deep");
  await set(world, gm, "height", "9");
  expect([where(gm), hp(gm, "fighter")]).toEqual([[30, 0], 54]);

  for (const options of [{ distance: 0 }, { distance: "far" }, { distance: 3, runUp: -1 }, "3 m"])
    expect(await called(world, api(player).leap(fighter, options))).toBeNull();
  expect([cards(gm).length, new Set(notices(world)).size]).toEqual([4, 4]);
});

test("a second drag keeps the run-up, and no one walks away from the save for the edge", async () => {
  const world = await beforeTheGap();
  const { gm, player } = world;
  for (let drag = 0; drag < 2; drag++) await go(world, player, "fighter", [13, "jump"]);
  expect([where(gm), cards(gm).length, said(gm)]).toEqual([[9, 0], 1, expect.stringContaining("DC 10")]);
  await total(world, "leap", 6);
  await go(world, player, "fighter", [5]);
  expect(await called(world, api(player).leap(token(player, "fighter")))).toBeNull();
  expect([where(gm), notices(world).slice(-2)]).toEqual([
    [9, 0],
    Array(2).fill(expect.stringContaining("grab the edge")),
  ]);
});

test("on pf1, whose sheet leaves speed out of Acrobatics, each kind of roll counts it", async () => {
  const world = await beforeTheGap();
  const { gm, player } = world;
  const slow = { speeds: { land: 20 }, type: "character" } as const;
  await world.createActor({ name: "Dwarf", ...slow }, { owner: "player", token: square(4, 31) });
  await world.createActor({ name: "Duergar", ...slow }, { token: square(4, 32) });
  world.dice.always(20, 12);
  await go(world, player, "Dwarf", [12, "jump"]);
  expect(actions(lastCard(player))).toEqual(["check:leap"]);
  await click(player, "check", { check: "leap" });
  expect(said(player)).toMatch(/Failed \(6\).*Its speed gives −6/);
  await go(world, gm, "Duergar", [12, "jump"]);
  expect(said(gm)).toContain("misses the edge");
});

test("a helpless leaper rolls nothing, and a corrected leap meets the same spikes", async () => {
  const world = await beforeTheGap();
  const { gm, player } = world;
  const { actor } = token(gm, "fighter");
  await draw(world, "ground", [20, 21], { elevation: -9, spikeAttack: 10 });
  await place(gm, "fighter", square(15));
  await go(world, player, "fighter", [22, "jump"]);
  await called(world, actor.toggleStatusEffect("paralyzed", { active: true }));
  await click(player, "check", { check: "leap" });
  expect([where(gm), notices(world).at(-1)]).toEqual([[19, 0], expect.stringContaining("helpless")]);
  await called(world, actor.toggleStatusEffect("paralyzed", { active: false }));

  world.dice.always(20, 19);
  for (const face of [2, 4]) {
    world.dice.always(4, face);
    await total(world, "leap", 1);
    expect(hp(gm, "fighter")).toBe(44);
    await total(world, "leap", 15);
  }
});
