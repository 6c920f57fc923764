import { describe, expect, it } from "vitest";
import type { Source } from "../play/index.js";
import { centre, ground, openMap, rectangle, VERSIONS, water } from "./map.js";

describe.each(VERSIONS)("on Foundry %d", (foundry) => {
  it("a scene with no region of ours is bare ground at 0", async () => {
    const map = await openMap({ foundry });
    await map.draw({ type: "pauseGame" });
    expect([map.terrain().isBare, map.floor()]).toEqual([true, 0]);
  });

  it("finds every facility that terrain relies on", async () => {
    const probes = (await openMap({ foundry })).scenes.terrainProbes();
    expect(probes.filter(({ found }) => !found)).toEqual([]);
    expect(probes.some(({ subject }) => subject === "Scene#getSurfaces")).toBe(foundry === 14);
  });

  it("one number makes a cliff, or a lake", async () => {
    const map = await openMap({ foundry });
    await map.draw(ground({ elevation: 9 }));
    await map.draw(water({ depth: 4.5 }), { shapes: [rectangle(4, 0)] });
    expect(map.landing().floor).toMatchObject({
      elevation: 9,
      ground: { kind: "solid", soft: false, dry: false, wall: null, trap: false, reflexDC: null, spikes: 0 },
    });
    expect(map.landing(4)).toMatchObject({ elevation: 0, depth: 4.5, water: { dc: 10, flooded: false } });
    expect(map.landing(5)).toMatchObject({ elevation: 0, water: null });
  });

  it("every field reaches the terrain", async () => {
    const map = await openMap({ foundry });
    const fields = { elevation: -6, soft: true, dry: true, reflexDC: 20, spikes: 2 };
    const rapids = { surface: -1, depth: 3, dc: 20, flooded: true };
    const pit = await map.draw(ground({ ...fields, wallDC: 0, slope: true }));
    await map.draw(water(rapids), { shapes: [rectangle(4, 0)] });
    expect(map.landing().floor.ground).toMatchObject({
      ...fields,
      id: pit.behaviors.contents[0].uuid,
      wall: { dc: 0, slope: true },
    });
    expect(map.landing(4).water).toMatchObject(rapids);
  });

  it.each([
    ["level with the ground", {}, {}, 0],
    ["the top of the region's range", {}, { bottom: 0, top: 9 }, 9],
    ["the bottom of a range under the ground", {}, { bottom: -6, top: 0 }, -6],
    ["the bottom of a range with no top", { kind: "platform" }, { bottom: 3 }, 3],
    ["not a zero, which is meant", { elevation: 0 }, { bottom: 0, top: 9 }, 0],
  ])("a blank elevation is %s", async (_, fields, elevation, floor) => {
    const map = await openMap({ foundry });
    await map.draw(ground(fields), { elevation });
    expect(map.floor()).toBe(floor);
  });

  it.each([
    ["four squares", [], {}, {}, 6],
    ["four squares, in feet", [], {}, { distance: 5, units: "ft" }, 20],
    ["down to the bottom of the region's range", [], { bottom: -9, top: 0 }, {}, 9],
    ["that of the pit in the same region", [ground({ elevation: -12 })], {}, {}, 12],
  ])("a blank depth is %s", async (_, others, elevation, grid, depth) => {
    const map = await openMap({ foundry }, { grid });
    await map.draw([water(), ...others], { elevation });
    expect(map.landing().depth).toBe(depth);
  });

  it("a bridge over a lake is dry, and the water's surface is wet", async () => {
    const map = await openMap({ foundry });
    await map.draw(water({ depth: 6 }), { elevation: { bottom: -6, top: 0 } });
    await map.draw(ground({ kind: "platform", elevation: 3 }), { shapes: [rectangle(1, 0, 1, 4)] });
    const isWet = (feet: number) => map.terrain().immersionAt(centre(1, 1), feet) !== null;
    expect([3, 0, -6].map(isWet)).toEqual([false, true, true]);
  });

  it("follows holes, circles, polygons and separate shapes", async () => {
    const map = await openMap({ foundry });
    const shapes = [
      rectangle(0, 0, 3),
      { ...rectangle(1, 1), hole: true },
      { type: "circle", x: 1000, y: 200, radius: 200 },
      { type: "polygon", points: [2000, 0, 2400, 0, 2000, 400] },
    ];
    await map.draw(ground({ elevation: 9 }), { shapes });
    await map.draw(ground({ elevation: 30 }), { shapes: [] });
    const inside = [map.floor(0, 0), map.floor(9, 1), map.floor(20, 0)];
    const outside = [map.floor(1, 1), map.floor(8, 0), map.floor(23, 3), map.floor(5, 0)];
    expect([inside, outside]).toEqual([
      [9, 9, 9],
      [0, 0, 0, 0],
    ]);
  });

  describe("stairs", () => {
    const modules = { peer: ["spiralStairs", "mist"], elevated: ["mist"] };
    const stairsOn = (map: Awaited<ReturnType<typeof openMap>>, column = 0) =>
      map.terrain().stairsBetween(centre(column, 0), centre(column, 0));

    it("of ours lead through their region's range", async () => {
      const map = await openMap({ foundry });
      await map.draw(ground({ kind: "stairs", elevation: 3 }), { elevation: { bottom: -3, top: 9 } });
      expect(stairsOn(map)).toMatchObject([{ passage: null, bottom: -3, top: 9 }]);
    });

    it("of other makes are known by their behaviour, while it is switched on", async () => {
      const map = await openMap({ foundry, modules });
      const script = (source: string) => ({ type: "executeScript", system: { source } });
      const behaviors: [Source, boolean][] = [
        [{ type: "teleportToken" }, true],
        [{ type: "peer.spiralStairs" }, true],
        [script("CONFIG.Levels.handlers.RegionHandler.stair(region, event);"), true],
        [{ type: "teleportToken", disabled: true }, false],
        [{ type: "adjustDarknessLevel" }, false],
        [{ type: "peer.mist" }, false],
        [{ type: "elevated.mist" }, false],
        [script("ui.notifications.info('stairs');"), false],
      ];
      for (const [column, [behavior]] of behaviors.entries())
        await map.draw(behavior, { name: "Stairs", shapes: [rectangle(column, 0)] });
      expect(behaviors.map((_, column) => stairsOn(map, column).length === 1)).toEqual(
        behaviors.map(([, isStairs]) => isStairs),
      );
    });
  });

  describe("a trap", () => {
    it("is level ground until sprung, then two squares deep, and can be shut again", async () => {
      const map = await openMap({ foundry });
      await map.draw(ground({ trap: true }), { shapes: [rectangle(2, 0)] });
      const steps = [0, 1, 2, 3, 4].map((column) => ({ footprint: centre(column, 0), treads: true }));
      const crossed = () => map.terrain().walk(steps, 0, 3).trap?.trap;
      const { id, elevation } = crossed();
      expect([map.floor(2), elevation]).toEqual([0, -3]);
      await map.settled(map.scenes.setTrapSprung(id, true));
      expect([map.floor(2), crossed()]).toEqual([-3, undefined]);
      await map.settled(map.scenes.setTrapSprung(id, false));
      expect([map.floor(2), crossed().elevation]).toEqual([0, -3]);
    });

    it("that is open already, or deleted, is not written to", async () => {
      const map = await openMap({ foundry });
      const region = await map.draw(ground({ elevation: -3 }));
      const { uuid } = region.behaviors.contents[0];
      const writes = map.world.writes.length;
      await map.settled(map.scenes.setTrapSprung(uuid, true));
      await map.settled(region.delete());
      await map.settled(map.scenes.setTrapSprung(uuid, false));
      expect(map.world.writes.length).toBe(writes + 1);
    });

    it("that players can see is pointed out to the GM alone", async () => {
      const map = await openMap({ foundry, players: 1 });
      const region = await map.draw(ground({ trap: true }), { name: "Oubliette" });
      await map.draw(ground({ elevation: -3 }), { visibility: 2 });
      expect(map.warnings()).toEqual([]);
      await map.settled(region.update({ visibility: 2 }));
      expect(map.warnings()).toMatchObject([{ user: "gm", text: expect.stringContaining("Oubliette") }]);
    });
  });
});
