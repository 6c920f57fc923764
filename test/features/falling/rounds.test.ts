import { describe, expect, test } from "vitest";
import {
  actions,
  api,
  cards,
  click,
  drag,
  hp,
  lastCard,
  messageOf,
  place,
  play,
  startCombat,
  teleport,
  token,
} from "../../play/index.js";
import {
  cardText,
  dice,
  draw,
  elevation,
  HOSTS,
  isFalling,
  lower,
  nextTurns,
  notices,
  set,
  square,
} from "./helpers.js";

/** The fighter slips on the goblin's turn, and plays next. */
async function slip(options, height = 150) {
  const world = await play({ units: "m", ...options });
  const { gm } = world;
  world.dice.always(6, 2);
  await place(gm, "fighter", { ...square(5), elevation: height });
  const combat = await startCombat(gm, "goblin", "fighter");
  await api(gm).fall(token(gm, "fighter"));
  await world.idle();
  return { world, gm, player: world.player, combat };
}

describe.each(HOSTS)("on $system, Foundry $foundry, $profile", (host) => {
  test("a slip from 150 m stands at 150, 105, 15 and 0, and takes 20d6 once", async () => {
    const { world, gm, combat } = await slip({ ...host, gms: 2 });
    expect(cardText(gm)).toContain("Still 150 m to fall. Impact on its turn in round 3");
    const seen = [];
    for (let turn = 0; turn < 7; turn++) {
      seen.push([elevation(gm, "fighter"), hp(gm, "fighter"), isFalling(gm, "fighter")]);
      await nextTurns(world, combat, 1);
    }
    const air = (height) => [height, 60, true];
    expect(seen).toEqual([air(150), air(105), air(105), air(15), air(15), [0, 20, false], [0, 20, false]]);
    expect([cards(gm).length, dice(gm, "lethal").length]).toEqual([1, 20]);
  });

  test("a rewound turn leaves it where it is, and it does not descend twice", async () => {
    const { world, gm, combat } = await slip(host);
    await nextTurns(world, combat, 1);
    await combat.previousTurn();
    await world.idle();
    expect(elevation(gm, "fighter")).toBe(105);
    await nextTurns(world, combat, 2);
    expect(elevation(gm, "fighter")).toBe(105);
    await nextTurns(world, combat, 1);
    expect(elevation(gm, "fighter")).toBe(15);
  });

  test("it survives reloads, and holds the player's token with the reason", async () => {
    const { world, combat } = await slip(host);
    const [gm, player] = [await world.reload(world.gm), await world.reload(world.player)];
    await world.idle();
    await drag(token(player, "fighter"), square(9));
    expect(notices(world)).toEqual([expect.stringContaining("is falling, and cannot move")]);
    await token(player, "fighter").update({ rotation: 90 });
    await nextTurns(world, gm.game.combats.get(combat.id), 1);
    expect(token(gm, "fighter")._source).toMatchObject({ ...square(5), elevation: 105, rotation: 90 });
  });

  test("it lands when the combat ends", async () => {
    const { world, gm, combat } = await slip(host);
    await combat.delete();
    await world.idle();
    expect([elevation(gm, "fighter"), hp(gm, "fighter"), isFalling(gm, "fighter")]).toEqual([0, 20, false]);
  });

  test.each([
    ["its token is deleted", (gm) => token(gm, "fighter").delete()],
    ["its card is deleted", (gm) => messageOf(gm).delete()],
    ["it teleports", (gm) => teleport(token(gm, "fighter"), { ...square(9), elevation: 0 })],
    ["the GM ends it", (gm) => click(gm, "end")],
    ["it is not a fall", (gm) => click(gm, "notAFall")],
    [
      "it gains flight",
      (gm) =>
        token(gm, "fighter").actor.update({ "flags.falls-and-depths.creature": { format: 1, flight: true } }),
    ],
  ])("the fall is over, and nothing is left, when %s", async (_, end) => {
    const { world, gm, combat } = await slip(host);
    const { actor } = token(gm, "fighter");
    await nextTurns(world, combat, 1);
    await end(gm);
    await world.idle();
    await nextTurns(world, combat, 6);
    expect([world.system.summary(actor).hp, actor.statuses.has("fdFalling")]).toEqual([60, false]);
    expect(actor.flags["falls-and-depths"].receipts.cards).toEqual({});
  });
});

test("an impact that would put a player's character down waits for a click", async () => {
  const { world, gm, player } = await slip({});
  world.dice.always(6, 4);
  await click(gm, "land");
  expect([elevation(gm, "fighter"), hp(gm, "fighter")]).toEqual([0, 60]);
  await click(player, "apply");
  expect(hp(gm, "fighter")).toBe(-20);
});

