import { describe, expect, it } from "vitest";
import {
  ACTIVE_TILES,
  changeLevel,
  drag,
  idOf,
  keyStep,
  place,
  play,
  scene,
  teleport,
  token,
  type NodeOptions,
  type Source,
} from "../../play/index.js";
import { BARE, heard } from "./heard.js";

const [GROUND, CELLAR] = ["defaultLevel0000", idOf("cellar")];

/** The goblin stands two squares west of a region one square wide. */
async function withRegion(options: NodeOptions, behavior: Source, fields: Source = {}) {
  const world = await play({ ...BARE, ...options });
  await place(world.gm, "goblin", { x: 100, y: 100, elevation: 0 });
  const cellar = { _id: CELLAR, name: "Cellar", elevation: { bottom: -20, top: 0 } };
  if (options.foundry === 14)
    await scene(world.gm).createEmbeddedDocuments("Level", [cellar], { keepId: true });
  const shapes = [{ type: "rectangle", x: 300, y: 0, width: 100, height: 300 }];
  const [region] = await scene(world.gm).createEmbeddedDocuments("Region", [
    { name: "Strip", shapes, behaviors: [behavior], ...fields },
  ]);
  const stops = heard(world.player, "moveToken", (_token, { destination }) => destination.x);
  return { world, region, stops, goblin: token(world.gm, "goblin") };
}

describe("a drag across a region", () => {
  const script = (...events: string[]): Source => ({ type: "executeScript", system: { events } });
  const trigger = { ...script("tokenEnter"), type: "monks-active-tiles.triggerTile" };

  it.each<[NodeOptions, Source, number[]]>([
    [{}, script("tokenEnter", "tokenExit"), [250, 350, 600]],
    [{ profile: "contrary" }, script("tokenMoveOut"), [350, 600]],
    [{}, script("tokenTurnStart"), [600]],
    [{}, { ...script("tokenEnter"), disabled: true }, [600]],
    [{}, { type: "teleportToken" }, [250, 600]],
    [{ modules: ACTIVE_TILES }, trigger, [250, 600]],
    [{ foundry: 14 }, { type: "changeLevel" }, [250, 350, 600]],
    [{ foundry: 14, profile: "contrary" }, { type: "changeLevel" }, [250]],
  ])("with %j and %j updates at %j", async (options, behavior, expected) => {
    const { world, goblin, stops } = await withRegion(options, behavior);
    await drag(goblin, { x: 600 });
    await world.idle();
    expect(stops).toEqual(expected);
  });

  it("has no checkpoint for a teleport", async () => {
    const { world, goblin, stops } = await withRegion({}, script("tokenEnter"));
    await teleport(goblin, { x: 600 });
    await world.idle();
    expect(stops).toEqual([600]);
  });

  it("does not enter a region of another level", async () => {
    const { world, goblin, stops, region } = await withRegion({ foundry: 14 }, script("tokenEnter"), {
      levels: [CELLAR],
    });
    await drag(goblin, { x: 300 });
    await world.idle();
    expect([stops, goblin.regions.has(region)]).toEqual([[300], false]);
    await place(world.gm, "goblin", { level: CELLAR });
    expect(goblin.regions.has(region)).toBe(true);
  });
});

describe.each(["usual", "contrary"] as const)("Change Level on the %s profile", (profile) => {
  it.each([
    [[], "walk"],
    [["climb", "fly"], "climb"],
  ])("with the actions %j takes a token to the level's base by %s", async (movementActions, action) => {
    const stairs = { type: "changeLevel", system: { movementActions } };
    const { world, goblin } = await withRegion({ foundry: 14, profile }, stairs, {
      levels: [GROUND, CELLAR],
    });
    expect(() => changeLevel(goblin, CELLAR)).toThrow("no Change Level region");
    await keyStep(goblin, { dx: 2 });
    await world.idle();
    await changeLevel(goblin, CELLAR);
    expect(goblin._source).toMatchObject({ x: 300, level: CELLAR, elevation: -20 });
    expect(goblin.movement.passed.waypoints.at(-1).action).toBe(action);
  });
});
