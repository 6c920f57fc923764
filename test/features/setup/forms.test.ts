import { describe, expect, test } from "vitest";
import {
  answer,
  api,
  clickHud,
  clickTool,
  dialog,
  dialogs,
  dismiss,
  fill,
  MODULE_ID,
} from "../../play/index.js";
import { openHud, play, scene, textOf, token, tools, type Client, type Loose } from "../../play/index.js";

const ours = (document: Loose): Loose => document.flags[MODULE_ID] ?? {};
const input = (client: Client, name: string): Loose => dialog(client).querySelector(`[name=${name}]`);
const problem = (client: Client): string => textOf(dialog(client).querySelector(".fd-error"));

describe("the creature form", () => {
  test.each(["pf1", "D35E", "generic"] as const)(
    "stores metres and kilograms on %s, and shows them again",
    async (system) => {
      const { player } = await play({ system });
      await clickHud(player, "fighter", "creatureForm");
      await answer(player, { ignoredHeight: "20", weight: "90 kg", flight: "true" });
      expect(ours(token(player, "fighter").actor).creature).toEqual({
        format: 1,
        ignoredHeight: 6,
        weight: 90,
        flight: true,
      });

      await clickHud(player, "fighter", "creatureForm");
      const shown = ["ignoredHeight", "weight", "flight"].map((name) =>
        input(player, name).value.replace(/\s/, " "),
      );
      expect(shown).toEqual(["20 ft", "180 lb", "true"]);
      await answer(player, { weight: "" });
      expect(ours(token(player, "fighter").actor).creature).toMatchObject({ ignoredHeight: 6, weight: null });
    },
  );

  test("softens a fall as an item would, however the numbers are typed", async () => {
    const world = await play({ system: "generic", units: "m", players: 0, settings: { preset: "pf1" } });
    const { gm } = world;
    await clickHud(gm, "fighter", "creatureForm");
    await answer(gm, { fewerDice: "−2d6", leastDamage: "true", landsStanding: "true", holdBreath: "× 4" });
    const fighter = token(gm, "fighter");
    await api(gm).fall(fighter, { height: 15 });
    await world.idle();
    const { hp, holdBreath } = api(gm).creature(fighter);
    expect([hp, holdBreath, fighter.actor.statuses.has("prone")]).toEqual([57, 4, false]);
  });

  test("on an unlinked token, leaves the sidebar actor alone", async () => {
    const { gm } = await play();
    await clickHud(gm, "goblin", "creatureForm");
    await answer(gm, { swimSpeed: "6 squares", ignored: true });
    const goblin = token(gm, "goblin");
    expect(ours(goblin.actor).creature.swimSpeed).toBe(9);
    expect(ours(goblin).options.ignored).toBe(true);
    expect(ours(goblin.baseActor)).toEqual({});
  });

  test.each([
    ["weight", "4,5,1", "Body weight"],
    ["weight", "3 m", "Body weight"],
    ["swimSpeed", "-5", "Swim speed"],
    ["fewerDice", "two", "Dice taken off"],
    ["constitution", "1.5", "Constitution"],
  ])("refuses %s “%s”, names it, and writes nothing", async (name, text, label) => {
    const world = await play();
    await clickHud(world.gm, "fighter", "creatureForm");
    const writes = world.writes.length;
    await answer(world.gm, { [name]: text, ignoredHeight: "10", ignored: true });
    expect(problem(world.gm)).toContain(label);
    expect(problem(world.gm)).toContain(text);
    expect(input(world.gm, name).getAttribute("aria-invalid")).toBe("true");
    expect(world.writes).toHaveLength(writes);
  });

  test("writes nothing when saved as it was, or dismissed", async () => {
    const world = await play();
    const writes = world.writes.length;
    await clickHud(world.gm, "fighter", "creatureForm");
    await answer(world.gm);
    await clickHud(world.gm, "fighter", "creatureForm");
    fill(world.gm, { weight: "50" });
    await dismiss(world.gm);
    expect(dialogs(world.gm)).toEqual([]);
    expect(world.writes).toHaveLength(writes);
  });

  test("offers a token with no actor its switches alone", async () => {
    const { gm } = await play();
    await token(gm, "goblin").update({ actorId: null });
    expect((await openHud(gm, "goblin")).querySelector("[data-fd-action=creatureForm]")).not.toBeNull();
    await clickHud(gm, "goblin", "creatureForm");
    expect([...dialog(gm).querySelectorAll<Loose>("[name]")].map(({ name }) => name).filter(Boolean)).toEqual(
      ["ignored", "underwater"],
    );
  });
});

describe("the scene form", () => {
  test("is the GM's", async () => {
    const { gm, player } = await play();
    expect(["fdScene" in tools(gm), "fdScene" in tools(player)]).toEqual([true, false]);
  });

  test.each([
    ["0; 3; 6", [0, 3, 6]],
    ["6, 3, 0", [0, 3, 6]],
    ["-3 0 4,5", [-3, 0, 4.5]],
    ["10 ft; 2 cases; 6 m", [3, 6]],
  ])("reads the storeys “%s”, and keeps them when saved again", async (storeys, stored) => {
    const { gm } = await play({ units: "m", lang: "fr" });
    await clickTool(gm, "fdScene");
    await answer(gm, { storeys, ground: "−1 200 m".replace(" ", "\u202f") });
    await clickTool(gm, "fdScene");
    await answer(gm);
    expect(dialogs(gm)).toEqual([]);
    expect(ours(scene(gm)).options).toMatchObject({ format: 1, ground: -1200, storeys: stored });
  });

  test("refuses a storey that is no height", async () => {
    const { gm } = await play();
    await clickTool(gm, "fdScene");
    await answer(gm, { storeys: "0; attic", ignored: true });
    expect(problem(gm)).toContain("attic");
    expect(ours(scene(gm))).toEqual({});
  });

  test("names an unknown unit, and can still switch detection off", async () => {
    const { gm } = await play();
    await scene(gm).update({ "grid.units": "hexes" });
    await clickTool(gm, "fdScene");
    expect(textOf(dialog(gm))).toContain("hexes");
    await answer(gm, { ignored: true });
    expect(ours(scene(gm)).options.ignored).toBe(true);
  });

  test("leaves options from a newer release untouched", async () => {
    const { gm } = await play();
    await scene(gm).setFlag(MODULE_ID, "options", { format: 2, ground: 5 });
    await clickTool(gm, "fdScene");
    await answer(gm, { ground: "0" });
    expect(problem(gm)).toContain("newer");
    expect(ours(scene(gm)).options).toEqual({ format: 2, ground: 5 });
  });
});
