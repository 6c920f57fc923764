import { describe, expect, test } from "vitest";
import { countMove } from "../../bench/workloads.js";
import { ForcedDeletion } from "../../host/data/operators.js";
import {
  actions,
  answer,
  api,
  cards,
  click,
  dialog,
  dialogs,
  hp,
  keyStep,
  lastCard,
  messageOf,
  MODULE_ID,
  place,
  play,
  scene,
  select,
  sheet,
  startCombat,
  textOf,
  token,
  undoMove,
  type World,
} from "../../play/index.js";
import { dice, draw, notices, set, square, TWO_HOSTS } from "../falling/helpers.js";
import { called, go, hit, isClimbing, said, total, where } from "./helpers.js";

/** An 18 m cliff of DC 15 on columns 10 to 12, with the fighter (Climb +5) at its foot. Every d6 shows 2. */
async function atTheWall(options: Parameters<typeof play>[0] = {}): Promise<World> {
  const world = await play({ units: "m", ...options });
  await draw(world, "ground", [10, 12], { elevation: 18, wallDC: 15 });
  await place(world.gm, "fighter", square(9));
  world.dice.always(6, 2);
  return world;
}

async function hangAt(world: World, height: number, id = "fighter"): Promise<void> {
  await go(world, id === "fighter" ? world.player : world.gm, id, [9, "climb", height]);
  if (actions(lastCard(world.gm)).includes("waive")) await click(world.gm, "waive");
}

