import { describe, expect, test } from "vitest";
import { button, click, drag, place, play, press, scene, select, token } from "../../play/index.js";
import type { Client, Loose, NodeOptions } from "../../play/index.js";
import { draw, square } from "../falling/helpers.js";

/** The level in view, and the tokens controlled. */
function view({ canvas }: Client): string[] {
  return [canvas.level.name, ...canvas.tokens.controlled.map(({ name }: Loose) => name)];
}

/** Everyone views the loft, where the fighter and the goblin stand at the edge of a gallery. */
async function openLoft(options: NodeOptions, seesHall: boolean) {
  const world = await play({ system: "generic", foundry: 14, units: "m", ...options });
  world.dice.always(6, 1);
  const { gm } = world;
  const [hall] = scene(gm).levels;
  await hall.update({ name: "Hall", elevation: { bottom: 0, top: 6 } });
  const [loft] = await scene(gm).createEmbeddedDocuments("Level", [
    { name: "Loft", elevation: { bottom: 6, top: 12 }, visibility: { levels: seesHall ? [hall.id] : [] } },
  ]);
  const gallery = await draw(world, "defineSurface", [2, 5], {});
  await gallery.update({ elevation: { bottom: 6, top: 12 }, levels: [loft.id] });
  await place(gm, "fighter", { ...square(5), elevation: 6, level: loft.id });
  await place(gm, "goblin", { ...square(5, 31), elevation: 6, level: loft.id });
  for (const client of world.clients) await scene(client).view({ level: loft.id });
  return { world, hall };
}

describe.each([
  ["usual", false],
  ["usual", true],
  ["contrary", false],
  ["contrary", true],
] as const)("on the %s profile, with the hall seen from the loft: %s", (profile, seesHall) => {
  test("the view follows a fall and its Undo, once each, for whoever controls the token", async () => {
    const { world } = await openLoft({ profile }, seesHall);
    const { gm, player } = world;
    let draws = 0;
    player.Hooks.on("canvasReady", () => draws++);
    select(player, "fighter");
    select(gm, "goblin");
    await drag(token(player, "fighter"), square(6));
    await world.idle();
    expect([view(player), view(gm)]).toEqual([
      ["Hall", "Fighter"],
      ["Loft", "Goblin"],
    ]);
    await click(gm, "undo");
    expect([view(player), draws, world.notifications]).toEqual([["Loft", "Fighter"], 2, []]);
  });

  test("a GM follows two tokens that fall together", async () => {
    const { world } = await openLoft({ profile }, seesHall);
    select(world.gm, "fighter", "goblin");
    const steps = ["fighter", "goblin"].map((id) => ({ _id: token(world.gm, id).id, x: 600 }));
    await scene(world.gm).updateEmbeddedDocuments("Token", steps, { method: "dragging" });
    await world.idle();
    expect([view(world.gm), view(world.player)]).toEqual([["Hall", "Fighter", "Goblin"], ["Loft"]]);
  });
});

test("an Undo that comes while the level loads is followed too", async () => {
  const { world } = await openLoft({}, false);
  const { gm, player } = world;
  select(player, "fighter");
  void drag(token(player, "fighter"), square(6));
  for (let step = 0; step < 200 && !player.canvas.loading; step++) await world.advance(10);
  expect(player.canvas.loading).toBe(true);
  press(gm, button(gm, "undo"));
  await world.idle();
  expect([view(player), world.notifications]).toEqual([["Loft", "Fighter"], []]);
});

test("a change of level that is not the module's is left to Foundry", async () => {
  const { world, hall } = await openLoft({}, true);
  select(world.gm, "goblin");
  await place(world.gm, "goblin", { elevation: 0, level: hall.id });
  expect(view(world.gm)).toEqual(["Loft", "Goblin"]);
});
