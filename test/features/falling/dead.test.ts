import { describe, expect, test } from "vitest";
import { click, hp, play, token } from "../../play/index.js";
import { lower } from "./helpers.js";
import { undoOnTheStable } from "./stable.js";

describe.each([
  { system: "D35E", foundry: 13, profile: "usual" },
  { system: "D35E", foundry: 14, profile: "contrary" },
  { system: "pf1", foundry: 13, profile: "usual" },
] as const)("on $system, Foundry $foundry, $profile", (table) => {
  test.each([2, -3])(
    "a creature marked dead at %i points stays dead through a fall and its Undo",
    async (start) => {
      const world = await play({ ...table, units: "m" });
      const { gm } = world;
      const { actor } = token(gm, "fighter");
      await actor.update({ "system.attributes.hp.value": start });
      await world.idle();
      await actor.toggleStatusEffect("dead", { active: true });
      await world.idle();
      const state = () => [hp(gm, "fighter"), actor.statuses.has("dead"), actor.statuses.has("dying")];
      const [, , dying] = state();

      world.dice.always(6, 5);
      await lower(world, gm, "fighter", 3);
      await click(gm, "apply");
      expect(state()).toEqual([start - 5, true, dying]);
      await click(gm, "undo");
      expect(state()).toEqual([start, true, dying]);
    },
  );
});

test("on D35E, a stable or disabled creature that falls is dying, and Undo leaves it as it was", () =>
  undoOnTheStable({ system: "D35E", foundry: 14, profile: "contrary" }));
