import { expect, test } from "vitest";
import {
  answer,
  dialog,
  MODULE_ID,
  openMenu,
  play,
  textOf,
  type Client,
  type Loose,
} from "../../play/index.js";

function firstPage({ game }: Client): Loose[] {
  return [...game.settings.settings.values()].filter(
    ({ namespace, config }) => namespace === MODULE_ID && config,
  );
}

test("the first page has four settings on a system with an adapter", async () => {
  const { gm } = await play({ players: 0 });
  expect(firstPage(gm).map(({ key }) => key)).toEqual(["preset", "mode", "leaping", "climbing"]);
});

test.each([
  ["en", /for example|such as/i],
  ["fr", /exemple|comme |tel que/i],
] as const)("in %s, every hint gives an example", async (lang, example) => {
  const { gm } = await play({ lang, system: "generic", players: 0 });
  await openMenu(gm, "water");
  const hints = [
    ...[...firstPage(gm), ...gm.game.settings.menus.values()].map(({ hint }) => gm.game.i18n.localize(hint)),
    ...[...dialog(gm).querySelectorAll(".fd-hint")].map(textOf),
  ];
  expect(hints).toHaveLength(17);
  expect(hints.filter((hint) => !example.test(hint))).toEqual([]);
});

test("the underwater form writes the switches that were flipped, and no other", async () => {
  const world = await play();
  const writes = world.writes.length;
  await openMenu(world.gm, "water");
  await answer(world.gm, { waterBreath: false, waterAutoRoll: true });
  const read = (key: string): boolean => world.player.game.settings.get(MODULE_ID, key);
  expect(["waterBreath", "waterAutoRoll", "waterChecks"].map(read)).toEqual([false, true, true]);
  expect(world.writes).toHaveLength(writes + 2);
});
