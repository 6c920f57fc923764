import { expect, it } from "vitest";
import { builtModule } from "../host/node/built-module.js";
import { nodePlatform } from "../host/node/platform.js";
import { World } from "../host/world.js";
import { api, hp, token } from "../play/index.js";

it.each(["pf1", "D35E", "generic"] as const)(
  "on %s, a session loads the launcher and one script, and no more",
  async (system) => {
    const files = await builtModule("dist");
    const scripts = new Set<string>();
    const read = (path: string) => (path.endsWith(".js") && scripts.add(path), files.read(path));
    const world = await World.open(nodePlatform({ ...files, read }), { system, players: 0 });
    const { gm } = world;
    expect(gm.CONFIG.statusEffects.map(({ id }) => id)).toContain("fdUnbalanced");
    void api(gm).fall(token(gm, "fighter"), { height: 9 });
    await world.idle();
    expect(hp(gm, "fighter")).toBeLessThan(60);
    expect([...scripts]).toEqual([
      "falls-and-depths.js",
      expect.stringMatching(/^scripts\/main-[\w-]+\.js$/),
    ]);
    expect([world.errors, world.notifications]).toEqual([[], []]);
    world.close();
  },
);
