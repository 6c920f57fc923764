import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cards, click, hp, MODULE_ID, play, token, type Loose } from "../play/index.js";
import { cardMessage, flagOf, savedBy } from "./worlds.js";

/** The first release's fall and plunge cards, by message, as the build of a434e33 stores the same session. */
const CARDS = JSON.parse(readFileSync(new URL("cards-format-2.json", import.meta.url), "utf8"));

it("plays on with fall and plunge cards from before spikes attacked and flyers floated", async () => {
  const saved = JSON.parse(JSON.stringify(savedBy("0.1.0")), (_key, value: Loose) =>
    value?.flags?.[MODULE_ID]?.card && CARDS[value._id]
      ? { ...value, flags: { [MODULE_ID]: { card: CARDS[value._id] } } }
      : value,
  );
  const world = await play({ saved });
  const { gm } = world;
  const formats = (): number[] =>
    ["fall", "plunge"].map((kind) => flagOf(cardMessage(world, kind), "card").format);
  expect([formats(), gm.document.querySelector("[data-notice]")]).toEqual([[2, 2], null]);

  for (const kind of ["fall", "plunge"]) await click(gm, "undo", { card: cards(gm, kind)[0] });
  expect([formats(), hp(gm, "fighter"), hp(gm, "goblin")]).toEqual([[3, 3], 60, 40]);

  world.dice.always(6, 2);
  for (let round = 0; round < 2; round++) {
    await gm.game.combats.contents[0].nextRound();
    await world.idle();
  }
  expect([token(gm, "Jumper").elevation, hp(gm, "Jumper")]).toEqual([0, 160]);
});