describe.each(TWO_HOSTS)("on $system", (host) => {
  test("a fighter 9 m up has lost its Dexterity, is hit, fails by 1, and takes 3d6", async () => {
    const world = await atTheWall({ ...host, gms: 2 });
    const { gm, player } = world;
    const { armorClass } = sheet(gm, "fighter");
    await go(world, player, "fighter", [9, "climb", 9]);
    expect([where(gm), isClimbing(gm)]).toEqual([[9, 0], false]);
    expect(said(player)).toContain("Fighter climbs up 9 m, at DC 15.");
    await click(player, "take10");
    expect([where(gm), isClimbing(gm), sheet(gm, "fighter").armorClass]).toEqual([
      [9, 9],
      true,
      armorClass - 1,
    ]);

    await hit(world, "fighter", 5);
    expect(cards(gm).map(({ dataset }) => dataset.card)).toEqual(["climb", "climb"]);
    expect(actions(lastCard(player))).toEqual(["check:climb"]);
    await go(world, player, "fighter", [9, "climb", 0]);
    expect([where(gm), notices(world).at(-1)]).toEqual([[9, 9], expect.stringContaining("must first roll")]);
    world.dice.force(20, 9);
    await click(player, "check", { check: "climb" });
    expect(dice(gm, "lethal")).toEqual([2, 2, 2]);
    expect([where(gm), hp(gm, "fighter"), isClimbing(gm)]).toEqual([[9, 0], 49, false]);
    expect(sheet(gm, "fighter").armorClass).toBe(armorClass);

    await total(world, "cushion", 15);
    expect(hp(gm, "fighter")).toBe(51);
    await click(gm, "undo");
    expect([where(gm), hp(gm, "fighter"), isClimbing(gm), cards(gm).length]).toEqual([[9, 9], 55, true, 2]);
  });

  test("a long climb stops at its first failure, and every correction follows from the same rolls", async () => {
    const world = await atTheWall(host);
    const { gm, player } = world;
    await place(gm, "fighter", square(6));
    await go(world, player, "fighter", [11]);
    expect([where(gm), said(player)]).toEqual([[9, 0], expect.stringContaining("1 of 8")]);
    world.dice.force(20, 10, 12, 6);
    for (const height of [2.25, 4.5, 4.5]) {
      await click(player, "check", { check: "climb" });
      expect(where(gm)).toEqual([9, height]);
    }
    expect(actions(lastCard(player))).toEqual([]);
    expect(isClimbing(gm)).toBe(true);

    await set(world, gm, "dc", "DC 16");
    expect([where(gm), hp(gm, "fighter"), isClimbing(gm)]).toEqual([[9, 0], 60, false]);
    await set(world, gm, "dc", "15");
    await total(world, "climb", 15);
    await total(world, "climb", 10);
    expect([where(gm), hp(gm, "fighter"), dice(gm, "lethal")]).toEqual([[9, 0], 58, [2]]);
    await total(world, "catch", 35);
    expect([where(gm), hp(gm, "fighter"), isClimbing(gm)]).toEqual([[9, 4.5], 60, true]);

    await click(gm, "reopen", { check: "climb" });
    world.dice.always(20, 15);
    await click(player, "rollRest");
    expect([where(gm), isClimbing(gm), said(player)]).toEqual([
      [11, 18],
      false,
      expect.stringContaining("Reaches the top."),
    ]);
    await click(gm, "undo");
    expect([where(gm), cards(gm).length]).toEqual([[9, 0], 1]);
  });

  test("an unlinked, hidden climber rolls by itself in one write, and its copy is on no wall", async () => {
    const world = await atTheWall(host);
    const { gm, player } = world;
    await place(gm, "goblin", { ...square(9, 31), hidden: true });
    world.dice.force(20, 20, 20, 20, 1, 1, 1);
    await go(world, gm, "goblin", [9, "climb", 9]);
    expect([where(gm, "goblin"), hp(gm, "goblin"), cards(player)]).toEqual([[9, 0], 36, []]);
    const { revision, facts } = messageOf(gm).flags[MODULE_ID].card;
    expect([revision, Object.keys(facts.rows[0].checks).sort()]).toEqual([
      1,
      ["catch", "climb", "climb1", "climb2", "climb3", "cushion"],
    ]);
    expect(Object.values<{ total: null }>(facts.rows[0].checks).every((check) => check.total === null)).toBe(
      true,
    );

    await click(gm, "waive");
    expect([where(gm, "goblin"), hp(gm, "goblin"), isClimbing(gm, "goblin")]).toEqual([[9, 9], 40, true]);
    const [copy] = await called(
      world,
      scene(gm).createEmbeddedDocuments("Token", [token(gm, "goblin").toObject()]),
    );
    await world.idle();
    expect([copy.actor.statuses.has("fdClimbing"), isClimbing(gm, "goblin")]).toEqual([false, true]);

    world.dice.force(20, 1, 1, 1);
    await hit(world, "goblin", 1);
    expect([where(gm, "goblin"), hp(gm, "goblin"), cards(player)]).toEqual([[9, 0], 33, []]);
  });

  test("a lowered climber has landed, and no fall of its own asks it to hold on", async () => {
    const world = await atTheWall(host);
    const { gm } = world;
    await hangAt(world, 4.5);
    await go(world, gm, "fighter", [9, "walk", 1.5]);
    expect([where(gm), hp(gm, "fighter"), isClimbing(gm), cards(gm).length]).toEqual([
      [9, 1.5],
      58,
      false,
      2,
    ]);
    await click(gm, "undo");
    expect([where(gm), isClimbing(gm)]).toEqual([[9, 1.5], true]);

    await hangAt(world, 9);
    await click(gm, "apply", { card: lastCard(gm, "fall") });
    expect([hp(gm, "fighter"), isClimbing(gm), cards(gm).length]).toEqual([58, true, 3]);
  });

  test("the GM is offered the fall of a helpless climber, once", async () => {
    const world = await atTheWall(host);
    const { gm, player } = world;
    await hangAt(world, 6);
    await token(gm, "fighter").actor.toggleStatusEffect("paralyzed", { active: true });
    await world.idle();
    await hit(world, "fighter", 1);
    expect([cards(gm, "fall").length, cards(gm).length, cards(player).length]).toEqual([1, 2, 1]);
    expect(said(gm)).toContain("can no longer hold on");
    await click(gm, "apply");
    expect([where(gm), hp(gm, "fighter"), isClimbing(gm)]).toEqual([[9, 0], 55, false]);
    await click(gm, "undo");
    expect([where(gm), isClimbing(gm), cards(gm).length]).toEqual([[9, 6], true, 2]);
  });
});

