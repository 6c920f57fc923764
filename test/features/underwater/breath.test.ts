import { describe, expect, test } from "vitest";
import type { Client, Loose } from "../../host/types.js";
import { actions, cards, click, hp, lastCard, place, startCombat, textOf, token } from "../../play/index.js";
import { at, openLake, SYSTEMS } from "./lake.js";

const badge = (client: Client, id: string): string =>
  token(client, id)
    .object.children.map(({ text }: Loose) => text)
    .join();

describe.each(SYSTEMS)("breath on %s", (system) => {
  /** A diver with a swim speed and Constitution 2, ten feet down, in the first round of a combat. */
  async function dive(settings = {}, spec = {}, owner: "player" | undefined = "player") {
    const lake = await openLake({ system, settings });
    const weapons = [{ name: "Spear", kind: "melee", damage: "1d8", types: ["piercing"] }] as const;
    await lake.add(
      { name: "diver", constitution: 2, speeds: { swim: 30 }, weapons, ...spec },
      at(12, -10),
      owner,
    );
    const combat = await startCombat(lake.world.gm, "diver");
    const next = async (rounds = 1) => {
      for (let round = 0; round < rounds; round++) await combat.nextRound();
      await lake.world.idle();
    };
    return { ...lake, next, gm: lake.world.gm, player: lake.world.player };
  }

  test("with Hold Breath, it lasts as long as its sheet says", async () => {
    const { gm, next } = await dive();
    const description = {
      value: "It holds its breath for a number of rounds equal to 8 times its Constitution.",
    };
    await token(gm, "diver").actor.createEmbeddedDocuments("Item", [
      { name: "Hold Breath", type: "feat", system: { description } },
    ]);
    await next(2);
    expect(badge(gm, "diver")).toBe("Air 13");
  });

  test("it lasts Constitution rounds, then checks at a rising DC, then drowns on the GM's clicks", async () => {
    const { gm, player, next, roll } = await dive();
    const { actor } = token(gm, "diver");
    expect([textOf(lastCard(player)), badge(player, "diver")]).toEqual([
      expect.stringContaining("1 round left"),
      "Air 1",
    ]);
    await next();
    expect([actions(lastCard(player)), badge(gm, "diver")]).toEqual([[], "Air 0"]);
    await next();
    expect(textOf(lastCard(player))).toContain("Constitution DC 10");
    await roll(20, "constitution");
    await next();
    expect(textOf(lastCard(player))).toContain("Constitution DC 11");
    const full = hp(gm, "diver");
    await roll(1, "constitution");
    expect([hp(gm, "diver"), badge(gm, "diver"), actions(lastCard(player))]).toEqual([
      full,
      "Drowning",
      ["holdUp"],
    ]);

    await click(gm, "apply");
    expect([hp(gm, "diver"), actor.statuses.has("unconscious")]).toEqual([0, true]);
    await click(gm, "undo");
    expect([hp(gm, "diver"), actor.statuses.has("unconscious")]).toEqual([full, false]);
    await click(gm, "apply");
    await next();
    await click(gm, "apply");
    expect([hp(gm, "diver"), actor.statuses.has("dying"), actor.statuses.has("dead")]).toEqual([
      -1,
      true,
      false,
    ]);
    await next();
    await click(gm, "apply");
    expect(actor.statuses.has("dead")).toBe(true);
    const count = cards(gm).length;
    await next();
    expect([cards(gm).length, badge(gm, "diver")]).toEqual([count, ""]);
  });

  test("the surface refills it", async () => {
    const { gm, next } = await dive();
    await next(2);
    await place(gm, "diver", { elevation: 0 });
    expect(badge(gm, "diver")).toBe("");
    await place(gm, "diver", { elevation: -10 });
    expect(badge(gm, "diver")).toBe("Air 2");
    await next();
    expect(textOf(lastCard(gm))).toContain("1 round left");
  });

  test.each([
    ["house", "Air 1"],
    ["srd35", "Air 3"],
    ["pf1", "Air 2"],
  ])("after one round and one attack, in %s", async (preset, left) => {
    const { gm, use } = await dive({ preset });
    await use("diver", "Spear");
    expect(badge(gm, "diver")).toBe(left);
  });

  test.each([
    ["breathes water", {}, { aquatic: true }],
    ["has no Constitution", {}, { constitution: null }],
    ["is at a table that counts no breath", { waterBreath: false }, {}],
  ])("a creature that %s is exempt", async (_, settings, spec) => {
    const { gm, next } = await dive(settings, { ...spec, type: "npc" });
    await next(3);
    expect([cards(gm), badge(gm, "diver")]).toEqual([[], ""]);
  });
});

describe("breath", () => {
  test("an NPC's count is the GM's alone", async () => {
    const lake = await openLake();
    const { gm, player } = lake.world;
    await lake.add({ name: "otter", constitution: 9, speeds: { swim: 30 } }, at(12, -10));
    await startCombat(gm, "otter");
    expect([textOf(lastCard(gm)), badge(gm, "otter")]).toEqual([
      expect.stringContaining("8 rounds left"),
      "Air 8",
    ]);
    expect([textOf(lastCard(player)), badge(player, "otter")]).toEqual([
      expect.stringContaining("Holds its breath"),
      "",
    ]);
  });

  test("flooded water has no air at its surface, and outside combat each click is a round", async () => {
    const lake = await openLake({}, { flooded: true });
    const { player } = lake.world;
    await lake.swim("swimming");
    expect(badge(player, "fighter")).toBe("Air 14");
    await click(lake.world.gm, "nextRound");
    expect(badge(player, "fighter")).toBe("Air 13");
    await lake.world.reload(player);
    await lake.world.idle();
    expect(badge(lake.world.player, "fighter")).toBe("Air 13");
  });
});
