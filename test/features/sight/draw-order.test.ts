import { describe, expect, test } from "vitest";
import { countMove } from "../../bench/workloads.js";
import {
  click,
  drag,
  drawOrder,
  idOf,
  MODULE_ID,
  place,
  play,
  scene,
  token,
  type Client,
  type NodeOptions,
} from "../../play/index.js";
import { draw, square } from "../falling/helpers.js";

const HOSTS = ([13, 14] as const).flatMap((foundry) =>
  (["usual", "contrary"] as const).map((profile) => ({ foundry, profile })),
);
const UNDERWATER = `flags.${MODULE_ID}.options.underwater`;
const IN_SIGHT = ["background", "floor", "fighter", "roof"];
const COVERED = ["fighter", "background", "floor", "roof"];

/** The order of the map, its two tiles and these tokens. */
function order(client: Client, tokens = ["fighter"]): string[] {
  const names = drawOrder(client).map((id) => id.replace(/0+$/, ""));
  return names.filter((name) => ["background", "floor", "roof", ...tokens].includes(name));
}

async function openMap(options: NodeOptions) {
  const world = await play({ system: "generic", units: "m", ...options });
  world.dice.always(6, 1);
  const tiles = [
    { _id: idOf("floor"), elevation: 0, sort: 900 },
    { _id: idOf("roof"), elevation: 3 },
  ];
  await scene(world.gm).createEmbeddedDocuments("Tile", tiles, { keepId: true });
  const put = (column: number, elevation: number, id = "fighter", more = {}) =>
    place(world.gm, id, { ...square(column), elevation, ...more });
  await put(4, 0);
  return { world, put };
}

describe.each(HOSTS)("on v$foundry, $profile", (host) => {
  test("a token that falls into a pit is in sight at every frame, for everyone, and after a reload", async () => {
    const { world } = await openMap(host);
    await draw(world, "ground", [5, 6], { elevation: -6 });
    const heights = new Set<number>();
    const watch = async (): Promise<void> => {
      for (let frame = 0; frame < 40; frame++) {
        await world.advance(50);
        heights.add(token(world.player, "fighter").elevation);
        for (const client of world.clients) expect(order(client)).toEqual(IN_SIGHT);
      }
    };
    void drag(token(world.player, "fighter"), square(5));
    await watch();
    expect(heights.size).toBeGreaterThan(5);
    expect(token(world.gm, "fighter").elevation).toBe(-6);
    await world.reload(world.player);
    expect(order(world.player)).toEqual(IN_SIGHT);

    void drag(token(world.player, "fighter"), { ...square(9), elevation: 0, action: "climb" });
    await watch();
    expect(token(world.gm, "fighter").object.mesh).toMatchObject({ elevation: 0, sort: 0 });
  });

  test("swimmers are drawn by depth, under a boat, and a hidden one is not shown", async () => {
    const { world, put } = await openMap(host);
    await draw(world, "water", [5, 6], { depth: 6 });
    await put(5, 0, "eagle", { sort: -5 });
    await put(5, -1.5);
    await put(5, -3, "goblin", { sort: 5, hidden: true });
    const all = ["eagle", "fighter", "goblin"];
    expect(order(world.gm, all)).toEqual(["background", "floor", "goblin", "fighter", "eagle", "roof"]);
    expect(order(world.player, all)).toEqual(["background", "floor", "fighter", "eagle", "roof"]);
  });

  test.each([
    ["the token's", (gm: Client) => token(gm, "fighter")],
    ["the scene's", scene],
  ])("%s underwater switch shows it, except in a cellar", async (_, holder) => {
    const { world, put } = await openMap(host);
    await draw(world, "ground", [8, 9], { elevation: -3, kind: "platform" });
    const turn = async (on: boolean): Promise<string[]> => {
      await holder(world.gm).update({ [UNDERWATER]: on });
      await world.idle();
      return order(world.player);
    };
    await put(5, -3);
    expect([order(world.player), await turn(true), await turn(false)]).toEqual([COVERED, IN_SIGHT, COVERED]);
    await put(8, -3);
    expect(await turn(true)).toEqual(COVERED);
  });

  test("it follows the terrain, without a move", async () => {
    const { world, put } = await openMap(host);
    await put(5, -3);
    await draw(world, "ground", [5, 6], { elevation: -3 });
    expect(order(world.player)).toEqual(IN_SIGHT);
    const lid = await draw(world, "ground", [5, 5], { elevation: 0, kind: "platform" });
    expect(order(world.player)).toEqual(COVERED);
    await lid.delete();
    await world.idle();
    expect(order(world.player)).toEqual(IN_SIGHT);
  });
});