test.each([
  ["srd35", 150, [105, 15, 0]],
  ["pf1", 400, [250, 100, 0]],
])("under %s, a fall from %d m stands at %j", async (preset, height, heights) => {
  const { world, gm, combat } = await slip({ settings: { preset } }, height);
  const seen = [elevation(gm, "fighter")];
  for (const turns of [1, 2]) {
    await nextTurns(world, combat, turns);
    seen.push(elevation(gm, "fighter"));
  }
  expect(seen).toEqual(heights);
});

test("a player's step off a cliff first uses the movement that is left", async () => {
  const world = await play({ units: "m" });
  await draw(world, "ground", [2, 5], { elevation: 30 });
  await place(world.gm, "fighter", { ...square(4), elevation: 30 });
  const combat = await startCombat(world.gm, "fighter", "goblin");
  await drag(token(world.player, "fighter"), square(6));
  await world.idle();
  expect(elevation(world.gm, "fighter")).toBe(24);
  await nextTurns(world, combat, 2);
  expect([elevation(world.gm, "fighter"), dice(world.gm, "lethal").length]).toEqual([0, 10]);
});

test("a token lowered in combat lands at once, and beyond 45 m waits for the GM's choice", async () => {
  const world = await play({ units: "m" });
  const { gm } = world;
  world.dice.always(6, 1);
  const combat = await startCombat(gm, "goblin", "fighter");
  await lower(world, gm, "fighter", 45);
  expect([hp(gm, "fighter"), actions(lastCard(gm)).includes("byRounds")]).toEqual([45, true]);
  await lower(world, gm, "fighter", 60);
  expect(hp(gm, "fighter")).toBe(45);
  await click(gm, "byRounds");
  expect([elevation(gm, "fighter"), isFalling(gm, "fighter")]).toEqual([60, true]);
  await nextTurns(world, combat, 3);
  expect([elevation(gm, "fighter"), hp(gm, "fighter"), cards(gm).length]).toEqual([0, 25, 2]);
});

test("feather fall, cast in mid-air, descends 18 m a round and ends unhurt", async () => {
  const { world, gm, combat } = await slip({}, 81);
  await nextTurns(world, combat, 1);
  await click(gm, "featherFall");
  await nextTurns(world, combat, 2);
  expect(elevation(gm, "fighter")).toBe(18);
  await nextTurns(world, combat, 2);
  expect([elevation(gm, "fighter"), hp(gm, "fighter")]).toEqual([0, 60]);
});

test("the wall can be tried again each turn, and success leaves the token at that height", async () => {
  const { world, gm, player, combat } = await slip({});
  await set(world, gm, "wall", "slope");
  world.dice.force(20, 1, 20);
  await click(player, "check", { check: "catch" });
  expect(actions(lastCard(player))).not.toContain("check:catch");
  await nextTurns(world, combat, 1);
  await click(player, "check", { check: "catch" });
  await nextTurns(world, combat, 6);
  expect([elevation(gm, "fighter"), hp(gm, "fighter"), isFalling(gm, "fighter")]).toEqual([105, 60, false]);
});

test("a falling token that the GM moves lands on what is under it then", async () => {
  const { world, gm, combat } = await slip({}, 60);
  await draw(world, "ground", [9, 10], { elevation: 30, soft: true });
  await drag(token(gm, "fighter"), square(9));
  await world.idle();
  await nextTurns(world, combat, 1);
  expect([elevation(gm, "fighter"), cards(gm).length]).toEqual([30, 1]);
  expect(cardText(gm)).toContain("30 m onto soft ground");
});

test("a falling token that the GM lowers to the ground takes the whole fall, once", async () => {
  const { world, gm, combat } = await slip({}, 60);
  await nextTurns(world, combat, 1);
  await token(gm, "fighter").update({ elevation: 0 });
  await world.idle();
  expect([hp(gm, "fighter"), cards(gm).length, isFalling(gm, "fighter")]).toEqual([20, 1, false]);
});

test("a turn in another scene's combat moves no one", async () => {
  const { world, gm } = await slip({});
  const elsewhere = await gm.Scene.create(
    { name: "Elsewhere", tokens: [{ name: "Twin", _id: "fighter000000000" }] },
    { keepEmbeddedIds: true },
  );
  const other = await gm.Combat.create({ scene: elsewhere.id, active: true });
  await other.createEmbeddedDocuments("Combatant", [
    { tokenId: "fighter000000000", sceneId: elsewhere.id, initiative: 1 },
  ]);
  await other.startCombat();
  await nextTurns(world, other, 3);
  expect(elevation(gm, "fighter")).toBe(150);
});

test("a token that is hidden in mid-air leaves the players' card", async () => {
  const world = await play({ units: "m" });
  await place(world.gm, "goblin", { elevation: 150 });
  const combat = await startCombat(world.gm, "fighter", "goblin");
  await api(world.gm).fall(token(world.gm, "goblin"));
  await token(world.gm, "goblin").update({ hidden: true });
  await nextTurns(world, combat, 1);
  expect(cardText(world.gm)).toContain("105 m");
  expect(world.player.document.body.textContent).not.toContain("105 m");
});
