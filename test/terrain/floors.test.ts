import { describe, expect, it } from "vitest";
import { buildTerrain, EVERYWHERE, type Area } from "../../src/terrain/index.js";
import { at, draw, EMPTY, floorOf, ground, platform, rect, water } from "./drawing.js";

describe("a scene with nothing drawn", () => {
  it("has its own ground as the only floor, and none below it", () => {
    const terrain = buildTerrain({ ...EMPTY, groundLevel: -12 });
    expect(terrain).toMatchObject({ isBare: true, groundLevel: -12 });
    expect([9, -12, -13].map((feet) => floorOf(terrain, at(0, 0), feet))).toEqual(["@-12", "@-12", null]);
    expect(terrain.landingUnder(at(0, 0), -13)).toBeNull();
    expect(terrain.immersionAt(at(0, 0), -13)).toBeNull();
  });

  it("stops being bare with one ground or one water", () => {
    expect(draw(ground("hill", rect(0, 0), 3)).isBare).toBe(false);
    expect(draw(water("pond", rect(0, 0))).isBare).toBe(false);
  });

  it("has no floor under an empty footprint", () => {
    expect(draw().floorUnder([], 0)).toBeNull();
  });
});

describe("solid ground", () => {
  const cliff = ground("cliff", rect(0, 0, 8), 9);

  it("puts a token that is inside it on top", () => {
    expect([12, 9, 0, -3].map((feet) => floorOf(draw(cliff), at(1, 1), feet))).toEqual(
      Array(4).fill("cliff@9"),
    );
    expect(floorOf(draw(cliff), at(8, 1), 9)).toBe("@0");
  });

  it("replaces the scene's ground when it is a pit", () => {
    const terrain = draw(ground("pit", rect(0, 0), -6));
    expect([0, -6, -20].map((feet) => floorOf(terrain, at(0, 0), feet))).toEqual(Array(3).fill("pit@-6"));
  });

  it("is absent from its holes", () => {
    const terrain = draw(ground("ring", rect(0, 0, 3, 3, rect(1, 1)), 9));
    expect([at(0, 1), at(1, 1)].map((token) => floorOf(terrain, token, 9))).toEqual(["ring@9", "@0"]);
  });

  it.each([
    ["the higher of two plateaus", [cliff, ground("b", rect(1, 0, 8), 3)], "cliff@9"],
    ["the higher of two that share an outline", [cliff, ground("b", rect(0, 0, 8), 3)], "cliff@9"],
    [
      "the cliff over a terrace that is mostly under it",
      [cliff, ground("b", rect(4, 4, 5, 2), 3)],
      "cliff@9",
    ],
    ["a tower on a plateau", [cliff, ground("b", rect(4, 4), 15)], "b@15"],
    ["a pit dug in a plateau", [cliff, ground("b", rect(4, 4), -3)], "b@-3"],
    ["a hollow in a plateau that stays above the ground", [cliff, ground("b", rect(4, 4), 3)], "b@3"],
    ["a pit dug at the plateau's very edge", [cliff, ground("b", rect(4, 4, 4), 3)], "b@3"],
    ["a shaft in a pit", [ground("a", rect(3, 3, 3), -6), ground("b", rect(4, 4), -12)], "b@-12"],
    ["a pillar in a pit", [ground("a", rect(3, 3, 3), -6), ground("b", rect(4, 4), 0)], "b@0"],
    ["the shallower of two pits", [ground("a", rect(3, 3, 2), -6), ground("b", rect(4, 4, 2), -3)], "b@-3"],
    [
      "a pillar in a pit in a plateau",
      [cliff, ground("a", rect(3, 3, 3), -6), ground("b", rect(4, 4), 3)],
      "b@3",
    ],
    [
      "a pit in a plateau, though a lower one strays under both",
      [cliff, ground("a", rect(3, 3, 3), 3), ground("b", rect(4, 4, 9), -6)],
      "a@3",
    ],
    ["the smaller of two at one height", [cliff, ground("b", rect(4, 4, 20, 1), 9)], "b@9"],
    [
      "the smaller of two at one height, wherever it lies",
      [ground("a", rect(4, 4, 3), 9), ground("b", rect(3, 3, 2), 9)],
      "b@9",
    ],
  ])("gives %s, in whichever order they were drawn", (_, shapes, floor) => {
    expect(floorOf(draw(...shapes), at(4, 4), 30)).toBe(floor);
    expect(floorOf(draw(...shapes.toReversed()), at(4, 4), 30)).toBe(floor);
  });

  it("does not take a valley drawn a little too wide for a pit in the ring of cliffs around it", () => {
    const terrain = draw(
      ground("ring", rect(0, 0, 12, 12, rect(3, 3, 6)), 9),
      ground("vale", rect(2, 2, 8), 3),
    );
    expect([at(2, 2), at(3, 3)].map((token) => floorOf(terrain, token, 9))).toEqual(["ring@9", "vale@3"]);
  });

  it("digs pinholes that are too sparse to be sampled", () => {
    const pinholes: Area = { bounds: rect(0, 0, 8).bounds, contains: ({ x, y }) => x === 51 && y === 51 };
    const terrain = draw(ground("mesa", rect(0, 0, 9), 9), ground("holes", pinholes, -3));
    expect(floorOf(terrain, [{ x: 51, y: 51 }], 9)).toBe("holes@-3");
  });
});

