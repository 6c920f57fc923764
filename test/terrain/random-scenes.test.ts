import fc from "fast-check";
import { expect, it } from "vitest";
import { buildTerrain } from "../../src/terrain/index.js";
import { dropToken, type Board, type Shape } from "./brute-force.js";
import { at, EMPTY, ground, path, rect, SHORTEST_FALL, water } from "./drawing.js";

const BOARD = 6;

const corner = fc.integer({ min: -2, max: 4 });
// These sides divide the model's lattice of samples, so that its shares are exact and the two must agree.
const side = fc.constantFrom(1, 2, 3, 4, 6, 8, 12);
const height = fc.integer({ min: -4, max: 4 });
const sketch = fc.record({
  type: fc.constantFrom<Shape["type"]>("solid", "solid", "platform", "stairs", "trap", "water", "water"),
  box: fc.tuple(corner, corner, side, side),
  hasHole: fc.boolean(),
  height,
  depth: fc.integer({ min: 0, max: 5 }),
  dry: fc.integer({ min: 0, max: 3 }).map((roll) => roll === 0),
  span: fc.constantFrom(
    undefined,
    undefined,
    undefined,
    { bottom: -Infinity, top: 2 },
    { bottom: 2, top: 5 },
  ),
});
type Sketch = typeof sketch extends fc.Arbitrary<infer Value> ? Value : never;

function squaresOf(column: number, row: number, width: number, height: number): string[] {
  return Array.from(
    { length: width * height },
    (_, n) => `${column + (n % width)},${row + Math.floor(n / width)}`,
  );
}

function both(groundLevel: number, sketches: Sketch[]) {
  const ordered = sketches.toSorted((a, b) => Number(a.type === "water") - Number(b.type === "water"));
  const drawn = ordered.map(({ type, box, hasHole, height, depth, dry, span }, index) => {
    const [column, row, across, down] = box;
    const isHollow = hasHole && across > 2 && down > 2;
    const area = rect(...box, isHollow ? rect(column + 1, row + 1) : undefined);
    const squares = new Set(squaresOf(...box));
    if (isHollow) squares.delete(`${column + 1},${row + 1}`);
    const common = { type, squares, size: across * down, surface: height, span };
    if (type === "water") {
      return {
        shape: { ...common, floor: height - depth, dry: false },
        water: { ...water(`${index}`, area, height, depth), span },
      };
    }
    const more = type === "trap" ? { trap: true } : { kind: type };
    return {
      shape: { ...common, floor: height, dry },
      ground: ground(`${index}`, area, height, { dry, span, ...more }),
    };
  });
  const board: Board = { groundLevel, shapes: drawn.map(({ shape }) => shape) };
  const terrain = buildTerrain({
    ...EMPTY,
    groundLevel,
    grounds: drawn.flatMap((item) => item.ground ?? []),
    waters: drawn.flatMap((item) => item.water ?? []),
  });
  return { board, terrain };
}

const drawing = fc.tuple(fc.integer({ min: -1, max: 1 }), fc.array(sketch, { minLength: 2, maxLength: 9 }));
const scene = drawing.map(([groundLevel, sketches]) => both(groundLevel, sketches));
const sceneWithoutStairs = drawing.map(([groundLevel, sketches]) =>
  both(
    groundLevel,
    sketches.map((one) => (one.type === "stairs" ? { ...one, type: "platform" } : one)),
  ),
);
const place = fc.integer({ min: 0, max: BOARD - 1 });
const token = fc.tuple(place, place, fc.constantFrom(1, 1, 2, 3), fc.integer({ min: -7, max: 6 }));
const RUNS = { seed: 3, numRuns: 400 };

it("finds the floor, the landing and the water that a brute-force drop finds", () => {
  const seen = { wet: 0, dry: 0, none: 0 };
  fc.assert(
    fc.property(scene, fc.array(token, { minLength: 30, maxLength: 30 }), ({ board, terrain }, tokens) => {
      for (const [column, row, size, feet] of tokens) {
        const footprint = at(column, row, size);
        const landing = terrain.landingUnder(footprint, feet);
        const expected = dropToken(board, squaresOf(column, row, size, size), feet);
        expect(
          landing && {
            floor: terrain.floorUnder(footprint, feet)?.elevation,
            stop: landing.elevation,
            depth: landing.depth,
            immersed: terrain.immersionAt(footprint, feet) !== null,
          },
        ).toEqual(expected);
        seen[expected ? (expected.immersed ? "wet" : "dry") : "none"]++;
      }
    }),
    RUNS,
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(500);
});

it("meets the stairs that a brute-force walk meets", () => {
  fc.assert(
    fc.property(scene, ({ board, terrain }) => {
      const stairs = board.shapes.filter(({ type }) => type === "stairs");
      for (let row = 0; row < BOARD; row++) {
        const squares = squaresOf(0, row, BOARD + 1, 1);
        expect(terrain.stairsBetween(at(0, row), at(BOARD, row))).toHaveLength(
          stairs.filter((flight) => squares.some((square) => flight.squares.has(square))).length,
        );
      }
    }),
    RUNS,
  );
});

it("meets the trap that a brute-force walk meets, down any short drops", () => {
  let trapsMet = 0;
  fc.assert(
    fc.property(sceneWithoutStairs, ({ board, terrain }) => {
      const start = board.groundLevel;
      const sprung = board.shapes
        .filter(({ type }) => type === "trap")
        .map((trap) => ({
          ...board,
          squares: trap.squares,
          shapes: board.shapes.map((shape): Shape => (shape === trap ? { ...shape, type: "solid" } : shape)),
        }));
      for (let row = 0; row < BOARD; row++) {
        let feet = start;
        const swallowed = squaresOf(0, row, BOARD + 1, 1).findIndex((square, step) => {
          const [fromStart, fromFeet] = [start, feet].map(
            (height) => dropToken(board, [square], height)?.stop,
          );
          const stop = fromStart === start ? start : (fromFeet ?? fromStart ?? start);
          if (step === 0 || feet - stop >= SHORTEST_FALL) return false;
          feet = Math.min(stop, start);
          const lid = dropToken(board, [square], feet)?.floor ?? -Infinity;
          return (
            lid >= feet &&
            sprung.some(
              (open) => open.squares.has(square) && (dropToken(open, [square], lid)?.floor ?? lid) < lid,
            )
          );
        });
        const crossing = terrain.walk(path(at(0, row), BOARD), start, SHORTEST_FALL).trap;
        expect(crossing?.inside ?? -1).toBe(swallowed);
        if (crossing) trapsMet++;
      }
    }),
    RUNS,
  );
  expect(trapsMet).toBeGreaterThan(50);
});
