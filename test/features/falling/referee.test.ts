import { describe, expect, test } from "vitest";
import {
  actions,
  button,
  cards,
  click,
  hp,
  lastCard,
  messageOf,
  place,
  play,
  press,
  scene,
  textOf,
  token,
} from "../../play/index.js";
import { cardText, dice, HOSTS, lower, notices, square } from "./helpers.js";

const CHANNEL = "module.falls-and-depths";

describe.each(HOSTS)("on $system, Foundry $foundry, $profile", (host) => {
  async function open(more = {}) {
    const world = await play({ ...host, ...more });
    world.dice.always(6, 4);
    world.dice.always(20, 1);
    return world;
  }

  test("five players' tabs and a GM see one fall, with one roll", async () => {
    const world = await open();
    for (const name of ["player2", "player2", "player", "player2"] as const) await world.connect(name);
    await lower(world, world.player, "fighter", 9);
    expect(world.clients.map((client) => cards(client).length)).toEqual([1, 1, 1, 1, 1, 1]);
    expect([world.dice.rolled.length, hp(world.gm, "fighter")]).toEqual([3, 48]);
  });

  test("of three unlinked goblins, only the one that falls is hurt", async () => {
    const world = await open();
    const goblin = token(world.gm, "goblin");
    const twins = await scene(world.gm).createEmbeddedDocuments(
      "Token",
      [1, 2].map((column) => ({ name: "Twin", actorId: goblin.actorId, ...square(column) })),
    );
    twins[0].object.control();
    await lower(world, world.gm, "goblin", 9);
    const actors = [goblin.actor, ...twins.map(({ actor }) => actor), goblin.baseActor];
    expect(actors.map((actor) => world.system.summary(actor).hp)).toEqual([28, 40, 40, 40]);
  });

  test("tokens that fall together share a card, and hidden ones get their own", async () => {
    const world = await open();
    const { gm, player } = world;
    await token(gm, "goblin").update({ displayName: gm.CONST.TOKEN_DISPLAY_MODES.OWNER });
    const assassin = await world.createActor(
      { name: "Assassin", type: "npc", hp: 30 },
      { token: { ...square(1), hidden: true } },
    );
    for (const elevation of [6, 0]) {
      const ids = [token(gm, "fighter").id, token(gm, "goblin").id, assassin];
      await scene(gm).updateEmbeddedDocuments(
        "Token",
        ids.map((_id) => ({ _id, elevation })),
      );
      await world.idle();
    }
    expect(cards(gm).map((card) => card.querySelectorAll("[data-row]").length)).toEqual([2, 1]);
    expect([hp(gm, "Assassin"), messageOf(gm).rolls.length]).toEqual([22, 0]);
    await click(gm, "reopen", { check: "cushion" });
    await click(gm, "check", { check: "cushion" });
    expect(gm.game.messages.size).toBe(2);
    for (const client of [player, await world.connect("player2")]) {
      await world.idle();
      expect(client.document.querySelectorAll("#chat [data-message-id]")).toHaveLength(1);
      expect(client.document.body.innerHTML).not.toMatch(/Assassin|Goblin/);
    }
    await click(gm, "undo", { card: cards(gm)[0] });
    expect([hp(gm, "fighter"), hp(gm, "goblin"), hp(gm, "Assassin")]).toEqual([60, 40, 22]);
  });

  test("a blind check shows its total to the GM alone", async () => {
    const world = await open();
    const { gm, player } = world;
    await player.game.settings.set(
      "core",
      ...(host.foundry === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"]),
    );
    await lower(world, gm, "fighter", 9);
    await click(player, "check", { check: "cushion" });
    expect(textOf(lastCard(gm).querySelector(".fd-result"))).toMatch(/^Failed \(\d+\)$/);
    expect(textOf(lastCard(player).querySelector(".fd-result"))).toBe("Rolled in secret");
  });

  test("a refused write is shown, and applied once by the next referee", async () => {
    const world = await open();
    const allow = world.refuseWrites(({ type }) => type === "Actor");
    await lower(world, world.gm, "fighter", 9);
    world.errors.splice(0);
    expect([hp(world.gm, "fighter"), actions(lastCard(world.player)).includes("retry")]).toEqual([60, true]);
    allow();
    await world.reload(world.gm);
    await world.idle();
    await world.reload(world.gm);
    await world.idle();
    expect([hp(world.gm, "fighter"), actions(lastCard(world.player)).includes("retry")]).toEqual([48, false]);
  });

  test("when the tab that holds the lease closes, the other one takes over", async () => {
    const world = await open();
    const first = world.gm;
    const second = await world.connect("gm");
    await world.idle();
    world.disconnect(first);
    await lower(world, world.player, "fighter", 9);
    expect([cards(second).length, hp(second, "fighter")]).toEqual([1, 48]);
  });

  test("a request whose answer is lost is repeated, and makes one card", async () => {
    const world = await open();
    await place(world.gm, "fighter", { elevation: 9 });
    const deliver = world.delayMessages(Infinity, (message) => JSON.stringify(message).includes('"answer"'));
    await token(world.player, "fighter").update({ elevation: 0 });
    await world.advance(1000);
    deliver();
    await world.reload(world.gm);
    await world.idle();
    expect([cards(world.gm).length, hp(world.gm, "fighter"), notices(world)]).toEqual([1, 48, []]);
  });

  test("a double click rolls a check once", async () => {
    const world = await open();
    await lower(world, world.gm, "fighter", 9);
    const check = button(world.player, "check");
    press(world.player, check);
    press(world.player, check);
    await world.idle();
    expect(world.dice.rolled.filter(({ faces }) => faces === 20)).toHaveLength(1);
  });
});

test("with its author away and no GM, a card waits and says why", async () => {
  const world = await play({ units: "m" });
  await lower(world, world.gm, "fighter", 9);
  world.disconnect(world.gm);
  await world.idle();
  expect(cardText(world.player)).toContain("waits for a GM");
  await click(world.player, "check");
  expect(world.dice.rolled.filter(({ faces }) => faces === 20)).toEqual([]);
  await world.connect("gm");
  await world.idle();
  expect(cardText(world.player)).not.toContain("waits for a GM");
});

test.each([
  ["undo", { type: "undo", row: 0 }],
  ["lower its height", { type: "height", row: 0, value: 0 }],
  [
    "type a total",
    {
      type: "total",
      row: 0,
      value: { check: "cushion", rolled: { total: 30, natural: null, shownTo: "all" } },
    },
  ],
])("a player cannot %s", async (_, edit) => {
  const world = await play({ units: "m" });
  await lower(world, world.gm, "fighter", 9);
  const writes = world.writes.length;
  const body = {
    id: "a".repeat(16),
    name: "revise",
    to: world.gm.game.user.id,
    body: { card: messageOf(world.gm).id, edit },
  };
  world.player.game.socket.emit(CHANNEL, { topic: "request", body });
  await world.idle();
  expect(JSON.stringify(world.socketMessages.at(-1))).toContain("Cards.GMOnly");
  expect(world.writes).toHaveLength(writes);
});

test("a player's copy of a card about another's creature changes nothing", async () => {
  const world = await play({ units: "m" });
  await lower(world, world.gm, "goblin", 9);
  const left = hp(world.gm, "goblin");
  await world.player.ChatMessage.create({ content: "Copy", flags: messageOf(world.player).flags });
  const gm = await world.reload(world.gm);
  await world.idle();
  expect([hp(gm, "goblin"), cards(gm).length]).toEqual([left, 1]);
  expect(gm.document.body.textContent).toContain("does not control every creature");
});

test("a deleted card leaves its damage, and takes its receipt", async () => {
  const world = await play({ units: "m" });
  await lower(world, world.gm, "goblin", 9);
  const left = 40 - dice(world.gm, "lethal").reduce((a, b) => a + b);
  await messageOf(world.gm).delete();
  await world.idle();
  expect(hp(world.gm, "goblin")).toBe(left);
  expect(token(world.gm, "goblin").actor.flags["falls-and-depths"].receipts.cards).toEqual({});
});

test("Dice So Nice is asked only for dice that no new message carries", async () => {
  const world = await play({ units: "m" });
  const shown = [];
  world.gm.game.dice3d = {
    showForRoll: async (roll, _user, _sync, whisper) => shown.push([roll.formula, whisper]),
  };
  await lower(world, world.gm, "fighter", 9);
  expect([messageOf(world.gm).rolls.map(({ formula }) => formula), shown]).toEqual([["3d6"], []]);
  await click(world.gm, "jumped");
  await token(world.gm, "fighter").update({ hidden: true });
  await lower(world, world.gm, "fighter", 6);
  expect(shown).toEqual([["2d6", ["gm00000000000000", "gm20000000000000", "player0000000000"]]]);
});

test("a check that the system itself makes blind shows its total to the GM alone", async () => {
  const world = await play({ units: "m" });
  const { gm, player } = world;
  // What choosing a mode in the system's dialog does to its message.
  player.Hooks.on(
    "preCreateChatMessage",
    (message) => void message.updateSource({ blind: true, whisper: [gm.game.user.id] }),
  );
  await lower(world, gm, "fighter", 9);
  await click(player, "check", { check: "cushion" });
  expect(textOf(lastCard(player).querySelector(".fd-result"))).toBe("Rolled in secret");
});