test("what is no climb posts nothing, and a level move by a wall costs no write and no read", async () => {
  const world = await atTheWall();
  const { gm, player } = world;
  await draw(world, "ground", [20, 21], { elevation: 9 });
  await draw(world, "ground", [13, 13], { elevation: 9, kind: "stairs" });
  await draw(world, "ground", [25, 26], { elevation: 1.5, wallDC: 15 });
  const tries: [typeof gm, string, number, unknown[], number][] = [
    [gm, "fighter", 9, [10], 18],
    [player, "fighter", 19, [20], 9],
    [player, "fighter", 19, [19, "climb", 6], 6],
    [player, "fighter", 14, [12], 18],
    [player, "fighter", 13, [13, "climb", 6], 6],
    [player, "fighter", 24, [25], 1.5],
    [player, "fighter", 9, [15], 0],
    [player, "fighter", 9, [15, "walk", 3], 3],
    [player, "fighter", 9, [10, "blink"], 18],
    [gm, "eagle", 9, [9, "climb", 9], 9],
  ];
  for (const [client, id, from, leg, height] of tries) {
    await place(gm, id, { ...square(from), elevation: 0 });
    await go(world, client, id, leg);
    expect([from, where(gm, id)[1], cards(gm).length, isClimbing(gm, id)]).toEqual([from, height, 0, false]);
  }
  await place(gm, "fighter", { ...square(8), elevation: 0 });
  for (const leg of [
    [9, "climb"],
    [7, "jump"],
    [9, "walk"],
  ]) {
    const counts = await countMove(world, () => go(world, player, "fighter", leg));
    expect(counts).toEqual({ writes: 0, socketMessages: 0, actorReads: 0 });
  }

  await hangAt(world, 6);
  await called(world, gm.game.settings.set(MODULE_ID, "climbing", false));
  expect(isClimbing(gm)).toBe(false);
  await go(world, player, "fighter", [10]);
  expect(await called(world, api(player).climb(token(player, "fighter"), { height: 3, dc: 5 }))).toBeNull();
  expect([where(gm), cards(gm).length, notices(world)]).toEqual([
    [10, 18],
    1,
    [expect.stringContaining("switched off")],
  ]);
});

test("a climber stays on the wall through a cleared chat and a reload, and leaves it in every usual way", async () => {
  const world = await atTheWall();
  await hangAt(world, 9);
  await called(world, messageOf(world.gm).delete());
  const gm = await world.reload(world.gm);
  const { player } = world;
  expect(isClimbing(gm)).toBe(true);

  await go(world, gm, "fighter", [9, "walk", 12]);
  expect([isClimbing(gm), cards(gm).length]).toEqual([true, 0]);
  await go(world, gm, "fighter", [10, "walk", 18]);
  expect(isClimbing(gm)).toBe(false);
  await called(world, undoMove(token(gm, "fighter")));
  expect([where(gm), isClimbing(gm)]).toEqual([[9, 12], true]);

  await go(world, player, "fighter", [7]);
  expect([where(gm), isClimbing(gm), said(gm)]).toEqual([
    [7, 0],
    false,
    expect.stringContaining("drops 12 m"),
  ]);

  await place(gm, "fighter", square(9));
  await hangAt(world, 3);
  await called(world, token(gm, "fighter").actor.toggleStatusEffect("fdClimbing", { active: false }));
  const count = cards(gm).length;
  await hit(world, "fighter", 1);
  expect([isClimbing(gm), cards(gm).length]).toEqual([false, count]);

  await hangAt(world, 6);
  const { actor } = token(gm, "fighter");
  await called(world, token(gm, "fighter").delete());
  await world.idle();
  expect(actor.statuses.has("fdClimbing")).toBe(false);
});

test.each([
  [13, { [`flags.${MODULE_ID}.-=wall`]: null }],
  [13, { [`flags.-=${MODULE_ID}`]: null }],
  [14, { [`flags.${MODULE_ID}`]: new ForcedDeletion() }],
  [14, { [`flags.${MODULE_ID}.wall.state`]: "off" }],
] as const)("on v%i, a climb that Ctrl+Z takes back leaves no status, after %j", async (foundry, undo) => {
  const world = await atTheWall({ foundry });
  const { gm } = world;
  await hangAt(world, 3);
  // The record was written after the move, so the first press takes back that write.
  await called(world, token(gm, "fighter").update(undo, { isUndo: true }));
  expect([where(gm), isClimbing(gm)]).toEqual([[9, 3], true]);
  await called(world, undoMove(token(gm, "fighter")));
  expect([where(gm), isClimbing(gm)]).toEqual([[9, 0], false]);
});

