import { describe, expect, it } from "vitest";
import {
  ACTIVE_TILES,
  addToken,
  importScene,
  play,
  scene,
  seenBy,
  type Loose,
  type Source,
} from "../../play/index.js";
import { fixtureNames, readFixture } from "../../systems/fixtures.js";
import { BARE, heard } from "./heard.js";

const V14 = { ...BARE, foundry: 14 } as const;

describe.each([13, 14] as const)("on v%i", (foundry) => {
  it.each([
    ["Wall", { c: [0, 0, 100, 0], door: 1 }, { ds: 1 }, { move: 20, dir: 0 }],
    ["Tile", { x: 100, width: 200, height: 50 }, { elevation: 20 }, { hidden: false, rotation: 0 }],
  ])("a GM alone writes a %s, and every client hears of it", async (type, data, changes, defaults) => {
    const world = await play({ ...BARE, foundry });
    const hooks = ["create", "update", "delete"].map((action) => heard(world.player, action + type));
    const [made] = await scene(world.gm).createEmbeddedDocuments(type, [data]);
    await made.update(changes);
    await world.idle();
    const copy = seenBy(world.player, made);
    expect(copy.toObject()).toMatchObject({ ...data, ...changes, ...defaults });
    expect(copy.levels?.size).toBe(foundry === 14 ? 0 : undefined);
    await expect(copy.delete()).rejects.toThrow("lacks permission");
    await made.delete();
    await world.idle();
    expect(hooks.map(({ length }) => length)).toEqual([1, 1, 1]);
  });

  it("the map's image is in one place", async () => {
    const { gm } = await play({ ...BARE, foundry });
    const holder = scene(gm).levels?.contents[0] ?? scene(gm);
    await holder.update({ "background.src": "map.webp" });
    expect(holder.background.src).toBe("map.webp");
    expect("background" in scene(gm)).toBe(foundry === 13);
  });
});

describe("a region's shape", () => {
  const bar = { type: "rectangle", x: 500, y: 500, width: 400, height: 100, rotation: 90 };
  const at = { x: 500, y: 500 };
  const base = { type: "token", ...at, width: 2, height: 2 };

  it.each([
    [13, bar, [700, 400], [450, 800]],
    [14, bar, [450, 800], [700, 400]],
    [14, { ...bar, anchorX: 0.5, anchorY: 0.5 }, [540, 310], [450, 800]],
    [14, { type: "line", ...at, length: 300, width: 100, rotation: 90 }, [460, 790], [500, 490]],
    [14, { type: "ring", ...at, radius: 200, innerWidth: 20, outerWidth: 40 }, [730, 501], [670, 501]],
    [14, { type: "cone", ...at, radius: 300, angle: 60, rotation: 90 }, [600, 750], [650, 700]],
    [14, { type: "emanation", base, radius: 100 }, [790, 690], [790, 790]],
    [14, { type: "grid", offsets: [{ i: 4, j: 5 }] }, [599, 401], [450, 550]],
  ] as const)("on v%i, %j holds %j and not %j", async (foundry, shape, inside, outside) => {
    const { gm } = await play({ ...BARE, foundry, players: 0 });
    const [region] = await scene(gm).createEmbeddedDocuments("Region", [{ name: "Shape", shapes: [shape] }]);
    expect([inside, outside].map(([x, y]) => region.polygonTree.testPoint({ x, y }))).toEqual([true, false]);
  });
});

describe("a scene's export", () => {
  const trigger = { type: "monks-active-tiles.triggerTile", system: { events: ["tokenEnter"] } };
  const exported = {
    ...{ name: "Keep", _key: "!scenes!keep", thumb: "keep.webp", lights: [{ x: 5, config: { dim: 30 } }] },
    regions: [{ name: "Ladder", behaviors: [trigger], attachment: { token: null } }],
  };

  it.each([
    [ACTIVE_TILES, 1],
    [{}, 0],
  ])("with the modules %j keeps another module's behaviour and lists %i", async (modules, listed) => {
    const { gm } = await play({ ...V14, modules });
    const keep = await importScene(gm, exported);
    expect(keep.regions.contents[0].behaviors.size).toBe(listed);
    expect(keep.toObject()).toMatchObject({ lights: exported.lights, regions: exported.regions });
  });

  it("is the only way in for a behaviour whose module is off", async () => {
    const { gm } = await play(V14);
    await expect(scene(gm).createEmbeddedDocuments("Region", exported.regions)).rejects.toThrow("valid type");
  });

  for (const name of fixtureNames("scenes")) {
    it(`${name} loads whole, with its floors`, async () => {
      const world = await play({ ...V14, modules: ACTIVE_TILES });
      const source = readFixture("scenes", name);
      const map = await importScene(world.gm, source);
      expect(map.toObject()).toMatchObject(source);
      expect(world.player.canvas.scene.walls.size).toBe(source.walls.length);

      for (const { _id: level, elevation } of source.levels) {
        const floors = source.regions
          .filter(({ levels }: Source) => levels.length === 0 || levels.includes(level))
          .flatMap((region: Source) =>
            region.behaviors
              .filter(({ type, system }: Source) => type === "defineSurface" && system.move)
              .flatMap(({ system }: Source) =>
                ["bottom", "top"].filter((side) => [side, "both"].includes(system.placement)),
              )
              .map((side: string) => region.elevation[side]),
          );
        const found = map.getSurfaces({ type: "move", level }).map((surface: Loose) => surface.elevation);
        expect(found).toEqual(floors.sort((a: number, b: number) => a - b));

        const fighter = await addToken(map, "fighter", { level });
        expect(seenBy(world.player, fighter)).toMatchObject({ isOwner: true, elevation: elevation.bottom });
        await fighter.delete();
      }
    });
  }
});
