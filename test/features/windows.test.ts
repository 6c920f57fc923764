/** Cards in a detached chat window, and the focus in a dialog. */
import { expect, test } from "vitest";
import {
  actions,
  api,
  button,
  cards,
  click,
  detachChat,
  dialog,
  hp,
  lastCard,
  openMenu,
  play,
  setSetting,
  token,
} from "../play/index.js";
import { lower } from "./falling/helpers.js";
import { at, openLake, SHORE } from "./underwater/lake.js";

const V14 = { system: "D35E", foundry: 14 } as const;

test("a detached card drops its notice once the damage is dealt, and answers a click", async () => {
  const world = await play({ ...V14, units: "m" });
  const { gm } = world;
  detachChat(gm);
  world.dice.always(6, 4);
  world.delayWrites(500, ({ type }) => type === "Actor");
  await lower(world, gm, "fighter", 9);
  expect(gm.document.querySelector("[data-card]")).toBeNull();
  expect([hp(gm, "fighter"), lastCard(gm).querySelector("[data-notice]")]).toEqual([48, null]);
  await click(gm, "undo");
  expect(hp(gm, "fighter")).toBe(60);
});

test("a detached card says when its referee has left", async () => {
  const world = await play({ ...V14, units: "m" });
  detachChat(world.player);
  await lower(world, world.gm, "fighter", 9);
  world.disconnect(world.gm);
  await world.idle();
  expect(lastCard(world.player).querySelector("[data-notice=away]")).not.toBeNull();
});

test("a detached Swim card closes when its swimmer leaves the water", async () => {
  const { world, move } = await openLake(V14);
  detachChat(world.player);
  await move("fighter", at(10));
  expect(actions(lastCard(world.player, "swim"))).toContain("check:swim");
  await move("fighter", SHORE);
  expect(actions(cards(world.player, "swim")[0])).toEqual([]);
});

test("a detached welcome card follows the settings", async () => {
  const { gm } = await play({ ...V14, welcome: true });
  detachChat(gm);
  await setSetting(gm, "mode", "ask");
  expect(button(gm, "mode")).toHaveProperty("value", "ask");
});

test("a dialog that asks opens in its first field, and one that only shows on its button", async () => {
  const world = await play({ players: 0 });
  const { gm } = world;
  void api(gm).fall(token(gm, "fighter"));
  await world.idle();
  expect(gm.document.activeElement?.getAttribute("name")).toBe("height");
  await openMenu(gm, "checkup");
  expect(gm.document.activeElement).toBe(dialog(gm).querySelector(".form-footer button"));
});
