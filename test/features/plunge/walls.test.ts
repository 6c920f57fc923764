import { describe, expect, test } from "vitest";
import type { Loose } from "../../host/types.js";
import {
  answer,
  click,
  idOf,
  place,
  scene,
  startCombat,
  target,
  token,
  type World,
} from "../../play/index.js";
import { cardText, draw, TWO_HOSTS, notices, square } from "../falling/helpers.js";
import { ambush, attackCards, plunge, spot } from "./helpers.js";

const MEDIUM = { spec: { size: "medium" } };
const WALLED = expect.stringContaining("A wall or a closed door is in the way");

/** In squares: along the west side of a column, or the north side of a row. */
const westOf = (column: number, more = {}) => ({ c: [column * 100, 2000, column * 100, 4000], ...more });
const northOf = (row: number, more = {}) => ({ c: [0, row * 100, 2000, row * 100], ...more });

async function build(world: World, ...walls: Loose[]): Promise<Loose[]> {
  const built = await scene(world.gm).createEmbeddedDocuments("Wall", walls);
  await world.idle();
  return built;
}

describe.each(TWO_HOSTS)("on $system, v$foundry, $profile", (host) => {
  test("in a corridor, the attacker is pushed along it", async () => {
    const world = await ambush(host, {}, MEDIUM);
    await build(world, northOf(30), northOf(31), westOf(10));
    await plunge(world);
    expect(spot(world.gm)).toEqual([11, 30, 0]);
  });

  test("in a closet, it stays in the target's space, and the card says so", async () => {
    const world = await ambush(host, {}, MEDIUM);
    await build(world, northOf(30), northOf(31), westOf(10), westOf(11));
    await plunge(world);
    expect(spot(world.gm)).toEqual([10, 30, 0]);
    expect(cardText(world.gm, "plunge")).toContain("No adjacent square is free");
  });

  test.each([
    ["the step", 8, 9],
    ["the blow", 9, 10],
  ])("a door stops %s until it is opened", async (_, from, wall) => {
    const world = await ambush(host, { token: square(from) }, MEDIUM);
    const [door] = await build(world, westOf(wall, { door: 1 }));
    const writes = world.writes.length;
    expect([await plunge(world), notices(world), world.writes.length]).toEqual([null, [WALLED], writes]);
    await door.update({ ds: 1 });
    await world.idle();
    await plunge(world);
    expect([spot(world.gm), attackCards(world.gm).length]).toEqual([[9, 30, 0], 1]);
  });

  test("it steps off a roof over a wall that ends below it, and does not strike through that wall", async () => {
    const world = await ambush({ ...host, modules: { "wall-height": [] } }, { token: square(9) }, MEDIUM);
    await build(world, westOf(10, { flags: { "wall-height": { bottom: 0, top: 12 } } }));
    await plunge(world, { ending: "threatened" });
    expect(spot(world.gm)).toEqual([10, 29, 0]);
  });

  test.each([
    ["the attacker", { x: 870, y: 3020 }, square(10), {}, [9, 30, 0]],
    ["the attacker, pushed aside", { x: 1020, y: 3020 }, square(10), {}, [10, 29, 0]],
    ["the target", square(10), { x: 1030, y: 2980 }, {}, [10, 31, 0]],
    ["the target, by half a square", square(10), { x: 1050, y: 3050 }, {}, [10, 29, 0]],
    ["the target, landed beside", square(8), { x: 1050, y: 3050 }, { ending: "threatened" }, [9, 30, 0]],
  ])("it ends on the grid when off it stood %s", async (_, rogue, ogre, options, end) => {
    const world = await ambush(host, { token: rogue }, { ...MEDIUM, token: ogre });
    await plunge(world, options);
    expect(spot(world.gm)).toEqual(end);
    await click(world.gm, "undo");
    expect(token(world.gm, "rogue")._source).toMatchObject(rogue);
  });

  test("with no grid, it is pushed a whole square from where it stood", async () => {
    const at = { x: 1023, y: 3041 };
    const world = await ambush(host, { token: at }, { ...MEDIUM, token: at });
    await scene(world.gm).update({ "grid.type": 0 });
    await world.idle();
    await plunge(world);
    expect(spot(world.gm)).toEqual([10.23, 29.41, 0]);
  });

  test("with no grid, walls turn the push and stop the blow", async () => {
    const at = { x: 1023, y: 3041 };
    const world = await ambush(host, { token: { ...at, x: 915 } }, { ...MEDIUM, token: at });
    await scene(world.gm).update({ "grid.type": 0 });
    await build(world, westOf(10), northOf(30));
    expect([await plunge(world), notices(world)]).toEqual([null, [WALLED]]);
    await place(world.gm, "rogue", at);
    await plunge(world);
    expect(spot(world.gm)).toEqual([11.23, 30.41, 0]);
  });
});

