import { describe, expect, test } from "vitest";
import { hp } from "../../play/index.js";
import { ambush, plunge, TWO_SYSTEMS } from "./helpers.js";
import { plungeStories } from "./stories.js";

describe.each(TWO_SYSTEMS)("on $system", plungeStories);

test("a player's own card cannot deal a blow to what they do not own", async () => {
  const world = await ambush();
  const { gm, player } = world;
  const data = (await plunge(world)).toObject();
  Object.assign(data.flags["falls-and-depths"].card.facts.attack, {
    isUpheld: true,
    dealt: { lethal: 30, nonlethal: 0 },
  });
  await player.ChatMessage.create({ content: data.content, flags: data.flags });
  await world.idle();
  await world.reload(gm);
  expect(hp(world.gm, "ogre")).toBe(40);
});
