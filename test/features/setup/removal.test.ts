import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEMO_PLACES, demoSquare } from "../../../src/features/setup/welcome/demo-terrain.js";
import {
  answer,
  api,
  button,
  click,
  clickHud,
  clickTool,
  MODULE_ID,
  place,
  play,
  scene,
  sheet,
  startCombat,
  token,
} from "../../play/index.js";
import type { Client, World } from "../../play/index.js";

const removal = readFileSync("docs/install.md", "utf8").split("## Remove")[1];
const [whileEnabled, onceDisabled] = [...removal.matchAll(/```js\n([^`]*(?:`[^`]+)*?)```/g)].map(
  ([, code]) => code,
);

async function run(world: World, gm: Client, command: string): Promise<void> {
  await new gm.Macro({ name: "Removal", type: "script", command }).execute();
  await world.idle();
}

/** The goblin is in mid-air, a thief on a wall, and the fighter is hurt and flounders in the lake. */
async function playAnEvening(world: World): Promise<void> {
  const { gm } = world;
  await click(gm, "hotbar");
  await clickTool(gm, "fdScene");
  await answer(gm, { storeys: "0; 10" });
  await clickHud(gm, "goblin", "creatureForm");
  await answer(gm, { weight: "40" });
  await api(gm).fall(token(gm, "fighter"), { height: 9 });
  await place(gm, "fighter", demoSquare(DEMO_PLACES.lake.columns[0]));
  await api(gm).swimCheck([token(gm, "fighter")]);
  await world.idle();
  const total = Object.assign(button(gm, "total"), { value: "8" });
  total.dispatchEvent(new gm.Event("change", { bubbles: true }));
  await world.createActor({ name: "Thief", skills: { climb: 5 } }, { token: demoSquare(0, 1) });
  await api(gm).climb(token(gm, "Thief"), { height: 3, dc: 0 });
  await place(gm, "goblin", { elevation: 500 });
  await startCombat(gm, "eagle", "goblin");
  await api(gm).fall(token(gm, "goblin"));
  await world.idle();
}

function traces(world: World): string[] {
  const stored = JSON.stringify({ ...world.dump().store, settings: null });
  return [MODULE_ID, "fdFalling", "fdUnbalanced", "fdClimbing"].filter((name) => stored.includes(name));
}

test.each([
  ["pf1", 13],
  ["D35E", 14],
  ["generic", 14],
] as const)("the manual's macros leave nothing of the module on %s with v%i", async (system, foundry) => {
  const world = await play({ system, foundry, welcome: true, players: 0 });
  const { armorClass } = sheet(world.gm, "fighter");
  await playAnEvening(world);
  const { hp } = sheet(world.gm, "fighter");
  expect(traces(world)).toHaveLength(4);

  await run(world, world.gm, whileEnabled);
  const messages = world.gm.game.messages.size;
  world.moduleActive = false;
  const gm = await world.reload(world.gm);
  await run(world, gm, onceDisabled);

  expect(traces(world)).toEqual([]);
  expect(sheet(gm, "fighter")).toMatchObject({ hp, armorClass });
  expect([scene(gm).regions.size, gm.game.messages.size]).toEqual([9, messages]);
});
