/**
 * Walks published maps wherever their walls allow. Every step off an edge, onto stairs or onto a ladder is a
 * real move, in all eight directions. These keep it quick:
 *
 * - Each step is made by one token of a crowd that moves in a single update.
 * - Steps along a floor are joined into drags from one wall or edge to the next, to and fro: along the rows on
 *   one profile, and the columns on the other. Diagonals are walked where they pass an edge or stairs.
 * - A card is dear, so a few falls from all over each map are played to their end. `preFall` reads the height
 *   of the others, and cancels them.
 * - Of more than a few such falls, diagonals, ladder steps or changes of level, each profile takes half.
 */
import { describe, expect, it } from "vitest";
import {
  ACTIVE_TILES,
  changeLevel,
  importScene,
  MODULE_ID,
  openWorld,
  play,
  token,
  type Loose,
  type OpenOptions,
  type Source,
} from "../../play/index.js";
import { stairsAt } from "../../host/movement/borders.js";
import { fixtureNames, readFixture } from "../../systems/fixtures.js";
import { keyOf, readMap, straightRuns, type Place, type Step } from "./map-steps.js";

const CROWD = 20;
const FEW = 50;
const PLAYED = 15;
const PROFILES = ["usual", "contrary"] as const;
/** In ms: during the walk, just after it, and well after it. */
const LADDER_DELAYS = [0, 400, 5000];

async function readMaps() {
  const world = await openWorld({ system: "generic", foundry: 14, players: 0, module: false });
  const maps = [];
  for (const name of fixtureNames("scenes")) {
    const source = readFixture("scenes", name);
    maps.push({ name, ...readMap(source, await importScene(world.gm, source)) });
  }
  world.close();
  return maps;
}

async function open(name: string, profile: OpenOptions["profile"]) {
  const world = await play({ system: "generic", foundry: 14, profile, players: 0, modules: ACTIVE_TILES });
  const { gm } = world;
  const scene = await importScene(gm, readFixture("scenes", name));
  const goblin = token(gm, "goblin");
  const pointsOf = (actor: Loose): number => {
    const { hp, nonlethal } = world.system.summary(actor);
    return hp - nonlethal;
  };
  const falls = new Map<Loose, number[]>();
  /** Tokens whose fall is noted and then cancelled. */
  const caught = new Set<Loose>();
  gm.Hooks.on("fallsAndDepths.preFall", ({ token: faller, height }: Source) => {
    falls.set(faller, [...(falls.get(faller) ?? []), height]);
    return !caught.has(faller);
  });

  /** Resolves once the first part of each move is written. */
  function move(tokens: Loose[], paths: (readonly Place[])[], method: string): Promise<unknown> {
    const movement = tokens.map(({ id }, index) => {
      const waypoints = paths[index].map((place) => ({ ...place, snapped: true }));
      return [id, { waypoints, method }];
    });
    const updates = tokens.map(({ id }) => ({ _id: id }));
    return scene.updateEmbeddedDocuments("Token", updates, { movement: Object.fromEntries(movement) });
  }

  /** Stands a fresh goblin at the start of each step, lets `act` move them, and tells what became of each. */
  async function walk<One extends Step>(
    steps: readonly One[],
    act: (tokens: Loose[], steps: One[]) => Promise<unknown>,
  ) {
    const results = [];
    for (let first = 0; first < steps.length; first += CROWD) {
      const crowd = steps.slice(first, first + CROWD);
      const sources = crowd.map(({ from }) => ({ ...goblin.toObject(), ...from }));
      const tokens: Loose[] = await scene.createEmbeddedDocuments("Token", sources);
      await world.idle();
      await act(tokens, crowd);
      await world.idle();
      const rows: Source[] = gm.game.messages.contents.flatMap(
        ({ flags }: Loose) => flags[MODULE_ID].card.facts.rows,
      );
      for (const [index, { uuid, _source: end, actor }] of tokens.entries()) {
        const own = rows.filter(({ subject }) => subject.token === uuid);
        results.push({
          step: crowd[index],
          end: end as Place,
          falls: falls.get(tokens[index]) ?? [],
          cards: own.map(({ stage }) => stage),
          rolled: own.reduce((sum, { outcome: { damage } }) => sum + damage.lethal + damage.nonlethal, 0),
          lost: pointsOf(goblin.actor) - pointsOf(actor),
        });
      }
      await gm.ChatMessage.deleteDocuments([], { deleteAll: true });
      await scene.deleteEmbeddedDocuments("Token", [], { deleteAll: true });
      await world.idle();
    }
    expect(world.notifications).toEqual([]);
    return results;
  }

  const by = (method: string) => (tokens: Loose[], steps: Step[]) =>
    move(
      tokens,
      steps.map(({ to }) => [to]),
      method,
    );
  return { world, caught, move, walk, byKey: by("keyboard"), byDrag: by("dragging") };
}

/** Fails with the steps whose result is not right, in words that lead to the square. */
function expectAll<Result extends { step: Step; end: Place }>(
  results: Result[],
  isRight: (result: Result) => boolean,
): void {
  const faults = results
    .filter((result) => !isRight(result))
    .map(
      ({ step, end, ...rest }) =>
        `${keyOf(step.from)} to ${keyOf(step.to)} ends ${keyOf(end)}: ${JSON.stringify(rest)}`,
    );
  expect(faults).toEqual([]);
}

/** Not every map has every kind of step. */
function itWalks(steps: readonly Step[], title: string, test: () => Promise<void>): void {
  if (steps.length > 0) it(title, test);
}

const maps = await readMaps();