describe("a platform", () => {
  const bridge = platform("bridge", rect(0, 0, 4, 1), 3);

  it("has room beneath", () => {
    const terrain = draw(bridge, platform("roof", rect(0, 0, 4), 6), ground("pit", rect(1, 0), -6));
    const floors = [9, 6, 5, 3, 2, -9].map((feet) => floorOf(terrain, at(1, 0), feet));
    expect(floors).toEqual(["roof@6", "roof@6", "bridge@3", "bridge@3", "pit@-6", "pit@-6"]);
  });

  it("holds feet that float error has put just under it", () => {
    expect(floorOf(draw(bridge), at(0, 0), 3 - 9e-7)).toBe("bridge@3");
    expect(floorOf(draw(bridge), at(0, 0), 3 - 2e-6)).toBe("@0");
  });

  it("gives its properties when it lies on the scene's ground, but not on drawn ground", () => {
    const net = platform("net", rect(0, 0, 2, 1), 0);
    const terrain = draw(net, ground("hay", rect(1, 0), 0));
    expect([at(0, 0), at(1, 0)].map((token) => floorOf(terrain, token, 9))).toEqual(["net@0", "hay@0"]);
  });

  it("is a cellar under the scene's ground", () => {
    const terrain = draw(platform("cellar", rect(0, 0), -6));
    const floors = [0, -1, -6, -7].map((feet) => floorOf(terrain, at(0, 0), feet));
    expect(floors).toEqual(["@0", "cellar@-6", "cellar@-6", null]);
  });

  it("is a tunnel in a plateau only for what stands on it", () => {
    const terrain = draw(bridge, ground("cliff", rect(0, 0, 8), 9));
    const floors = [9, 5, 3, 0].map((feet) => floorOf(terrain, at(0, 0), feet));
    expect(floors).toEqual(["cliff@9", "cliff@9", "bridge@3", "cliff@9"]);
  });

  it("gives way only to the grounds and waters that cut it", () => {
    const terrain = draw(
      platform("storey", EVERYWHERE, 6, { cutBy: new Set(["shaft", "bath"]) }),
      ground("shaft", rect(0, 0), 1),
      water("bath", rect(1, 0), 6, 1),
      ground("pit", rect(2, 0), -3),
    );
    const floors = [0, 1, 2, 3].map((column) => floorOf(terrain, at(column, 0), 6));
    expect(floors).toEqual(["shaft@1", "@5", "storey@6", "storey@6"]);
  });
});

describe("a large token", () => {
  it("stands while any square is held", () => {
    const terrain = draw(ground("pit", rect(1, 1, 3), -6));
    const floors = [at(0, 0, 2), at(3, 3, 2), at(1, 1, 2)].map((ogre) => floorOf(terrain, ogre, 0));
    expect(floors).toEqual(["@0", "@0", "pit@-6"]);
  });

  it("stays in a pit that it does not quite fit", () => {
    expect(floorOf(draw(ground("pit", rect(1, 1), -6)), at(0, 0, 2), -6)).toBe("pit@-6");
  });

  it("is not lifted by a cliff that one square brushes, but is held by it from above", () => {
    const terrain = draw(ground("cliff", rect(1, 1, 4), 9));
    const floors = [0, 5, 9, 12].map((feet) => floorOf(terrain, at(0, 0, 2), feet));
    expect(floors).toEqual(["@0", "cliff@9", "cliff@9", "cliff@9"]);
  });

  it("lands on what is drawn when its squares are level, and on the first of two drawn floors", () => {
    const [hay, mud] = [ground("hay", rect(1, 0), 0), ground("mud", rect(0, 1), 0)];
    expect(floorOf(draw(hay, mud), at(0, 0, 2), 9)).toBe("hay@0");
  });
});
