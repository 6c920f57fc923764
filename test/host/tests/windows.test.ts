import { describe, expect, it } from "vitest";
import { play } from "../../play/index.js";

const entry = `globalThis.seen = () =>
  [window.name, game.user.isGM, Date.now(), Math.random(), typeof process, typeof mine];`;

describe.each([false, true])("with ownRealms %s", (ownRealms) => {
  it("a script sees its own tab's globals, clock and chance, and none of Node's", async () => {
    const world = await play({ system: "generic", entry, ownRealms });
    const { gm, player } = world;
    gm.mine = 1;
    gm.Date.now = () => 5;
    gm.Math.random = () => 2;
    expect(gm.seen()).toEqual(["gm", true, 5, 2, "undefined", "number"]);
    const [name, isGM, now, chance, ...types] = player.seen();
    expect([name, isGM, now, types]).toEqual([
      "player",
      false,
      world.clock.now(),
      ["undefined", "undefined"],
    ]);
    expect(chance).toBeLessThan(1);
    expect([Date.now() > 5, Math.random() < 1]).toEqual([true, true]);
    expect(gm.Array === player.Array).toBe(!ownRealms);
  });
});
