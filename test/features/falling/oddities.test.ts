import { describe, expect, test } from "vitest";
import {
  actions,
  api,
  cards,
  click,
  drag,
  hp,
  lastCard,
  place,
  play,
  scene,
  startCombat,
  token,
} from "../../play/index.js";
import { cardText, draw, elevation, HOSTS, isFalling, lower, nextTurns, square } from "./helpers.js";

describe.each(HOSTS)("on $system, Foundry $foundry, $profile", (host) => {
  async function open(id: string, height: number) {
    const world = await play(host);
    world.dice.always(6, 1);
    await place(world.gm, id, { ...square(4), elevation: height });
    return { world, gm: world.gm, player: world.player };
  }

  test("a token that code parks far under the ground loses nothing unasked", async () => {
    const { world, gm } = await open("fighter", 3);
    await lower(world, gm, "fighter", 3, -999);
    expect(hp(gm, "fighter")).toBe(60);
    expect(actions(lastCard(gm))).toContain("apply");
  });

  test("ground that is drawn or raised under a token lifts it, and it falls from the new height", async () => {
    const { world, gm } = await open("fighter", 0);
    const cliff = await draw(world, "ground", [2, 4], { elevation: 6 });
    expect(elevation(gm, "fighter")).toBe(6);
    await cliff.behaviors.contents[0].update({ "system.elevation": 12 });
    await world.idle();
    await drag(token(gm, "fighter"), square(5));
    await world.idle();
    expect([cards(gm).length, hp(gm, "fighter")]).toEqual([1, 56]);
  });

  test("an offered fall comes to nothing once the floor is back", async () => {
    const { world, gm } = await open("fighter", 9);
    const [bridge] = (await draw(world, "ground", [4, 4], { elevation: 9, kind: "platform" })).behaviors;
    for (const disabled of [true, false]) {
      await bridge.update({ disabled });
      await world.idle();
    }
    await click(gm, "apply");
    expect(cardText(gm)).toContain("Not a fall");
    expect([actions(lastCard(gm)).includes("undo"), elevation(gm, "fighter")]).toEqual([false, 9]);
  });

  test("a swimmer that leaves a high pool goes over the waterfall", async () => {
    const { world, gm } = await open("fighter", 12);
    await draw(world, "water", [3, 4], { surface: 12, depth: 3 });
    await draw(world, "water", [5, 9], { depth: 6 });
    await drag(token(gm, "fighter"), square(5));
    await world.idle();
    expect(cardText(gm)).toContain("Fighter falls 12 m into water 6 m deep.");
  });

  test("a swimmer is offered its fall when the pit is drained", async () => {
    const { world, gm } = await open("shark", 0);
    const water = await draw(world, "water", [3, 5], { depth: 6 });
    await draw(world, "ground", [3, 5], { elevation: -6 });
    expect(cards(gm, "fall")).toEqual([]);
    await water.delete();
    await world.idle();
    expect(cardText(gm)).toContain("The floor is gone from under Shark: 6 m");
  });

  test.each([
    ["fly", 1],
    ["walk", 0],
  ])("a wizard in the air is knocked out with the %s action: %d offer", async (movementAction, offers) => {
    const { world, gm } = await open("fighter", 12);
    const wizard = token(gm, "fighter");
    await wizard.update({ movementAction: "fly" });
    await wizard.update({ movementAction });
    await wizard.actor.update({ "system.attributes.hp.value": -3 });
    await world.idle();
    expect(cards(gm)).toHaveLength(offers);
  });

  test("a token that flies at the surface of a lake is dry until it walks", async () => {
    const { world, gm } = await open("eagle", 0);
    const eagle = token(gm, "eagle");
    await draw(world, "water", [5, 9], { depth: 6 });
    await eagle.update({ movementAction: "fly" });
    await drag(eagle, square(6));
    await world.idle();
    expect([api(gm).waterState(eagle), cards(gm).length]).toEqual([null, 0]);
    await eagle.update({ movementAction: "walk" });
    await world.idle();
    expect(cards(gm, "swim")).toHaveLength(1);
  });

  test("a copy of a falling token is not falling, and one hidden in mid-air lands unreported", async () => {
    const { world, gm, player } = await open("goblin", 60);
    const combat = await startCombat(gm, "goblin");
    const { id } = await api(gm).fall(token(gm, "goblin"));
    await world.idle();
    const [copy] = await scene(gm).createEmbeddedDocuments("Token", [token(gm, "goblin").toObject()]);
    await world.idle();
    expect([isFalling(gm, "goblin"), isFalling(gm, copy.id)]).toEqual([true, false]);

    await token(gm, "goblin").update({ hidden: true });
    await nextTurns(world, combat, 2);
    expect([elevation(gm, "goblin"), player.game.messages.get(id).content]).toEqual([
      0,
      "<p>Goblin is out of sight.</p>",
    ]);
  });

  test("a combatant with nothing but a token's id falls round by round", async () => {
    const { world, gm } = await open("fighter", 150);
    const combat = await gm.Combat.create({ combatants: [{ tokenId: token(gm, "fighter").id }] });
    await combat.startCombat();
    await api(gm).fall(token(gm, "fighter"));
    await nextTurns(world, combat, 1);
    expect(elevation(gm, "fighter")).toBe(105);
  });

  test("a token with no name is a creature", async () => {
    const { world, gm } = await open("fighter", 0);
    const [{ id }] = await scene(gm).createEmbeddedDocuments("Token", [square(8)]);
    await lower(world, gm, id, 9);
    expect(cardText(gm)).toContain("A creature falls 9 m");
  });
});
