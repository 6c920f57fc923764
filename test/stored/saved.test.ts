import { describe, expect, it } from "vitest";
import { api, cards, click, drag, hp, play, sheet, textOf, token } from "../play/index.js";
import { ATTEMPTS, KINDS, RELEASES, savedBy } from "./worlds.js";

describe.each(RELEASES)("a world saved by release %s", (release) => {
  const open = (): ReturnType<typeof play> => play({ saved: savedBy(release) });

  it("draws a card of each kind, and changes nothing", async () => {
    const world = await open();
    expect(new Set(cards(world.gm).map(({ dataset }) => dataset.card))).toEqual(
      new Set(release === "0.1.0" ? KINDS : [...KINDS, ...ATTEMPTS]),
    );
    expect(world.gm.document.querySelector("[data-notice]")).toBeNull();
    expect(world.writes.filter(({ type }) => type !== "User")).toEqual([]);
  });

  it("takes back what its cards dealt", async () => {
    const { gm } = await open();
    expect([sheet(gm, "fighter"), hp(gm, "eagle") < 30, hp(gm, "goblin") < 40]).toMatchObject([
      { hp: 54, nonlethal: 3 },
      true,
      true,
    ]);
    for (const kind of ["fall", "object", "plunge"]) await click(gm, "undo", { card: cards(gm, kind)[0] });
    expect([sheet(gm, "fighter"), hp(gm, "eagle"), hp(gm, "goblin")]).toMatchObject([
      { hp: 60, nonlethal: 0 },
      30,
      40,
    ]);
  });

  it("goes on with the fall in mid-air", async () => {
    const world = await open();
    const { gm, player } = world;
    const jumper = token(gm, "Jumper");
    world.dice.always(6, 2);
    expect(await drag(token(player, "Jumper"), { x: 300 })).toBe(false);
    const heights = [jumper.elevation];
    for (let round = 0; round < 2; round++) {
      await gm.game.combats.contents[0].nextRound();
      await world.idle();
      heights.push(jumper.elevation);
    }
    expect(heights).toEqual([100, 55, 0]);
    expect(hp(gm, "Jumper")).toBe(160);
    expect(jumper.actor.statuses.has("fdFalling")).toBe(false);
  });

  it("goes on with the swimmer's state and breath", async () => {
    const world = await open();
    const { gm } = world;
    const swimmer = token(gm, "Swimmer");
    const left = api(gm).creature(swimmer).constitution - 1;
    const badge = (): string => swimmer.object.children[0].text;
    expect([badge(), textOf(cards(gm, "swim").at(-1)!)]).toEqual([
      `Air ${left}`,
      expect.stringMatching(new RegExp(`Flounders.*${left} rounds left`)),
    ]);
    await click(gm, "reopen", { card: cards(gm, "swim").at(-1) });
    world.dice.always(20, 20);
    await click(gm, "nextRound", { card: cards(gm, "swim").at(-1) });
    expect([badge(), api(gm).waterState(swimmer), [...swimmer.actor.statuses]]).toEqual([
      `Air ${left - 1}`,
      "swimming",
      [],
    ]);
  });

  it("remembers the swimmer, its stopped throw and the forms", async () => {
    const { gm } = await open();
    expect(api(gm).waterState(token(gm, "Swimmer"))).toBe("floundering");
    expect(api(gm).creature(token(gm, "Jumper")).weight).toBe(90);
    const before = textOf(cards(gm, "stopped")[0]);
    await click(gm, "allow", { card: cards(gm, "stopped")[0] });
    expect(textOf(cards(gm, "stopped")[0])).not.toBe(before);
  });
});

it.each(RELEASES.slice(1))(
  "a world of %s goes on with a climb, a leap and a fall on spikes",
  async (release) => {
    const world = await play({ saved: savedBy(release) });
    const { gm, player } = world;
    const state = (name: string): unknown[] => {
      const { elevation, actor } = token(gm, name);
      return [elevation, actor.statuses.has("fdClimbing"), hp(gm, name)];
    };
    expect([state("Climber"), state("Leaper"), state("Spiked")]).toEqual([
      [-2.25, true, 50],
      [0, false, 50],
      [-3, false, 41],
    ]);
    world.dice.always(6, 2);
    world.dice.force(20, 1, 20);
    for (const kind of ATTEMPTS) await click(player, "check", { card: cards(player, kind)[0] });
    await click(gm, "undo", { card: cards(gm, "fall")[1] });
    expect([state("Climber"), state("Leaper"), state("Spiked")]).toEqual([
      [-6, false, 48],
      [-1.5, true, 50],
      [0, false, 50],
    ]);
  },
);
