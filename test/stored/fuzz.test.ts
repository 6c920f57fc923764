/** Damages each kind of stored data at random, then uses it. `FUZZ_RUNS=500` goes further than CI does. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { demoSquare } from "../../src/features/setup/welcome/demo-terrain.js";
import {
  api,
  configure,
  dialogs,
  drag,
  idOf,
  MODULE_ID,
  play,
  press,
  scene,
  token,
  typeElevation,
  type Client,
  type Loose,
  type World,
} from "../play/index.js";
import { ATTEMPTS, cardMessage, flagOf, KINDS, savedBy, storeFlag } from "./worlds.js";

const RUNS = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 25), unbiased: true };
const MARKUP = `"><x-typed onclick="1">[[1d7]] @x`;

const junk = fc.oneof(
  fc.constantFrom<unknown>(
    undefined,
    null,
    MARKUP,
    MARKUP,
    "",
    "__proto__",
    "constructor",
    true,
    [],
    {},
    [null],
    [MARKUP],
  ),
  fc.constantFrom(0, -1, 0.5, 7, 1e6, 1e308, -1e308),
  fc.jsonValue({ maxDepth: 1 }),
);

function pathsIn(value: Loose): string[][] {
  const children = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return [[], ...children.flatMap(([key, child]) => pathsIn(child).map((path) => [key, ...path]))];
}

function replaced(value: Loose, [key, ...rest]: string[], by: unknown): unknown {
  if (key === undefined) return by ?? null;
  return Object.assign(structuredClone(value), {
    [key]: rest.length > 0 ? replaced(value[key], rest, by) : by,
  });
}

/** Runs `use` on the value with one part of it replaced, many times, and reports every case that went wrong. */
async function fuzz(
  world: World,
  sound: unknown,
  use: (damaged: unknown, pick: number) => Promise<unknown>,
): Promise<void> {
  expect(sound).toBeDefined();
  const problems: string[] = [];
  for (const [path, by, pick] of fc.sample(
    fc.tuple(fc.constantFrom(...pathsIn(sound)), junk, fc.nat(99)),
    RUNS,
  )) {
    await use(replaced(sound, path, by), pick);
    await world.idle();
    const found = world.errors.splice(0).map(({ text }) => text.slice(0, 200));
    if (world.clients.some(({ document }) => document.querySelector("x-typed")))
      found.push("text became markup");
    if (world.dice.rolled.splice(0).some(({ faces }) => faces === 7)) found.push("text became a formula");
    if (found.length > 0) problems.push(`${path.join(".")} = ${JSON.stringify(by)}: ${found[0]}`);
    for (const client of world.clients) {
      for (const open of dialogs(client)) press(client, open.querySelector("[data-action=close]"));
    }
  }
  expect(problems).toEqual([]);
}

function drawn({ document }: Client, { id }: Loose): Element | null {
  return document.querySelector(`#chat [data-message-id="${id}"]`);
}

async function fall(world: World, name: string): Promise<void> {
  await configure(token(world.gm, name), { ...demoSquare(1, 2), elevation: 6 });
  await typeElevation(token(world.gm, name), 0);
  await world.idle();
}

describe("a damaged card is drawn or explained, and a click on it is done or refused", () => {
  it.each([...KINDS.filter((kind) => kind !== "welcome"), ...ATTEMPTS, "fall in mid-air"])(
    "%s",
    async (kind) => {
      const world = await play({ saved: savedBy(ATTEMPTS.includes(kind) ? "0.2.0" : "0.1.0") });
      const message = cardMessage(world, kind) ?? world.gm.game.messages.contents.at(-1);
      await fuzz(world, structuredClone(flagOf(message, "card")), async (damaged, pick) => {
        await storeFlag(world, message, "card", damaged);
        const element = drawn(world.gm, message)!;
        if (damaged !== null)
          expect(element.querySelector("[data-card], [data-notice=unreadable]")).not.toBeNull();
        if (kind === "fall in mid-air") await world.gm.game.combats.contents[0].nextTurn();
        const buttons = element.querySelectorAll("button[data-fd-action]:not([disabled])");
        if (buttons.length > 0) press(world.gm, buttons[pick % buttons.length]);
      });
    },
    600_000,
  );
});

type Use = (world: World) => Promise<unknown>;

const swim: Use = async ({ gm }) => {
  const swimmer = token(gm, "Swimmer");
  await drag(swimmer, { y: 3100 - swimmer.y, action: "swim" });
  await api(gm).swimCheck(swimmer);
};

