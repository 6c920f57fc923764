import { describe, expect, test } from "vitest";
import type { Loose } from "../../host/types.js";
import {
  api,
  cards,
  clickHud,
  drag,
  hp,
  lastCard,
  place,
  play,
  scene,
  setSetting,
  startCombat,
  textOf,
  token,
  typeElevation,
} from "../../play/index.js";
import { at, openLake, pond, POND, SYSTEMS, type Lake } from "./lake.js";

const region = ({ world }: Lake): Loose => scene(world.gm).regions.get(POND);
const water = (lake: Lake): Loose => region(lake).behaviors.contents[0];

const ENDINGS: Record<string, (lake: Lake) => Promise<unknown>> = {
  "the region is deleted": (lake) => region(lake).delete(),
  "the region is moved": (lake) => region(lake).update({ shapes: pond({}, 20).shapes }),
  "the water is disabled": (lake) => water(lake).update({ disabled: true }),
  "the water is made shallow": (lake) => water(lake).update({ "system.depth": 2 }),
  "the token rises above the surface": ({ world }) => token(world.gm, "fighter").update({ elevation: 5 }),
  "the token is deleted": ({ world }) => token(world.gm, "fighter").delete(),
  "the token is unlinked and leaves": ({ world }) => token(world.gm, "fighter").update({ actorLink: false }),
  "the scene is deleted": ({ world }) => scene(world.gm).delete(),
  "Swim checks are switched off": ({ world }) => setSetting(world.gm, "waterChecks", false),
};

describe.each(SYSTEMS)("who is in the water, on %s", (system) => {
  test.each(Object.keys(ENDINGS))("nothing is left on the actor when %s", async (ending) => {
    const lake = await openLake({ system, gms: 2 });
    const { actor } = token(lake.world.gm, "fighter");
    const parts = () => [actor.effects.size, actor.items.size];
    const before = parts();
    await lake.swim("floundering");
    expect(parts()).not.toEqual(before);
    await ENDINGS[ending](lake);
    await lake.world.idle();
    expect(parts()).toEqual(before);
  });

  test("a swimmer crosses between two overlapping pools three times: one effect, one check", async () => {
    const lake = await openLake({ system, settings: { preset: "srd35" } });
    await scene(lake.world.gm).createEmbeddedDocuments("Region", [pond({}, 18, 6)]);
    await startCombat(lake.world.gm, "fighter");
    await lake.swim("floundering", at(17));
    for (const column of [21, 17, 21]) await lake.move("fighter", at(column));
    expect([cards(lake.world.gm).length, lake.unbalanced("fighter")]).toEqual([1, 1]);
  });

  test("two tokens of one linked actor leave no condition when both come out at once", async () => {
    const lake = await openLake({ system, settings: { waterAutoRoll: true } });
    const { gm, dice } = lake.world;
    const [twin] = await scene(gm).createEmbeddedDocuments("Token", [token(gm, "fighter").toObject()]);
    dice.always(20, 2);
    await lake.move("fighter", at(10));
    await lake.move(twin.id, at(11));
    expect(lake.unbalanced("fighter")).toBe(1);
    await region(lake).delete();
    await lake.world.idle();
    expect(lake.unbalanced("fighter")).toBe(0);
  });

  test("the same GM in two tabs posts one card, and a failed check leaves one effect", async () => {
    const lake = await openLake({ system });
    await lake.world.connect("gm");
    await lake.add({ name: "sailor" }, at(9, 0, 31));
    await lake.move("sailor", at(10, 0, 31), 1);
    expect([cards(lake.world.gm).length, lake.unbalanced("sailor"), lake.elevation("sailor")]).toEqual([
      1, 1, -5,
    ]);
  });

  test("a check whose condition was never written is finished by the next referee", async () => {
    const lake = await openLake({ system });
    const { world } = lake;
    await lake.move("fighter", at(10));
    const allow = world.refuseWrites(({ type }: Loose) => type === "ActiveEffect");
    await lake.roll(2);
    expect(lake.unbalanced("fighter")).toBe(0);
    allow();
    world.errors.splice(0);
    await world.reload(world.gm);
    await world.idle();
    expect([lake.state("fighter"), lake.unbalanced("fighter"), cards(world.gm).length]).toEqual([
      "floundering",
      1,
      1,
    ]);
  });
});