describe.runIf(maps.length > 0)("published maps", () => {
  it.each(["floor", "stairs", "edge", "hole", "ladder", "trip"] as const)(
    "have steps of the kind %s",
    (kind) => {
      expect(maps.flatMap((map): Step[] => map[kind]).length).toBeGreaterThan(0);
    },
  );

  const cases = maps.flatMap((map) =>
    PROFILES.map((profile, half) => [map.name, profile, map, half] as const),
  );
  describe.each(cases)("%s, on the %s profile", (name, profile, map, half) => {
    const shareOf = <One>(list: One[]): One[] =>
      list.length > FEW ? list.filter((_, index) => index % 2 === half) : list;
    /** The contrary profile stops a move where it enters stairs, even if it only cuts their corner. */
    const stoppedOnStairs = ({ step, end }: { step: Step; end: Place }): boolean =>
      profile === "contrary" && (end.x !== step.to.x || end.y !== step.to.y) && map.isOnStairs(end);
    const hasArrived = (result: { step: Step; end: Place }): boolean =>
      keyOf(result.end) === keyOf(result.step.to) || stoppedOnStairs(result);

    itWalks(map.floor, "a walk along a floor posts no card, and keeps its height", async () => {
      const { walk, byDrag } = await open(name, profile);
      const brinks = new Set([...map.edge, ...map.hole, ...map.stairs].map(({ from }) => keyOf(from)));
      const axis = half ? "x" : "y";
      const lines = straightRuns(
        map.floor.filter(
          ({ from, to }) =>
            from[axis] === to[axis] &&
            to.x + to.y > from.x + from.y === (Math.round(from[axis] / map.size) % 2 === 0),
        ),
      );
      const corners = map.floor.filter(
        ({ from, to }) =>
          from.x !== to.x && from.y !== to.y && brinks.has(keyOf(from)) && brinks.has(keyOf(to)),
      );
      const results = await walk([...lines, ...shareOf(corners)], byDrag);
      expectAll(results, (result) => result.cards.length === 0 && hasArrived(result));
    });

    itWalks(map.stairs, "a step onto stairs posts no card", async () => {
      const { walk, byKey } = await open(name, profile);
      const results = await walk(map.stairs, byKey);
      expectAll(results, (result) => result.cards.length === 0 && hasArrived(result));
    });

    itWalks(map.edge, "any other step off an upper edge falls to the floor beneath", async () => {
      const { caught, walk, byKey } = await open(name, profile);
      const onePerSquare = [...new Map(map.edge.map((step) => [keyOf(step.to), step])).values()];
      const played = new Set(
        shareOf(onePerSquare).filter((_, index, all) => index % Math.ceil(all.length / PLAYED) === 0),
      );
      const results = await walk(map.edge, (tokens, steps) => {
        for (const [index, step] of steps.entries()) if (!played.has(step)) caught.add(tokens[index]);
        return byKey(tokens, steps);
      });
      expectAll(results, ({ step, end, falls, cards, rolled, lost }) => {
        if (stoppedOnStairs({ step, end })) return falls.length === 0;
        // A passed check may spare the shortest falls all damage.
        const isDealt = lost === rolled && (rolled > 0 || step.metres < 6);
        const hasLanded = cards.join() === "landed" && isDealt && keyOf(end) === keyOf(step.landing);
        return (
          falls.length === 1 && Math.abs(falls[0] - step.metres) < 0.01 && (hasLanded || !played.has(step))
        );
      });
    });

    itWalks(map.hole, "a step into a hole in the ground is offered to the GM", async () => {
      const { walk, byKey } = await open(name, profile);
      const results = await walk(map.hole, byKey);
      expectAll(
        results,
        (result) => result.cards.join() === "offered" && result.lost === 0 && hasArrived(result),
      );
    });

    itWalks(map.ladder, "no ladder deals damage unasked", async () => {
      const { world, walk, byKey } = await open(name, profile);
      // Monk's Active Tiles makes a plain update (ironmonk88/monks-active-tiles, the `elevation` action).
      const results = await walk(shareOf(map.ladder), async (tokens, steps) => {
        await byKey(tokens, steps);
        await Promise.all(
          tokens.map(async (walker, index) => {
            await world.advance(LADDER_DELAYS[index % LADDER_DELAYS.length]);
            await walker.update({ elevation: steps[index].elevation });
          }),
        );
      });
      expectAll(results, ({ cards, lost }) => lost === 0 && cards.every((stage) => stage === "offered"));
    });

    itWalks(
      map.trip,
      "a walker changes level on stairs, and leaves them onto a floor with no card",
      async () => {
        const { world, walk, byKey, move } = await open(name, profile);
        const results = await walk(shareOf(map.trip), async (tokens, trips) => {
          await byKey(tokens, trips);
          await world.idle();
          const goals = trips.map(({ wayOff }) => wayOff[0].level);
          // Other stairs on the way may have stopped it short.
          for (const [index, walker] of tokens.entries())
            if (!stairsAt(walker, walker._source).some(({ region }) => region._isOn(goals[index])))
              await byKey([walker], [trips[index]]);
          await world.idle();
          await Promise.all(tokens.map((walker, index) => changeLevel(walker, goals[index])));
          await world.idle();
          await move(
            tokens,
            trips.map(({ wayOff }) => wayOff),
            "dragging",
          );
        });
        expectAll(results, ({ step, end, cards }) => {
          const goal = step.wayOff.at(-1)!;
          // The contrary profile leaves it on the stairs' border, from where a wall may cut its way short.
          const { x, y } = profile === "contrary" ? end : goal;
          return cards.length === 0 && keyOf(end) === keyOf({ ...goal, x, y });
        });
      },
    );
  });
});