describe.each(TWO_HOSTS)("on v$foundry, $profile", (host) => {
  describe.each([2, 3, 4, 5])("hexes of type %d", (type) => {
    const HEX = { i: 30, j: 10 };

    /** The ogre is on `HEX`, and the rogue above a hex near it, a little off the grid. */
    async function onHexes(from: Loose, size = "medium") {
      const world = await ambush(host, {}, { spec: { size } });
      const { gm } = world;
      await scene(gm).update({ "grid.type": type });
      const { grid } = scene(gm);
      const cornerOf = (hex: Loose) => {
        const { x, y } = grid.getTopLeftPoint(hex);
        return { x: Math.round(x), y: Math.round(y) };
      };
      const ogre = token(gm, "ogre");
      const { x, y } = ogre.getSnappedPosition(cornerOf(HEX));
      await place(gm, "ogre", { x: Math.round(x), y: Math.round(y) });
      const held = ogre.getOccupiedGridSpaceOffsets(ogre._source);
      const start = cornerOf(from ?? held[0]);
      await place(gm, "rogue", { x: start.x + 9, y: start.y - 7 });
      /** The rogue's hex, on which it must be snapped. */
      const end = () => {
        const rogue = token(gm, "rogue");
        const hex = grid.getOffset(rogue.getCenterPoint(rogue._source));
        expect(rogue._source).toMatchObject({ ...cornerOf(hex), elevation: 0 });
        return hex;
      };
      return { world, grid, held, end };
    }

    test.each(["medium", "large"])("it is pushed off a %s target, to a hex beside it", async (size) => {
      const { world, grid, held, end } = await onHexes(null, size);
      await plunge(world);
      expect(held).not.toContainEqual(end());
      expect(held.flatMap((hex: Loose) => grid.getAdjacentOffsets(hex))).toContainEqual(end());
    });

    test("from a neighbouring hex it lands beside the target, not on it", async () => {
      const from = type < 4 ? { i: 29, j: 10 } : { i: 30, j: 9 };
      const { world, end } = await onHexes(from);
      await plunge(world);
      expect(end()).toEqual(from);
      expect(cardText(world.gm, "plunge")).toContain("threaten");
    });

    test("letting go takes it one hex, and no further", async () => {
      const { world, grid, end } = await onHexes(type < 4 ? { i: 28, j: 12 } : { i: 32, j: 8 });
      expect([await plunge(world), notices(world)]).toEqual([null, [expect.stringContaining("is 4.5 m")]]);
      await place(world.gm, "rogue", grid.getTopLeftPoint({ i: 28, j: 10 }));
      await plunge(world);
      expect(grid.getAdjacentOffsets(HEX)).toContainEqual(end());
    });

    test("a wall stops the blow from a neighbouring hex", async () => {
      const { world, grid } = await onHexes(type < 4 ? { i: 29, j: 10 } : { i: 30, j: 9 });
      const { x, y } = grid.getCenterPoint(HEX);
      const ends = type < 4 ? [0, y - 43, 2000, y - 43] : [x - 43, 0, x - 43, 4000];
      await build(world, { c: ends.map(Math.round) });
      expect([await plunge(world), notices(world)]).toEqual([null, [WALLED]]);
    });

    test("it is pushed through the one open side of a hex", async () => {
      const { world, grid, end } = await onHexes(HEX);
      const around = grid.getAdjacentOffsets(HEX);
      const centre = grid.getCenterPoint(HEX);
      const walls = around.slice(0, -1).map((hex: Loose) => {
        const { x, y } = grid.getCenterPoint(hex);
        const [midX, midY] = [(x + centre.x) / 2, (y + centre.y) / 2];
        const [dx, dy] = [0.3 * (y - centre.y), 0.3 * (centre.x - x)];
        return { c: [midX - dx, midY - dy, midX + dx, midY + dy].map(Math.round) };
      });
      await build(world, ...walls);
      await plunge(world);
      expect(end()).toEqual(around.at(-1));
    });
  });

  test("a wall is not blamed for a target that is out of reach anyway", async () => {
    const world = await ambush(host, { token: square(8) }, MEDIUM);
    await build(world, westOf(9));
    await plunge(world, { ending: "onTarget" });
    expect(notices(world)).toEqual([expect.stringContaining("cannot end on the target")]);
  });

  test("the refusal is in French too", async () => {
    const world = await ambush({ ...host, lang: "fr" }, { token: square(9) }, MEDIUM);
    await build(world, westOf(10));
    await plunge(world);
    expect(notices(world)).toEqual([expect.stringContaining("Un mur ou une porte fermée")]);
  });

  test("a door that closes during the fall stops the blow", async () => {
    const world = await ambush(host, { token: square(9) }, MEDIUM);
    const [door] = await build(world, westOf(10, { door: 1, ds: 1 }));
    const combat = await startCombat(world.gm, "rogue", "ogre");
    await plunge(world);
    expect(spot(world.gm)).toEqual([9, 30, 3]);
    await door.update({ ds: 0 });
    await combat.nextRound();
    await world.idle();
    expect([spot(world.gm), attackCards(world.gm)]).toEqual([[9, 30, 0], []]);
  });

  test("a fall off the grid that becomes a plunge stays where it is", async () => {
    const world = await ambush(host, { token: { x: 880, y: 3020 } }, MEDIUM);
    await token(world.player, "rogue").update({ elevation: 0 });
    await world.idle();
    target(world.player, "ogre");
    await click(world.player, "plunge");
    await answer(world.player);
    expect([spot(world.gm), attackCards(world.gm).length]).toEqual([[8.8, 30.2, 0], 1]);
  });
});

test("on v14, the step meets the upper level's walls, and the blow and the push the lower one's", async () => {
  const world = await ambush({ system: "D35E", foundry: 14 }, { token: square(9) }, MEDIUM);
  const [hall] = scene(world.gm).levels.contents;
  const loft = idOf("loft");
  await hall.update({ "elevation.top": 12 });
  await scene(world.gm).createEmbeddedDocuments(
    "Level",
    [{ _id: loft, name: "Loft", elevation: { bottom: 12, top: 18 } }],
    { keepId: true },
  );
  const gallery = await draw(world, "defineSurface", [7, 9], {});
  await gallery.update({ elevation: { bottom: 12, top: 18 }, levels: [loft] });
  await place(world.gm, "rogue", { level: loft, elevation: 12 });
  const [railing] = await build(
    world,
    westOf(10, { levels: [loft] }),
    westOf(10, { levels: [hall.id] }),
    northOf(30, { levels: [hall.id] }),
  );
  expect([await plunge(world), notices(world)]).toEqual([null, [WALLED]]);
  await railing.delete();
  await world.idle();
  await plunge(world);
  expect([spot(world.gm), token(world.gm, "rogue")._source.level]).toEqual([[11, 30, 0], hall.id]);
});
