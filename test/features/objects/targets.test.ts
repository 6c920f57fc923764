import { describe, expect, test } from "vitest";
import type { Client } from "../../host/types.js";
import {
  actions,
  answer,
  api,
  click,
  dialog,
  hp,
  lastCard,
  place,
  play,
  select,
  target,
  textOf,
  token,
} from "../../play/index.js";
import { set } from "../falling/helpers.js";
import { TWO_SYSTEMS } from "../plunge/helpers.js";

function listed(client: Client): string[] {
  return [...dialog(client).querySelectorAll("[data-part=targets] label")].map(textOf);
}

function height(client: Client): string | undefined {
  return dialog(client).querySelector<HTMLInputElement>("[name=height]")?.value;
}

describe.each(TWO_SYSTEMS)("on $system", (table) => {
  test("a bell hits creatures at 12 m and at 0, each from its own height, also once corrected", async () => {
    const world = await play({ units: "m", ...table });
    const { gm } = world;
    await place(gm, "eagle", { elevation: 12 });
    const eagle = hp(gm, "eagle");
    const lost = () => [eagle - hp(gm, "eagle"), 40 - hp(gm, "goblin")];
    world.dice.always(6, 1);
    await api(gm).dropObject({ weight: 150, height: 18, targets: [token(gm, "eagle"), token(gm, "goblin")] });
    await world.idle();
    expect(lost()).toEqual([2, 6]);
    expect(textOf(lastCard(gm))).toContain("Hit from 6 m: 2d6");
    await set(world, gm, "height", "9");
    expect(lost()).toEqual([0, 3]);
  });

  test("the dialog follows a player's targets and never proposes the dropper; the GM sees whose drop it is, and refuses it", async () => {
    const world = await play({ units: "m", ...table });
    const { gm, player } = world;
    world.dice.always(6, 1);
    await place(gm, "fighter", { elevation: 18 });
    await place(gm, "eagle", { elevation: 12 });
    select(player, "fighter");
    void api(player).dropObject({ weight: 150, dc: 40 });
    await world.idle();
    expect(listed(player)).toEqual([]);
    target(player, "eagle");
    expect([listed(player).length, height(player)]).toEqual([1, "6 m"]);
    target(player, "goblin", "eagle");
    expect([listed(player).length, height(player)]).toEqual([2, "18 m"]);

    await place(gm, "eagle", { disposition: -2 });
    await answer(player);
    expect([listed(player).length, gm.game.messages.size]).toEqual([1, 0]);
    expect(textOf(dialog(player))).toContain("A target is no longer on the scene.");
    await answer(player);
    expect(textOf(lastCard(gm))).toContain(
      `Dropped by ${player.game.user.name}, who set the Reflex DC to 40.`,
    );
    expect(actions(lastCard(player))).not.toContain("refuse");
    await set(world, gm, "dc", "39");
    expect(textOf(lastCard(gm))).toContain(`Dropped by ${player.game.user.name}.`);

    await click(gm, "apply");
    expect(hp(gm, "goblin")).toBe(34);
    await click(gm, "refuse");
    expect([hp(gm, "goblin"), hp(gm, "fighter")]).toEqual([40, 60]);
    expect(textOf(lastCard(player))).toContain("Refused by the GM");
  });
});
