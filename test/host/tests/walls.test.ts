import { describe, expect, it } from "vitest";
import {
  configure,
  drag,
  keyStep,
  place,
  play,
  scene,
  teleport,
  token,
  wallBlocks,
  type Loose,
  type NodeOptions,
  type Source,
} from "../../play/index.js";
import { BARE, heard } from "./heard.js";

/** The goblin stands three squares west of a wall that runs south. */
async function walled(options: NodeOptions = {}, wall: Source = {}) {
  const world = await play({ ...BARE, ...options });
  await place(world.gm, "goblin", { x: 100, y: 100, elevation: 0 });
  await scene(world.gm).createEmbeddedDocuments("Wall", [{ c: [400, 0, 400, 300], ...wall }]);
  return { world, goblin: token(world.gm, "goblin") };
}

describe("a wall", () => {
  it.each([
    [13, "usual", 300],
    [13, "contrary", 349],
    [14, "usual", 300],
    [14, "contrary", 300],
  ] as const)("on v%i, %s, stops a drag at x = %i, for everyone", async (foundry, profile, x) => {
    const { world, goblin } = await walled({ foundry, profile });
    const calls: Loose[] = [];
    world.player.Hooks.on("moveToken", (_token: Loose, { constrained }: Loose) => calls.push(constrained));
    world.player.Hooks.on("stopToken", ({ movement }: Loose) => calls.push(movement.state));
    await drag(goblin, { x: 200 }, { x: 700 }, { y: 500 });
    await world.idle();
    expect([goblin.x, goblin.y, calls]).toEqual([x, 100, [true, true, "stopped"]]);
  });

  it("refuses a key step, and stops a macro's move against it", async () => {
    const { world, goblin } = await walled();
    await place(world.gm, "goblin", { x: 300 });
    const moves = heard(world.gm, "moveToken");
    expect([await keyStep(goblin, { dx: 1 }), moves]).toEqual([false, []]);
    await goblin.update({ x: 700 });
    expect(goblin._source.x).toBe(349);
  });

  it.each([
    [{}, true, true],
    [{ move: 0 }, false, false],
    [{ door: 1 }, true, true],
    [{ door: 1, ds: 1 }, false, false],
    [{ door: 2, ds: 2 }, true, true],
    [{ dir: 1 }, false, true],
    [{ dir: 2 }, true, false],
    [{ levels: ["defaultLevel0000"] }, true, true],
    [{ levels: ["anotherLevel0000"] }, false, false],
  ])("%j blocks eastward: %s, westward: %s", async (wall, eastward, westward) => {
    const { world, goblin } = await walled({ foundry: 14, players: 0 }, wall);
    const [west, east] = [350, 450].map((x) => ({ x, y: 150 }));
    const blocks = (from: Loose, to: Loose): boolean => wallBlocks(scene(world.gm), from, to, goblin.level);
    expect([blocks(west, east), blocks(east, west)]).toEqual([eastward, westward]);
    expect(await drag(goblin, { x: 700 })).toBe(!eastward);
  });

  it.each<[string, (goblin: Loose) => Promise<unknown>]>([
    ["a teleport", (goblin) => teleport(goblin, { x: 700 })],
    ["the config sheet", (goblin) => configure(goblin, { x: 700 })],
    ["ignoreWalls", (goblin) => goblin.move({ x: 700 }, { constrainOptions: { ignoreWalls: true } })],
    ["an action with no walls", (goblin) => goblin.move({ x: 700, action: "ghost" })],
  ])("lets %s through", async (_name, move) => {
    const { world, goblin } = await walled({ profile: "contrary" });
    world.gm.CONFIG.Token.movement.actions.ghost = { walls: null };
    await move(goblin);
    expect(goblin._source.x).toBe(700);
  });

  it.each([
    ["usual", 700],
    ["contrary", 349],
  ] as const)("on a scene that is not viewed, %s, leaves a move at x = %i", async (profile, x) => {
    const { world, goblin } = await walled({ profile });
    await (await world.gm.Scene.create({ name: "Elsewhere" })).view();
    await goblin.move({ x: 700 });
    expect(goblin._source.x).toBe(x);
  });
});

it.each([
  [13, undefined, 0],
  [14, 1, 1],
] as const)(
  "on v%i, EDGE_DIRECTIONS.LEFT is %s, and the old name warns %i times",
  async (foundry, left, warnings) => {
    const world = await play({ ...BARE, foundry, players: 0 });
    const { CONST } = world.gm;
    expect([CONST.EDGE_DIRECTIONS?.LEFT, CONST.WALL_DIRECTIONS.LEFT]).toEqual([left, 1]);
    expect(world.warnings).toHaveLength(warnings);
  },
);

it("finds where two segments meet", async () => {
  const { utils } = (await play(BARE)).gm.foundry;
  const [a, b, c, d] = [
    [0, 0],
    [8, 0],
    [2, -1],
    [2, 1],
  ].map(([x, y]) => ({ x, y }));
  expect(utils.lineSegmentIntersection(a, b, c, d)).toMatchObject({ x: 2, y: 0, t0: 0.25 });
  expect(utils.lineSegmentIntersects(a, c, b, d)).toBe(false);
  expect(utils.orient2dFast(a, b, c)).toBeGreaterThan(0);
});

describe("the grid", () => {
  it.each([
    [0, 1, { x: 130, y: 270, elevation: 7 }],
    [1, 1, { x: 100, y: 300, elevation: 5 }],
    [1, 0.5, { x: 125, y: 250, elevation: 5 }],
  ])("of type %i snaps a token of size %d to %j", async (type, size, expected) => {
    const { gm } = await play(BARE);
    await scene(gm).update({ "grid.type": type });
    const position = { x: 130, y: 270, elevation: 7, width: size, height: size };
    expect(token(gm, "goblin").getSnappedPosition(position)).toEqual(expected);
  });

  it.each([2, 3, 4, 5])("of type %i snaps tokens onto whole hexes, and finds a path", async (type) => {
    const { gm } = await play(BARE);
    await scene(gm).update({ "grid.type": type });
    const [goblin, { grid }] = [token(gm, "goblin"), scene(gm)];
    const snapped = [1, 2, 3].map((size) => {
      const position = { x: 430, y: 470, width: size, height: size };
      return { ...position, ...goblin.getSnappedPosition(position) };
    });
    expect(snapped.map((position) => goblin.getOccupiedGridSpaceOffsets(position).length)).toEqual([1, 3, 7]);
    expect(snapped[0]).toMatchObject(grid.getTopLeftPoint(goblin.getCenterPoint(snapped[0])));

    const path = grid.getDirectPath([
      { i: 1, j: 1 },
      { i: 4, j: 6 },
    ]);
    expect([path[0], path.at(-1)]).toEqual([
      { i: 1, j: 1 },
      { i: 4, j: 6 },
    ]);
    for (const [index, to] of path.slice(1).entries())
      expect(grid.getAdjacentOffsets(path[index])).toContainEqual(to);
  });
});
