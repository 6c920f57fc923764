/** Tokens end in possible places, whatever the timing. */
import { describe, expect, it } from "vitest";
import { demoSquare } from "../../../src/features/setup/welcome/demo-terrain.js";
import { idOf, type Client, type Loose } from "../../host/index.js";
import {
  cards,
  click,
  drag,
  hp,
  keyStep,
  messageOf,
  place,
  play,
  scene,
  startCombat,
  token,
  type World,
} from "../../play/index.js";
import { HOSTS, isFalling } from "./helpers.js";

const [PIT, TRAP, TOWER] = [8, 10, 11];

/** Its column and its elevation. */
function spot(client: Client, id = "fighter"): number[] {
  const { x, elevation } = token(client, id)._source;
  return [x / 100, elevation];
}

function region(client: Client, name: string): Loose {
  return scene(client).regions.get(idOf(name));
}

describe.each(HOSTS)("on v$foundry and the $profile profile", (host) => {
  async function standingAt(column: number, elevation = 0, more = {}): Promise<World> {
    const world = await play({ ...host, ...more });
    world.dice.always(6, 2);
    await place(world.player, "fighter", { ...demoSquare(column), elevation });
    return world;
  }

  it.each([0, 1])("leaves a hurried walker in a trap that is yet to open, with %i GMs", async (gms) => {
    const world = await standingAt(TRAP - 1, 0, { gms });
    world.delayWrites(300, ({ type }) => type === "RegionBehavior");
    for (const dx of [1, 1]) await keyStep(token(world.player, "fighter"), { dx });
    await world.idle();
    expect([spot(world.player), cards(world.player).length]).toEqual([[TRAP, -3], 1]);
  });

  it("drops a victim that is dragged from an unopened trap to a deeper pit", async () => {
    const world = await standingAt(TRAP - 1, 0, { gms: 0 });
    for (const column of [TRAP, PIT]) {
      await drag(token(world.player, "fighter"), demoSquare(column));
      await world.idle();
    }
    expect([spot(world.player), cards(world.player).length]).toEqual([[PIT, -6], 2]);
  });

  it("stands a token on the tower that the GM moves it into in mid-fall", async () => {
    const world = await standingAt(TRAP - 1);
    await startCombat(world.gm, "goblin", "fighter");
    await keyStep(token(world.gm, "fighter"), { dx: 1 });
    await world.idle();
    expect(isFalling(world.gm, "fighter")).toBe(true);
    await keyStep(token(world.gm, "fighter"), { dx: 1 });
    await world.idle();
    expect(spot(world.gm)).toEqual([TOWER, 18]);
  });

  it("stands a token on the tower that the GM drags it into before hearing that it has landed", async () => {
    const world = await standingAt(PIT - 1);
    await startCombat(world.gm, "goblin", "fighter");
    const fighter = token(world.gm, "fighter");
    await keyStep(fighter, { dx: 1 });
    await world.idle();
    world.delayWrites(300, ({ type }) => type === "ChatMessage");
    await keyStep(fighter, { dx: -1 });
    await world.advance(50);
    await drag(fighter, demoSquare(TOWER));
    await world.idle();
    expect(spot(world.gm)).toEqual([TOWER, 18]);
  });

  it("lets a token walk on in the air once the GM has stopped its fall", async () => {
    const world = await standingAt(PIT - 1);
    await startCombat(world.gm, "goblin", "fighter");
    await keyStep(token(world.gm, "fighter"), { dx: 1 });
    await world.idle();
    await click(world.gm, "end");
    await keyStep(token(world.gm, "fighter"), { dy: 1 });
    await world.idle();
    expect([spot(world.gm), cards(world.gm).length]).toEqual([[PIT, 0], 1]);
  });

  it("stands a token on the tower when Undo puts it back at the end of its drag", async () => {
    const world = await standingAt(TRAP - 1);
    await drag(token(world.player, "fighter"), demoSquare(TOWER));
    await world.idle();
    expect(spot(world.gm)).toEqual([TRAP, -3]);
    await click(world.gm, "undo");
    expect([spot(world.gm), hp(world.gm, "fighter")]).toEqual([[TOWER, 18], 60]);
  });

  it("stands a token on the ground when its pit is deleted as it falls", async () => {
    const world = await standingAt(PIT - 1);
    world.delayWrites(500, ({ type, userId }) => type === "Token" && userId === idOf("gm"));
    await keyStep(token(world.player, "fighter"), { dx: 1 });
    await world.advance(300);
    await region(world.gm, "pit").delete();
    await world.idle();
    expect(spot(world.gm)).toEqual([PIT, 0]);
  });

  it("stands a token on the lid when its card is deleted before the trap opens", async () => {
    const world = await standingAt(TRAP - 1);
    world.delayWrites(500, ({ type }) => type === "Actor");
    await keyStep(token(world.player, "fighter"), { dx: 1 });
    await world.advance(300);
    expect(spot(world.gm)).toEqual([TRAP, -3]);
    await messageOf(world.gm).delete();
    await world.idle();
    expect(spot(world.gm)).toEqual([TRAP, 0]);
  });

  it("keeps the fall of a step that crosses the module's lift onto the tower", async () => {
    const world = await standingAt(TOWER + 1);
    const fighter = token(world.player, "fighter");
    world.delayWrites(100, ({ type }) => type === "Token");
    await keyStep(fighter, { dx: -1 });
    await world.advance(50);
    await keyStep(fighter, { dx: -1 });
    await world.idle();
    expect([spot(world.gm), cards(world.gm, "fall").length]).toEqual([[TRAP, -3], 1]);
  });
});
