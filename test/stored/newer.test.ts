import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  api,
  click,
  cards,
  MODULE_ID,
  play,
  scene,
  textOf,
  token,
  type Client,
  type Loose,
  type SavedWorld,
  type Source,
} from "../play/index.js";
import { ATTEMPTS, flagOf, KINDS, RELEASES, savedBy, storeFlag } from "./worlds.js";

/** The saved world, as a later release might have left it. */
function fromTheFuture(): SavedWorld {
  const newer = (_key: string, value: Source): Source =>
    value?.format === 1 ? { ...value, format: 99, more: true } : value;
  return JSON.parse(JSON.stringify(savedBy(), newer));
}

describe("data in a newer format", () => {
  it("is left as it is when the world opens and a round passes, and each card says why", async () => {
    const world = await play({ saved: fromTheFuture() });
    const { gm } = world;
    await gm.game.combats.contents[0].nextRound();
    await world.idle();
    expect(
      world.writes.filter(({ type, data }) => type !== "User" && JSON.stringify(data).includes(MODULE_ID)),
    ).toEqual([]);
    const notices = [...gm.document.querySelectorAll("[data-notice=unreadable]")].map(textOf);
    expect(notices.length).toBeGreaterThanOrEqual(KINDS.length);
    for (const notice of notices) expect(notice).toContain("A newer version");
    expect(cards(gm)).toEqual([]);
  });

  it("keeps a card from changing an actor whose receipts are newer", async () => {
    const world = await play({ saved: savedBy() });
    const { actor } = token(world.gm, "fighter");
    await storeFlag(world, actor, "receipts", { ...flagOf(actor, "receipts"), format: 3 });
    const before = actor.toObject();
    await click(world.gm, "undo", { card: cards(world.gm, "fall")[0] });
    expect(actor.toObject()).toEqual(before);
    expect(world.notifications.map(({ text }) => text)).toEqual([expect.stringContaining("A newer version")]);
  });

  it.each<[string, string, (gm: Client) => Loose, (gm: Client) => Promise<unknown>]>([
    [
      "a token's options",
      "options",
      (gm) => token(gm, "eagle"),
      (gm) => api(gm).toggleUnderwater(token(gm, "eagle")),
    ],
    [
      "a swimmer's record",
      "water",
      (gm) => token(gm, "Swimmer"),
      (gm) => api(gm).swimCheck(token(gm, "Swimmer")),
    ],
  ])("refuses to change %s", async (_, flag, holderIn, change) => {
    const world = await play({ saved: fromTheFuture() });
    const before = structuredClone(flagOf(holderIn(world.gm), flag));
    world.notifications.length = 0;
    await change(world.gm);
    await world.idle();
    expect(flagOf(holderIn(world.gm), flag)).toEqual(before);
    expect(world.notifications.map(({ text }) => text).join()).toContain("newer version");
  });
});

it("lists every setting, region field and flag in docs/stored-data.md", async () => {
  const page = readFileSync("docs/stored-data.md", "utf8");
  const world = await play({ saved: savedBy(RELEASES.at(-1)) });
  const settings = [...world.gm.game.settings.settings.keys()].filter((key) =>
    key.startsWith(`${MODULE_ID}.`),
  );
  const fields = scene(world.gm).regions.contents.flatMap(({ behaviors }: Loose) =>
    Object.keys(behaviors.contents[0].toObject().system),
  );
  const flags: string[] = [];
  JSON.stringify(world.dump(), (key, value) => {
    if (key === MODULE_ID) flags.push(...Object.keys(value));
    return value;
  });
  const names = [...settings.map((key) => key.split(".")[1]), ...fields, ...flags, ...KINDS, ...ATTEMPTS];
  expect(flags).toContain("receipts");
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