describe("who is in the water", () => {
  test.each([
    [5, null],
    [5.5, "unchecked"],
  ])("water %s ft deep gives %s", async (depth, state) => {
    const lake = await openLake({}, { depth });
    await lake.move("fighter", at(10));
    expect(lake.state("fighter")).toBe(state);
  });

  test("a token on a bridge is dry, and one at exactly the surface is in the water", async () => {
    const lake = await openLake();
    const bridge = {
      ...pond({}, 12, 1),
      behaviors: [{ type: "falls-and-depths.ground", system: { kind: "platform", elevation: 10 } }],
    };
    await scene(lake.world.gm).createEmbeddedDocuments("Region", [bridge]);
    await place(lake.world.gm, "fighter", at(12, 10));
    expect(lake.state("fighter")).toBeNull();
    await place(lake.world.gm, "fighter", at(12, 0));
    expect(lake.state("fighter")).toBe("unchecked");
  });

  test("a walker that a trap catches on its way to the water makes no Swim check", async () => {
    const lake = await openLake();
    const { gm } = lake.world;
    const trap = {
      ...pond({}, 7, 1),
      behaviors: [{ type: "falls-and-depths.ground", system: { elevation: -10, trap: true } }],
    };
    await scene(gm).createEmbeddedDocuments("Region", [trap]);
    await place(gm, "fighter", at(5));
    lake.world.delayMessages(200, () => true);
    await lake.move("fighter", at(11));
    expect([cards(gm).map(({ dataset }) => dataset.card), lake.state("fighter")]).toEqual([["fall"], null]);
  });

  test("water that rises round a token asks for a check, and an edit elsewhere does not", async () => {
    const lake = await openLake();
    const { gm } = lake.world;
    await lake.add({ name: "sailor" }, at(12));
    await scene(gm).createEmbeddedDocuments("Region", [pond({}, 25, 2)]);
    await lake.world.idle();
    expect(cards(gm)).toEqual([]);
    await scene(gm).createEmbeddedDocuments("Region", [pond({}, 8, 2)]);
    await lake.world.idle();
    expect(cards(gm).map((card) => textOf(card.querySelector("strong")))).toEqual(["Fighter"]);
  });

  test("the same event twice for one move makes one card", async () => {
    const lake = await openLake();
    const { gm } = lake.world;
    await lake.move("fighter", at(10));
    gm.Hooks.callAll("updateToken", token(gm, "fighter"), at(10), {}, gm.game.user.id);
    await lake.world.idle();
    expect(cards(gm)).toHaveLength(1);
  });

  test("one of three unlinked goblins flounders, and the others and the sidebar's are untouched", async () => {
    const lake = await openLake();
    const { gm } = lake.world;
    const copies = [0, 1].map((index) => ({ ...token(gm, "goblin").toObject(), ...at(3 + index) }));
    const others = await scene(gm).createEmbeddedDocuments("Token", copies);
    await place(gm, "goblin", at(9, 0, 31));
    await lake.move("goblin", at(10, 0, 31), 7);
    expect(lake.unbalanced("goblin")).toBe(1);
    const actors = [...others.map(({ actor }: Loose) => actor), gm.game.actors.get(others[0].actorId)];
    expect(actors.map(({ effects }) => effects.size)).toEqual([0, 0, 0]);
  });

  test("a copy of a floundering token starts afresh, wet or dry", async () => {
    const lake = await openLake();
    const { gm } = lake.world;
    await place(gm, "goblin", at(9, 0, 31));
    await lake.move("goblin", at(10, 0, 31), 7);
    const copies = [at(3), at(15)].map((spot) => ({ ...token(gm, "goblin").toObject(), ...spot }));
    const created = await scene(gm).createEmbeddedDocuments("Token", copies);
    await lake.world.idle();
    expect([...created].map(({ id }: Loose) => [lake.state(id), lake.unbalanced(id)])).toEqual([
      [null, 0],
      ["unchecked", 0],
    ]);
  });

  test("a token's switch puts it in the water where nothing is drawn, and sinking does not move it", async () => {
    const lake = await openLake();
    lake.world.dice.force(20, 1);
    await clickHud(lake.world.gm, "goblin", "underwater");
    expect([lake.state("goblin"), lake.unbalanced("goblin"), lake.elevation("goblin")]).toEqual([
      "sinking",
      1,
      0,
    ]);
    await clickHud(lake.world.gm, "goblin", "underwater");
    expect([lake.state("goblin"), lake.unbalanced("goblin")]).toEqual([null, 0]);
  });

  test("a scene's switch floods it: one card, and the floor is the bottom", async () => {
    const lake = await openLake();
    const { gm, dice } = lake.world;
    await lake.add({ name: "knight", gearWeight: 40 }, at(2));
    dice.always(20, 7);
    await scene(gm).update({ "flags.falls-and-depths.options": { format: 1, underwater: true } });
    await lake.world.idle();
    expect([cards(gm).length, lake.state("knight"), lake.state("goblin")]).toEqual([
      1,
      "footing",
      "floundering",
    ]);
    await scene(gm).update({ "flags.falls-and-depths.options.underwater": false });
    await lake.world.idle();
    expect([lake.state("goblin"), lake.unbalanced("goblin")]).toEqual([null, 0]);
  });

  test("a dry hold keeps its air in a flooded scene", async () => {
    const lake = await openLake();
    const { gm } = lake.world;
    const hold = {
      ...pond({}, 8, 2),
      behaviors: [{ type: "falls-and-depths.ground", system: { elevation: 0, dry: true } }],
    };
    await scene(gm).createEmbeddedDocuments("Region", [hold]);
    await scene(gm).update({ "flags.falls-and-depths.options": { format: 1, underwater: true } });
    await lake.world.idle();
    expect([lake.state("fighter"), lake.state("shark")]).toEqual([null, "swimmer"]);
  });

  test("on a scene in an unknown unit nothing is guessed, the GM is told, and an attack still rolls", async () => {
    const lake = await openLake();
    const { gm, notifications } = lake.world;
    await scene(gm).update({ "grid.units": "hexes" });
    await lake.move("fighter", at(10));
    expect(cards(gm)).toEqual([]);
    expect(notifications.find(({ user }) => user === "gm")?.text).toContain("hexes");
    expect(await lake.use("fighter", "Longsword")).toBeDefined();
  });

  test("each client's hook tells each change of state once", async () => {
    const lake = await openLake();
    const seen: string[] = [];
    lake.world.player.Hooks.on("fallsAndDepths.waterState", ({ token: { name }, previous, state }: Loose) =>
      seen.push(`${name} ${previous} ${state}`),
    );
    await lake.swim("floundering");
    await lake.move("fighter", at(9));
    expect(seen).toEqual([
      "Fighter null unchecked",
      "Fighter unchecked floundering",
      "Fighter floundering null",
    ]);
  });

  test("a newer version's record is left untouched, with a message", async () => {
    const lake = await openLake();
    const { gm } = lake.world;
    await token(gm, "fighter").update({ "flags.falls-and-depths.water": { format: 3 } });
    await lake.move("fighter", at(10));
    expect(token(gm, "fighter").flags["falls-and-depths"].water).toEqual({ format: 3 });
    expect(lake.told()).toEqual([expect.stringContaining("A newer version")]);
  });

  test.each([1, 0] as const)(
    "a move on dry, level ground writes, sends and reads nothing, with %i GM",
    async (gms) => {
      const world = await play({ gms });
      await world.idle();
      const fighter = token(world.player, "fighter");
      let reads = 0;
      for (const client of world.clients) {
        const { actor } = token(client, "fighter");
        const { system } = actor;
        Object.defineProperty(actor, "system", { get: () => (reads++, system) });
      }
      const before = [world.writes.length, world.socketMessages.length];
      drag(fighter, { x: fighter.x, y: fighter.y + 100 });
      await world.idle();
      expect([world.writes.length - before[0], world.socketMessages.length - before[1], reads]).toEqual([
        1, 0, 0,
      ]);
    },
  );
});