const PIT = { elevation: -6 };
test.each([
  ["under a high bridge", [PIT, { elevation: 3, kind: "platform" }], -6, IN_SIGHT],
  ["on a ledge in a pit", [PIT, { elevation: -3, kind: "platform" }], -3, IN_SIGHT],
  ["on stairs into a pit", [PIT, { elevation: 0, kind: "stairs" }], -6, IN_SIGHT],
  ["in a cellar", [{ elevation: -3, kind: "platform" }], -3, COVERED],
  ["under the stairs of a cellar", [{ elevation: -3, kind: "platform" }, { kind: "stairs" }], -3, COVERED],
  ["under the lid of a trap", [{ ...PIT, trap: true }], -6, COVERED],
])("a token %s", async (_, grounds, elevation, expected) => {
  const { world, put } = await openMap({});
  for (const ground of grounds) await draw(world, "ground", [5, 6], ground);
  await put(5, elevation);
  expect([token(world.gm, "fighter").elevation, order(world.player)]).toEqual([elevation, expected]);
});

test("a step on the floor of a pit reads no actor, and writes and sends nothing", async () => {
  const { world, put } = await openMap({});
  await draw(world, "ground", [5, 6], PIT);
  await put(5, -6);
  const counts = await countMove(world, () => drag(token(world.player, "fighter"), square(6)));
  expect(counts).toEqual({ writes: 0, socketMessages: 0, actorReads: 0 });
  expect(order(world.player)).toEqual(IN_SIGHT);
});

test("a trap shows the token that springs it, and Undo gives the picture back to Foundry", async () => {
  const { world } = await openMap({ profile: "contrary" });
  await draw(world, "ground", [5, 5], { elevation: -3, trap: true });
  await drag(token(world.player, "fighter"), square(7));
  await world.idle();
  expect([token(world.gm, "fighter").elevation, order(world.player)]).toEqual([-3, IN_SIGHT]);
  await click(world.gm, "undo");
  expect(token(world.player, "fighter").object.mesh).toMatchObject({ elevation: 0, sort: 0 });
});

test("where the scene's ground is high, a token in a pit is above the floor tiles at that height", async () => {
  const { world, put } = await openMap({});
  await scene(world.gm).update({ [`flags.${MODULE_ID}.options.ground`]: 3 });
  await draw(world, "ground", [5, 6], { elevation: 1 });
  await put(5, 1);
  expect(order(world.player)).toEqual(["background", "floor", "roof", "fighter"]);
});

test("on v14, a token in a cellar's pit is above the cellar's map and under the level over it", async () => {
  const { world, put } = await openMap({ foundry: 14 });
  const { gm } = world;
  const [hall] = scene(gm).levels;
  const [cellar] = await scene(gm).createEmbeddedDocuments("Level", [
    { name: "Cellar", elevation: { bottom: -6, top: 0 } },
  ]);
  await hall.update({ "visibility.levels": [cellar.id] });
  const pit = await draw(world, "ground", [5, 6], { elevation: -9 });
  await pit.update({ levels: [cellar.id] });
  await put(5, -9, "fighter", { level: cellar.id });
  expect(order(gm)).toEqual(COVERED);
  await scene(gm).view({ level: cellar.id });
  expect(order(gm)).toEqual(["background", "fighter", "floor", "roof"]);
});