const FLAGS: [what: string, flag: string, holder: (gm: Client) => Loose, use: Use][] = [
  [
    "receipts",
    "receipts",
    (gm) => token(gm, "fighter").actor,
    async (world) => {
      await fall(world, "fighter");
      await world.gm.game.messages.contents.at(-1).delete();
    },
  ],
  [
    "a creature's form",
    "creature",
    (gm) => token(gm, "Jumper").actor,
    async ({ gm }) => api(gm).creature(token(gm, "Jumper")),
  ],
  ["a scene's options", "options", scene, (world) => fall(world, "goblin")],
  ["a token's options", "options", (gm) => token(gm, "eagle"), (world) => fall(world, "eagle")],
  [
    "a climber's record",
    "wall",
    (gm) => token(gm, "Climber"),
    ({ gm }) => drag(token(gm, "Climber"), { y: 2900 - token(gm, "Climber").y, action: "climb" }),
  ],
  ["a swimmer's record", "water", (gm) => token(gm, "Swimmer"), swim],
  [
    "an item's form",
    "underwater",
    (gm) => token(gm, "Swimmer").actor.items.contents[0],
    ({ gm, system }) => {
      const { actor } = token(gm, "Swimmer");
      return system.useItem(actor, actor.items.contents[0]);
    },
  ],
];

describe("other damaged data gives a value or a message", () => {
  it.each(FLAGS)(
    "%s",
    async (_, flag, holderIn, use) => {
      const world = await play({ saved: savedBy(flag === "wall" ? "0.2.0" : "0.1.0"), players: 0 });
      const holder = holderIn(world.gm);
      await fuzz(world, structuredClone(flagOf(holder, flag)), async (damaged) => {
        await storeFlag(world, holder, flag, damaged);
        await use(world);
      });
    },
    600_000,
  );

  it.each(["cliff", "trap", "lake"])(
    "the fields of the %s",
    async (place) => {
      const world = await play({ saved: savedBy(), players: 0 });
      const [behavior] = scene(world.gm).regions.get(idOf(place)).behaviors.contents;
      const [from, elevation, to] = { cliff: [5, 9, 6], trap: [9, 0, 10], lake: [11, 18, 12] }[place]!;
      const fields = behavior.toObject().system;
      await fuzz(world, fields, async (damaged) => {
        // Foundry refuses a field that its schema does not allow, so only the others can be stored.
        await behavior.update({ system: { ...fields, ...(damaged as object) } }).catch(() => undefined);
        await configure(token(world.gm, "goblin"), { ...demoSquare(from), elevation });
        await drag(token(world.gm, "goblin"), demoSquare(to));
      });
    },
    600_000,
  );

  it("a lease, and a request by socket or on a user", async () => {
    const world = await play({ saved: savedBy() });
    const { gm, player } = world;
    const start = { token: token(gm, "fighter").uuid, cause: "button", manner: "fall", height: 3 };
    const bodies = {
      fall: [start],
      revise: { card: cardMessage(world, "fall").id, edit: { type: "apply", row: 0 } },
    };
    for (const [name, body] of Object.entries(bodies)) {
      await fuzz(world, { id: "", name, to: gm.game.user.id, body }, async (damaged: Loose, pick) => {
        const envelope = damaged?.id === "" ? { ...damaged, id: world.server.newId() } : damaged;
        if (pick % 2) player.game.socket.emit(`module.${MODULE_ID}`, { topic: "request", body: envelope });
        else await player.game.user.update({ [`flags.${MODULE_ID}.request`]: JSON.stringify(envelope) });
      });
    }
    for (const lease of [7, MARKUP, { tab: 1 }, null]) {
      await storeFlag(world, gm.game.user, "lease", lease);
      await world.advance(10_000);
      const before = gm.game.messages.size;
      await fall(world, "goblin");
      expect(gm.game.messages.size).toBe(before + 1);
    }
  }, 600_000);
});

it("shows every name on every card as text", async () => {
  const world = await play({ saved: savedBy("0.2.0") });
  for (const kind of [...KINDS.slice(1), ...ATTEMPTS]) {
    const message = cardMessage(world, kind);
    const renamed = (key: string, value: unknown): unknown =>
      /^(name|item|weaponName)$/.test(key) ? MARKUP : value;
    await storeFlag(world, message, "card", JSON.parse(JSON.stringify(flagOf(message, "card"), renamed)));
    expect(drawn(world.gm, message)?.textContent).toContain(MARKUP);
  }
  expect(world.gm.document.querySelector("x-typed")).toBeNull();
});

it("rolls no formula that a token's name holds", async () => {
  const world = await play({ players: 0, units: "m" });
  await token(world.gm, "goblin").update({ name: MARKUP });
  await fall(world, "goblin");
  const [{ content }] = world.gm.game.messages.contents;
  expect(content).toContain("x-typed");
  expect(content).not.toMatch(/<x-typed|\[\[/);
});
