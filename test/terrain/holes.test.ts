import { expect, it } from "vitest";
import { buildTerrain, type Ground } from "../../src/terrain/index.js";
import { at, EMPTY, floorOf, ground, platform, rect } from "./drawing.js";

const hole = rect(2, 2, 2);
const street = platform("street", rect(0, 0, 8, 8, hole), 0);
const underpass = platform("underpass", rect(0, 0, 8), -6);

function holed(...grounds: Ground[]) {
  return buildTerrain({ ...EMPTY, grounds: [street, ...grounds], holes: [hole] });
}

it("a hole opens the ground down to the highest floor beneath, and nowhere else", () => {
  const terrain = holed(underpass, platform("ledge", rect(3, 3), -3));
  expect([at(2, 2), at(3, 3), at(1, 1), at(9, 9)].map((token) => floorOf(terrain, token, 0))).toEqual([
    "underpass@-6",
    "ledge@-3",
    "street@0",
    "@0",
  ]);
});

it("a token is over it only with every square", () => {
  const tokens = [at(2, 2), at(2, 2, 2), at(1, 1, 2), at(1, 1)];
  expect(tokens.map((token) => holed(underpass).isOverHole(token))).toEqual([true, true, false, false]);
});

it("it stays shut with no floor beneath", () => {
  for (const terrain of [holed(), holed(platform("roof", hole, 6))])
    expect([floorOf(terrain, at(2, 2), 0), terrain.isOverHole(at(2, 2))]).toEqual(["@0", false]);
});

it("a bridge over it holds", () => {
  expect(floorOf(holed(underpass, platform("plank", rect(2, 2), 0)), at(2, 2), 0)).toBe("plank@0");
});

it("a pit drawn in it is a pit", () => {
  const terrain = holed(underpass, ground("pit", hole, -3));
  expect([floorOf(terrain, at(2, 2), 0), terrain.isOverHole(at(2, 2))]).toEqual(["pit@-3", false]);
});
