import { expect, it } from "vitest";
import { play, sheet, token } from "../../play/index.js";

it.each(["pf1", "D35E", "generic"] as const)(
  "posts a card for each practice weapon and spell on %s",
  async (system) => {
    const world = await play({ system, module: false, players: 0 });
    for (const id of ["fighter", "goblin", "eagle", "shark"]) {
      for (const item of sheet(world.gm, id).usable) {
        await world.system.useItem(token(world.gm, id).actor, item);
        await world.idle();
      }
    }
    // D35E posts a spell's description before its attack card.
    expect(world.gm.game.messages.size).toBe(system === "D35E" ? 11 : 9);
  },
);
