import { describe, expect, it, onTestFinished } from "vitest";
import { idOf, type Source } from "../play/index.js";
import { openMap, VERSIONS } from "./map.js";

const WEST = { x: 100, y: 100, elevation: 0 };
const EAST = { ...WEST, x: 200 };
const SOUTHWARD = [200, 0, 200, 400];
const height = (bottom: number | null, top: number | null) => ({ flags: { "wall-height": { bottom, top } } });

describe.each(VERSIONS)("on Foundry %d", (foundry) => {
  async function withWall(wall: Source, size = 1, modules: Source = { "wall-height": [] }) {
    const map = await openMap({ foundry, modules });
    await map.add("Wall", { c: SOUTHWARD, ...wall });
    const token = await map.token({ width: size, height: size });
    return { map, stops: (from = WEST, to = EAST) => map.scenes.isWalledOff(token, from, to) };
  }

  it("heights count for nothing without the module that stores them", async () => {
    const low = height(-20, -10);
    expect([(await withWall(low)).stops(), (await withWall(low, 1, {})).stops()]).toEqual([false, true]);
  });

  it.each([
    ["a wall", {}, true, true],
    ["a window", { sight: 0, light: 0 }, true, true],
    ["a curtain", { move: 0 }, false, false],
    ["a closed door", { door: 1 }, true, true],
    ["a locked secret door", { door: 2, ds: 2 }, true, true],
    ["an open door", { door: 1, ds: 1 }, false, false],
    ["a wall that was an open door", { door: 0, ds: 1 }, true, true],
    ["a left-hand wall", { dir: 1 }, false, true],
    ["a right-hand wall", { dir: 2 }, true, false],
    ["a wall that ends short", { c: [200, 0, 200, 149] }, false, false],
    ["a wall along the way", { c: [0, 150, 400, 150] }, false, false],
    ["a wall under the western square", { c: [150, 0, 150, 400] }, false, true],
    ["a wall of the floor below", height(null, 0), false, false],
    ["a wall of the floor above", height(1.5, null), false, false],
    ["a low wall", height(0, 0.5), true, true],
    ["a wall with blank heights", height(null, null), true, true],
  ])("%s stops a step east, and one west, or not", async (_, wall, east, west) => {
    const { map, stops } = await withWall(wall);
    expect([stops(), stops(EAST, WEST), map.world.warnings]).toEqual([east, west, []]);
  });

  it("a token is stopped at its own elevation, over its own height", async () => {
    const { stops } = await withWall(height(1.5, 6), 2);
    const at = (elevation: number) => stops({ x: 0, y: 100, elevation }, { x: 200, y: 100, elevation });
    expect([-1.5, 0, 4.5, 6].map(at)).toEqual([false, true, true, false]);
  });

  it("a diagonal does not slip between two walls that meet", async () => {
    const { map, stops } = await withWall({ c: [200, 0, 200, 200] });
    await map.add("Wall", { c: [0, 200, 200, 200] });
    expect(stops(WEST, { ...EAST, y: 200 })).toBe(true);
  });

  it("snapping keeps the elevation and the level, and does nothing without a grid", async () => {
    const spot = { x: 130.5, y: 270, elevation: 7, level: "loft" };
    const on = async (type: number) => {
      const map = await openMap({ foundry }, { grid: { type } });
      return map.scenes.snapped(await map.token(), spot);
    };
    expect([await on(0), await on(1)]).toEqual([spot, { ...spot, x: 100, y: 300 }]);
    expect(await on(2)).toEqual({ ...spot, x: 100, y: 260 });
  });

  it("the setup check names missing wall directions and snapping", async () => {
    const { world, scenes } = await openMap({ foundry });
    world.gm.CONST = { REGION_VISIBILITY: world.gm.CONST.REGION_VISIBILITY };
    let owner = world.gm.CONFIG.Token.documentClass.prototype;
    while (!Object.hasOwn(owner, "getSnappedPosition")) owner = Object.getPrototypeOf(owner);
    const { getSnappedPosition } = owner;
    delete owner.getSnappedPosition;
    onTestFinished(() => void Object.assign(owner, { getSnappedPosition }));
    expect(scenes.terrainProbes().flatMap(({ subject, found }) => (found ? [] : subject))).toEqual([
      "CONST.WALL_DIRECTIONS.LEFT",
      "Token#getSnappedPosition",
    ]);
  });

  it.each([2, 3, 4, 5])("on hexes of type %d, a token overlaps only those on its own hexes", async (type) => {
    const { scenes, scene, token } = await openMap({ foundry }, { grid: { type, size: 50 } });
    const rider = await token();
    const hexes = Array.from({ length: 100 }, (_, at) => ({ i: Math.floor(at / 10), j: at % 10 }));
    const boxAt = (hex: Source) => {
      const spot = scenes.snapped(rider, { ...scene.grid.getTopLeftPoint(hex), elevation: 0 });
      return scenes.boxOf(rider, { ...scenes.positionOf(rider), ...spot });
    };
    for (const size of [1, 2, 3]) {
      const mount = await token({ width: size, height: size });
      const { x, y } = scenes.snapped(mount, { x: 150, y: 150, elevation: 0 });
      const position = { ...scenes.positionOf(mount), x, y };
      const box = scenes.boxOf(mount, position);
      const shared = hexes.filter((hex) => scenes.overlaps(boxAt(hex), box));
      expect(shared).toHaveLength([1, 3, 7][size - 1]);
      expect(shared).toEqual(mount.getOccupiedGridSpaceOffsets(position));
    }
  });
});

it("on v14, only the walls of the level where the move starts stop it", async () => {
  const [hall, loft] = ["hall", "loft"].map((name) => idOf(name));
  const levels = [hall, loft].map((_id) => ({ _id, name: _id }));
  const map = await openMap({ foundry: 14 }, { levels });
  const wall = await map.add("Wall", { c: SOUTHWARD, levels: [hall] });
  const token = await map.token();
  const stops = (from: string, to: string) =>
    map.scenes.isWalledOff(token, { ...WEST, level: from }, { ...EAST, level: to });
  expect([stops(hall, loft), stops(loft, hall)]).toEqual([true, false]);
  await map.settled(wall.update({ levels: [] }));
  expect(stops(loft, hall)).toBe(true);
});