test("a caught wall and a pit's side are the same state, with no GM too", async () => {
  const world = await play({ units: "m", system: "generic" });
  await draw(world, "ground", [10, 10], { elevation: -6, wallDC: 10 });
  await place(world.gm, "fighter", square(9));
  await go(world, world.gm, "fighter", [10]);
  await total(world, "catch", 30);
  expect([where(world.gm), isClimbing(world.gm)]).toEqual([[10, 0], true]);
  await click(world.gm, "reopen", { check: "catch" });
  expect([where(world.gm), isClimbing(world.gm)]).toEqual([[10, -6], false]);

  world.disconnect(world.gm);
  await world.idle();
  const { player } = world;
  await go(world, player, "fighter", [11]);
  expect([where(player), said(player)]).toEqual([
    [10, -6],
    expect.stringContaining("climbs up 6 m, at DC 10"),
  ]);
  await click(player, "take10");
  expect([where(player), isClimbing(player)]).toEqual([[11, 0], false]);

  await go(world, player, "fighter", [10, "climb", -3]);
  await click(player, "take10");
  expect([where(player), isClimbing(player)]).toEqual([[10, -3], true]);
});

test("in combat no one takes 10, a fall waits for the next turn, and a climb speed is not asked", async () => {
  const world = await atTheWall();
  const { gm, player } = world;
  const combat = await startCombat(gm, "fighter", "goblin");
  await go(world, player, "fighter", [9, "climb", 9]);
  expect(actions(lastCard(player))).toEqual(["check:climb", "rollRest"]);
  world.dice.force(20, 20, 20, 20, 1);
  await click(player, "rollRest");
  expect([where(gm), hp(gm, "fighter"), isClimbing(gm)]).toEqual([[9, 6.75], 60, false]);
  expect(actions(lastCard(player))).toEqual(expect.arrayContaining(["check:catch", "check:cushion"]));
  await called(world, combat.nextRound());
  await world.idle();
  expect([where(gm), hp(gm, "fighter")]).toEqual([[9, 0], 56]);

  const spider = { name: "Spider", dexterity: 16, speeds: { land: 30, climb: 20 }, skills: { climb: 11 } };
  await world.createActor(spider, { token: square(9, 32) });
  const { armorClass } = sheet(gm, "Spider");
  await go(world, gm, "Spider", [9, "climb", 12]);
  await hit(world, "Spider", 1);
  expect([where(gm, "Spider"), isClimbing(gm, "Spider"), cards(gm).length]).toEqual([[9, 12], true, 1]);
  expect(sheet(gm, "Spider").armorClass).toBe(armorClass);
});

test("the macro reads the wall beside it, and asks about one that is only painted", async () => {
  const world = await atTheWall({ lang: "fr" });
  const { gm, player } = world;
  const fighter = token(player, "fighter");
  select(player, "fighter");
  await called(world, api(player).climb());
  await click(player, "take10");
  expect([where(gm), dialogs(player)]).toEqual([[10, 18], []]);
  await called(world, api(player).climb());
  await click(player, "take10");
  expect([where(gm), isClimbing(gm)]).toEqual([[9, 0], false]);

  await place(gm, "fighter", square(3));
  void api(player).climb();
  await world.idle();
  await answer(player, { height: "6 cases", dc: "quinze" });
  expect(textOf(dialog(player).querySelector(".fd-error")!)).toContain("n’est pas un DD");
  await answer(player, { dc: " DD 15 " });
  await click(player, "take10");
  expect([where(gm), isClimbing(gm)]).toEqual([[3, 9], true]);
  await go(world, player, "fighter", [4]);
  expect([where(gm), isClimbing(gm), cards(gm).length]).toEqual([[4, 9], false, 3]);

  // From a roof that is not drawn, a fall ends on that roof.
  await called(world, api(player).climb(fighter, { height: "30 ft", dc: 15 }));
  for (const roll of [15, 15, 10]) await total(world, "climb", roll);
  expect([where(gm), hp(gm, "fighter")]).toEqual([[4, 9], 58]);

  for (const [input, options] of [
    [fighter, { height: -1, dc: 15 }],
    [fighter, { height: 0, dc: 15 }],
    [fighter, { height: 9, dc: 1.5 }],
    [fighter, { height: 9000, dc: 15 }],
    [fighter, 9],
    [token(player, "goblin"), { height: 9, dc: 15 }],
    [[fighter, token(player, "goblin")], {}],
  ])
    expect(await called(world, api(player).climb(input, options))).toBeNull();
  expect([cards(gm).length, new Set(notices(world)).size]).toEqual([4, 7]);
});

