import { expect, test } from "vitest";
import { answer, dialog, openMenu, play } from "../play/index.js";
import { WORLDS } from "./system.js";

test.each(WORLDS)(
  "every scenario of the self-test passes on the real $system, Foundry $foundry",
  async (options) => {
    // D35E updates each new actor from every tab, and the server refuses that to a player.
    const { gm } = await play({ ...options, players: 0 });
    await openMenu(gm, "selfTest");
    await answer(gm, {}, "start");
    const [, ...lines] = dialog(gm).querySelector("textarea")!.value.split("\n\n").at(-1)!.split("\n");
    expect(lines.filter((line) => !line.startsWith("[ok]"))).toEqual([]);
    expect(lines.length).toBeGreaterThan(15);
  },
);
