import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cardText, draw, notices } from "./features/falling/helpers.js";
import { ambush, spot } from "./features/plunge/helpers.js";
import type { Client, Loose } from "./host/types.js";
import {
  answer,
  api,
  cards,
  click,
  hp,
  place,
  play,
  select,
  sheet,
  target,
  textOf,
  token,
  type World,
} from "./play/index.js";

/** The host reads the compendium back from the LevelDB files in dist/. */
function packed(client: Client): Promise<Loose[]> {
  return client.game.packs.get("falls-and-depths.macros").getDocuments();
}

type Scenario = (world: World, run: () => Promise<void>) => Promise<void>;

const SCENARIOS: Record<string, Scenario> = {
  async "Plunging attack"({ gm }, run) {
    target(gm, "ogre");
    await run();
    await answer(gm);
    expect([cards(gm, "plunge").length, hp(gm, "rogue"), spot(gm)]).toEqual([1, 54, [10, 29, 0]]);
  },
  async Fall({ gm }, run) {
    await run();
    expect(sheet(gm, "rogue")).toMatchObject({ hp: 52, nonlethal: 0 });
  },
  async "Jump down"({ gm }, run) {
    await run();
    expect(sheet(gm, "rogue")).toMatchObject({ hp: 54, nonlethal: 2 });
  },
  async Dive(world, run) {
    await draw(world, "water", [9, 12], { depth: 6 });
    await run();
    expect(cardText(world.gm)).toContain("Rogue dives 12 m");
  },
  async Climb({ gm }, run) {
    await run();
    await answer(gm, { height: 3, dc: 5, way: "down" });
    await click(gm, "take10");
    expect([cards(gm, "climb").length, spot(gm)[2]]).toEqual([1, 9]);
  },
  async Leap({ gm }, run) {
    await run();
    await answer(gm, { distance: 3 });
    expect(textOf(cards(gm, "leap")[0])).toContain("Rogue leaps a gap of 3 m");
  },
  async "Drop an object"({ gm }, run) {
    target(gm, "ogre");
    await run();
    await answer(gm, { weight: 200 });
    expect(hp(gm, "ogre")).toBe(30);
  },
  async "Swim check"(world, run) {
    await draw(world, "water", [9, 12], { depth: 6 });
    await place(world.gm, "rogue", { elevation: -3 });
    const before = cards(world.gm, "swim").length;
    await run();
    expect(cards(world.gm, "swim")).toHaveLength(before + 1);
  },
  async "Toggle underwater"({ gm }, run) {
    for (const isDry of [false, true]) {
      await run();
      expect(api(gm).waterState(token(gm, "rogue")) === null).toBe(isDry);
    }
  },
  async "Pause detection"(world, run) {
    await run();
    await token(world.gm, "rogue").update({ elevation: 0 });
    await world.idle();
    expect(cards(world.gm)).toEqual([]);
  },
};

test("the compiled pack holds every source, each a one-line call with an icon and a translated name", async () => {
  const { gm } = await play();
  const macros = (await packed(gm)).sort((a, b) => a.sort - b.sort);
  expect(macros.map(({ name }) => name)).toEqual(Object.keys(SCENARIOS));
  expect(macros).toHaveLength(readdirSync("packs/macros").length);
  for (const { name, command, img, flags } of macros) {
    expect(command).toMatch(/^return game\.modules\.get\("falls-and-depths"\)\.api\.\w+\(.*\);$/);
    expect(existsSync(img.replace("modules/falls-and-depths", "dist"))).toBe(true);
    expect(gm.game.i18n.localize(flags["falls-and-depths"].name)).toBe(name);
  }
});

describe.each(["pf1", "D35E"] as const)("on %s", (system) => {
  test.each(Object.keys(SCENARIOS))("“%s” does its job", async (name) => {
    const world = await ambush({ system });
    const macro = (await packed(world.gm)).find((each) => each.name === name);
    select(world.gm, "rogue");
    await SCENARIOS[name](world, () => {
      void macro.execute();
      return world.idle();
    });
  });
});

test("with no token selected, a macro that needs one says so", async () => {
  const world = await play();
  const macros = (await packed(world.gm)).filter(({ name }) => !/Drop|Pause/.test(name));
  for (const macro of macros) expect(await macro.execute()).toBeNull();
  expect(notices(world)).toEqual(macros.map(() => expect.stringMatching(/^Select/)));
});