describe.each(SYSTEMS)("falls into water, on %s", (system) => {
  test("a harmless fall is a line on the Swim card, and no card of its own", async () => {
    const lake = await openLake({ system, gms: 2 });
    const { gm, player } = lake.world;
    await place(gm, "fighter", at(12, 15));
    typeElevation(token(player, "fighter"), 0);
    await lake.world.idle();
    expect(gm.game.messages.size).toBe(1);
    expect(textOf(lastCard(player, "swim"))).toContain("Falls 15 ft into the water, unhurt. Swim DC 10");
  });

  test("in combat under the house rules, that line asks for no check", async () => {
    const lake = await openLake({ system });
    const { gm } = lake.world;
    await place(gm, "fighter", at(12, 15));
    await startCombat(gm, "fighter");
    const message = await api(gm).fall(token(gm, "fighter"), { manner: "drop" });
    await lake.world.idle();
    expect([gm.game.messages.size, lake.elevation("fighter"), lake.state("fighter")]).toEqual([
      1,
      0,
      "unchecked",
    ]);
    expect(message.flags["falls-and-depths"].card.kind).toBe("swim");
    expect(lastCard(gm).querySelector("[data-check]")).toBeNull();
  });

  test("a fall that hurts has its card, then the Swim card, and the failed check sinks it once", async () => {
    const lake = await openLake({ system });
    const { gm, dice } = lake.world;
    await place(gm, "goblin", at(12, 50));
    dice.always(20, 1);
    typeElevation(token(gm, "goblin"), 0);
    await lake.world.idle();
    expect(cards(gm).map(({ dataset }) => dataset.card)).toEqual(["fall", "swim"]);
    expect([hp(gm, "goblin"), lake.elevation("goblin")]).toEqual([34, -5]);
  });
});

// Ctrl+Z takes back a write to a token's flags as it does a move (foundryvtt#11265).
test.each(SYSTEMS)("undoing a token's water record takes its condition away, on %s", async (system) => {
  const lake = await openLake({ system });
  await lake.swim("floundering");
  expect(lake.unbalanced("fighter")).toBe(1);
  const fighter = token(lake.world.gm, "fighter");
  await fighter.update({ "flags.falls-and-depths.-=water": null }, { isUndo: true });
  await lake.world.idle();
  await fighter.update(at(9), { isUndo: true });
  await lake.world.idle();
  expect([lake.state("fighter"), lake.unbalanced("fighter")]).toEqual([null, 0]);
});