test("refused and slow writes leave nothing half done, and quick steps climb no wall for free", async () => {
  const world = await atTheWall();
  const { gm, player } = world;
  await go(world, player, "fighter", [9, "climb", 6]);
  let mend = world.refuseWrites(({ type }) => type === "ChatMessage");
  await click(player, "take10");
  expect([where(gm), isClimbing(gm)]).toEqual([[9, 0], false]);
  mend();
  mend = world.refuseWrites(({ type }) => type === "ActiveEffect");
  await click(player, "take10");
  mend();
  expect([where(gm), isClimbing(gm)]).toEqual([[9, 6], false]);
  expect(isClimbing(await world.reload(gm))).toBe(true);
  world.errors.splice(0);

  await place(world.gm, "fighter", { ...square(9), elevation: 0 });
  world.delayMessages(400);
  for (let press = 0; press < 2; press++) {
    void keyStep(token(player, "fighter"), { dx: 1 });
    await world.advance(100);
  }
  await world.idle();
  expect([where(player), cards(player).length]).toEqual([[9, 0], 2]);
  await place(world.gm, "fighter", square(5));
  await click(player, "take10");
  expect([where(player), notices(world).at(-1)]).toEqual([
    [5, 0],
    expect.stringContaining("no longer where"),
  ]);
});

test("a second drag or a held key waits for the open card, and Not a fall leaves the climber on the wall", async () => {
  const world = await atTheWall();
  const { gm, player } = world;
  for (let drag = 0; drag < 3; drag++) await go(world, player, "fighter", [9, "climb", 9]);
  expect([where(gm), cards(gm).length, notices(world).at(-1)]).toEqual([
    [9, 0],
    1,
    expect.stringContaining("waiting for this check"),
  ]);
  for (const roll of [15, 15, 1]) await total(world, "climb", roll);
  await click(gm, "notAFall");
  expect([where(gm), hp(gm, "fighter"), isClimbing(gm)]).toEqual([[9, 9], 60, true]);
});

test("a climb down is checked even if it ends away from the wall, and a large climber starts outside the rock", async () => {
  const world = await atTheWall();
  const { gm, player } = world;
  await place(gm, "fighter", { ...square(11), elevation: 18 });
  await go(world, player, "fighter", [6, "climb", 0]);
  expect([where(gm), said(gm)]).toEqual([[11, 18], expect.stringContaining("climbs down 18 m")]);
  await total(world, "climb", 15);
  expect(where(gm)).toEqual([9, 15.75]);
  await click(player, "take10");
  expect([where(gm), isClimbing(gm)]).toEqual([[6, 0], false]);

  await place(gm, "fighter", { ...square(10), elevation: 18 });
  await go(world, player, "fighter", [9, "climb"]);
  await click(player, "take10");
  expect([where(gm), said(gm)]).toEqual([[9, 18], expect.stringContaining("Is on the wall.")]);

  const ogre = { name: "Ogre", size: "large", type: "character" } as const;
  await world.createActor(ogre, { owner: "player", token: { ...square(5, 31), width: 2, height: 2 } });
  await go(world, player, "Ogre", [10]);
  expect(where(gm, "Ogre")).toEqual([8, 0]);
  await click(gm, "waive");
  expect(where(gm, "Ogre")).toEqual([10, 18]);
});

test("a drag to the top never leaves the climber waiting in the air", async () => {
  const world = await atTheWall();
  const { gm, player } = world;
  await draw(world, "ground", [4, 5], { elevation: 9 });
  await place(gm, "fighter", square(2));
  await go(world, player, "fighter", [10, "walk", 18]);
  expect([where(gm), said(gm)]).toEqual([[9, 0], expect.stringContaining("climbs up 18 m")]);
  await place(gm, "fighter", { ...square(4), elevation: 9 });
  await go(world, player, "fighter", [10, "walk", 18]);
  expect([where(gm), said(gm)]).toEqual([[5, 9], expect.stringContaining("climbs up 9 m")]);
});

test("under spider climb no move is checked, and a hit still is", async () => {
  const world = await atTheWall();
  const { gm, player } = world;
  const { armorClass } = sheet(gm, "fighter");
  const buff = { name: "Pattes d’araignée", type: "buff", system: { active: true } };
  await called(world, token(gm, "fighter").actor.createEmbeddedDocuments("Item", [buff]));
  await draw(world, "ground", [20, 21], { elevation: 18, wallDC: 30 });
  await place(gm, "fighter", square(19));
  await go(world, player, "fighter", [19, "climb", 9]);
  expect([where(gm), isClimbing(gm), sheet(gm, "fighter").armorClass, cards(gm)]).toEqual([
    [19, 9],
    true,
    armorClass,
    [],
  ]);
  await hit(world, "fighter", 1);
  expect(said(player)).toContain("must hold on");
});
