import { expect, it } from "vitest";
import {
  api,
  cards,
  hp,
  MODULE_ID,
  place,
  play,
  scene,
  startCombat,
  token,
  typeElevation,
  type World,
} from "../play/index.js";
import { addCrowd, moveAll } from "./workloads.js";

const open = (): Promise<World> => play({ system: "generic", players: 0 });

function told({ notifications }: World): string[] {
  return notifications.splice(0).map(({ text }) => text);
}

it("refuses 201 creatures on one card, and changes none of them", async () => {
  const world = await open();
  const ids = await addCrowd(world, 201);
  const refusal = ["201 creatures are too many for one card: the limit is 200."];
  await moveAll(world, ids, 30);
  await moveAll(world, ids, 0);
  expect(told(world)).toEqual(refusal);
  const targets = ids.map((id) => token(world.gm, id));
  expect(await api(world.gm).dropObject({ weight: 100, height: 9, targets })).toBeNull();
  expect(told(world)).toEqual(refusal);
  expect(world.writes.filter(({ type }) => type === "Actor" || type === "ChatMessage")).toEqual([]);
});

it("refuses 201 swimmers in one combat once, and comes to rest", async () => {
  const world = await open();
  const ids = await addCrowd(world, 201);
  const { gm } = world;
  const inLake = ids.map((_id) => ({ _id, x: 1300, y: 1000 }));
  await scene(gm).updateEmbeddedDocuments("Token", inLake, { method: "config", animate: false });
  await world.idle();
  told(world);
  await startCombat(gm, ...ids);
  expect(told(world)).toEqual(["201 creatures are too many for one card: the limit is 200."]);
});

it("refuses a scene with more than 5,000 regions, and lets the token move", async () => {
  const world = await open();
  await place(world.gm, "goblin", { elevation: 30 });
  const region = { name: "Rock", behaviors: [{ type: `${MODULE_ID}.ground` }] };
  const count = 5001 - scene(world.gm).regions.size;
  await scene(world.gm).createEmbeddedDocuments(
    "Region",
    Array.from({ length: count }, () => structuredClone(region)),
  );
  await world.idle();
  await typeElevation(token(world.gm, "goblin"), 0);
  await world.idle();
  expect([...new Set(told(world))]).toEqual([expect.stringContaining("has 5001 regions of ground or water")]);
  expect([token(world.gm, "goblin").elevation, hp(world.gm, "goblin")]).toEqual([0, 40]);
});

it.each([
  [`${"0".repeat(58)}9 m`, "at most 60 characters"],
  ["10001 m", "limit of 10 km"],
])("refuses the height %s", async (height, cause) => {
  const world = await open();
  expect(await api(world.gm).fall(token(world.gm, "goblin"), { height })).toBeNull();
  expect(told(world)).toEqual([expect.stringContaining(cause)]);
  expect(cards(world.gm)).toEqual([]);
});

it("keeps 120 characters of a name", async () => {
  const world = await open();
  await token(world.gm, "goblin").update({ name: "G".repeat(500) });
  const { content } = await api(world.gm).fall(token(world.gm, "goblin"), { height: 9 });
  expect(content.match(/G+/)[0]).toHaveLength(120);
});
