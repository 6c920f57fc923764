import { describe, expect, it } from "vitest";
import { leadsBetween, type Footprint, type Terrain } from "../../src/terrain/index.js";
import { at, draw, floorOf, ground, passage, platform, rect, stairs } from "./drawing.js";

function spans(terrain: Terrain, footprint: Footprint, level?: string): number[][] {
  return terrain.stairsBetween(footprint, footprint, level).map(({ bottom, top }) => [bottom, top]);
}

describe("stairs", () => {
  const terrain = draw(stairs(rect(3, 3), 3), platform("bridge", rect(3, 0), 3));
  const touches = (from: Footprint, to = from) => terrain.stairsBetween(from, to).length > 0;

  it("are touched by any square of a token", () => {
    expect([at(3, 3), at(2, 2, 2), at(2, 3), at(3, 0)].map((token) => touches(token))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it("are touched at the start, in the middle and at the end of a move", () => {
    expect(touches(at(3, 3), at(12, 3))).toBe(true);
    expect(touches(at(0, 3), at(40, 3))).toBe(true);
    expect(touches(at(3, 9), at(3, 0))).toBe(true);
    expect(touches(at(0, 3), at(2.5, 3))).toBe(true);
  });

  it("are not touched by a move that stops short or passes by", () => {
    expect(touches(at(0, 3), at(2.45, 3))).toBe(false);
    expect(touches(at(0, 2), at(9, 2))).toBe(false);
    expect(draw().stairsBetween(at(0, 0), at(9, 0))).toEqual([]);
  });

  it("are not touched by a diagonal step past any of their corners", () => {
    const sides = [at(2, 3), at(3, 2), at(4, 3), at(3, 4)];
    expect(sides.map((side, index) => touches(side, sides[(index + 1) % 4]))).toEqual([
      false,
      false,
      false,
      false,
    ]);
  });

  it("are a floor with room beneath", () => {
    expect([3, 0].map((feet) => floorOf(terrain, at(3, 3), feet))).toEqual(["stairs@3", "@0"]);
  });
});

describe("stairs lead", () => {
  const cliff = ground("cliff", rect(0, 0, 2), 9);

  it("between the floors that adjoin them, from any square of the flight", () => {
    const terrain = draw(
      cliff,
      stairs(rect(2, 0, 4, 1), 3),
      ground("pit", rect(6, 0), -6),
      ground("tower", rect(3, 2), 30),
    );
    expect([2, 5].map((column) => spans(terrain, at(column, 0)))).toEqual([[[-6, 9]], [[-6, 9]]]);
  });

  it("no further for another flight in the same region", () => {
    const terrain = draw(cliff, stairs(rect(2, 0, 9, 1, rect(3, 0, 7, 1)), 3));
    expect([2, 10].map((column) => spans(terrain, at(column, 0)))).toEqual([[[0, 9]], [[0, 3]]]);
  });

  it("as far as their own elevation or range, where that reaches further", () => {
    expect(spans(draw(cliff, stairs(rect(2, 0), 12)), at(2, 0))).toEqual([[0, 12]]);
    const range = { bottom: -3, top: Infinity };
    expect(spans(draw(cliff, stairs(rect(2, 0), 3, { range })), at(2, 0))).toEqual([[-3, 9]]);
  });

  it("six squares each way when nothing tells a height", () => {
    for (const flight of [stairs(rect(2, 0), 0), passage(rect(2, 0))])
      expect(spans(draw(flight), at(2, 0))).toEqual([[-9, 9]]);
  });

  it("between two heights only if both are on them, ends included", () => {
    const moves = [
      [9, 0],
      [0.1 + 8.9, 3],
      [12, 3],
      [3, -1],
    ];
    expect(moves.map(([from, to]) => leadsBetween({ bottom: 0, top: 9 }, from, to))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});

describe("a passage", () => {
  const floors = [platform("first", rect(0, 0), 6), platform("roof", rect(0, 0, 3), 12)];

  it("is no floor", () => {
    expect(floorOf(draw(passage(rect(1, 0), 0, 6)), at(1, 0), 6)).toBe("@0");
  });

  it("leads to the floors of its own levels alone", () => {
    const span = { bottom: 0, top: 9 };
    expect(
      draw(...floors, passage(rect(1, 0), 0, 1, { span })).stairsBetween(at(1, 0), at(1, 0)),
    ).toMatchObject([{ bottom: 0, top: 6, floors: [6] }]);
  });

  it("is not there on another level", () => {
    const terrain = draw(passage(rect(1, 0), 0, 6, { levels: ["ground", "first"] }));
    expect(["first", "roof", undefined].map((level) => spans(terrain, at(1, 0), level))).toEqual([
      [[0, 6]],
      [],
      [[0, 6]],
    ]);
  });
});
