import { describe, expect, it } from "vitest";
import { at, draw, ground, platform, rect, SQUARE, water } from "./drawing.js";

describe("the face beside a token", () => {
  const wall = (dc: number) => ({ wall: { dc, slope: false } });
  const cliff = ground("cliff", rect(0, 0, 6), 9, wall(15));

  it("spans from the foot of a cliff to its top", () => {
    const faces = [10, 9, 4, 0, -1].map((feet) => draw(cliff).faceBeside(at(6, 2), feet, SQUARE));
    expect(faces).toEqual([null, cliff, cliff, cliff, null]);
  });

  it("is found on all eight sides, within reach", () => {
    const pillar = ground("pillar", rect(5, 5), 9);
    for (const column of [3, 4, 5, 6, 7]) {
      for (const row of [3, 4, 5, 6, 7]) {
        const isAdjacent = Math.max(Math.abs(column - 5), Math.abs(row - 5)) === 1;
        expect(draw(pillar).faceBeside(at(column, row), 4, SQUARE)).toBe(isAdjacent ? pillar : null);
      }
    }
  });

  it("may be a wall thinner than the reach, beside any square", () => {
    for (const column of [1.8, 2.1]) {
      const thin = ground("thin", rect(column, 0, 0.1, 9), 9);
      expect(draw(thin).faceBeside(at(0, 0, 2), 4, SQUARE)).toBe(thin);
    }
  });

  it("belongs to a pit, in the ground or in a plateau", () => {
    const pit = ground("pit", rect(2, 2), -6, wall(25));
    expect(draw(pit).faceBeside(at(2, 2), -3, SQUARE)).toBe(pit);
    expect(draw(pit, cliff).faceBeside(at(2, 2), 4, SQUARE)).toBe(pit);
    expect(draw(pit).faceBeside(at(1, 2), 0, SQUARE)).toBeNull();
  });

  it("belongs to the cliff above a terrace, a lake or a well", () => {
    expect(draw(cliff, ground("terrace", rect(6, 0, 6), 3)).faceBeside(at(6, 2), 4, SQUARE)).toBe(cliff);
    expect(draw(cliff, water("lake", rect(6, 0, 6))).faceBeside(at(6, 2), 4, SQUARE)).toBe(cliff);
    expect(draw(cliff, water("well", rect(2, 2))).faceBeside(at(2, 2), 4, SQUARE)).toBe(cliff);
  });

  it("is the easiest of several, and one with a DC before one without", () => {
    for (const [near, far] of [
      [0, 2],
      [2, 0],
    ]) {
      const easy = ground("easy", rect(near, 0), 9, wall(10));
      for (const other of [wall(20), {}]) {
        expect(draw(easy, ground("other", rect(far, 0), 9, other)).faceBeside(at(1, 0), 4, SQUARE)).toBe(
          easy,
        );
      }
    }
  });

  it("is neither a bridge nor an unsprung trap", () => {
    const terrain = draw(platform("bridge", rect(0, 0), 9), ground("trap", rect(1, 0), -6, { trap: true }));
    expect(terrain.faceBeside(at(1, 0), 0, SQUARE)).toBeNull();
  });
});

describe("the share of a line in water", () => {
  const terrain = draw(water("lake", rect(4, 0, 4)), ground("isle", rect(5, 1), 3));
  const point = (column: number, row: number, elevation: number) => ({ ...at(column, row)[0], elevation });

  it.each([
    ["wholly under water", point(4, 0, -3), point(7, 0, -3), 1],
    ["along the surface", point(4, 0, 0), point(7, 0, 0), 1],
    ["above the surface", point(4, 0, 1), point(7, 0, 1), 0],
    ["from the shore", point(0, 0, 0), point(7, 0, 0), 3.5 / 7],
    ["to the shore", point(6, 0, 0), point(1, 0, 0), 2.5 / 5],
    ["right across", point(0, 0, 0), point(11, 0, 0), 4 / 11],
    ["across, from far away", point(-200, 0, 0), point(300, 0, 0), 4 / 500],
    ["southwards", point(7, 1, 0), point(7, 8, 0), 2.5 / 7],
    ["through an island", point(4, 1, 0), point(7, 1, 0), 2 / 3],
    ["straight down", point(4, 0, 6), point(4, 0, -3), 1 / 3],
    ["to the last hair", point(4, 0, 99), point(4, 0, -1), 1 / 100],
    ["of no length", point(4, 0, -3), point(4, 0, -3), 1],
  ])("is exact for a line %s", (_, from, to, share) => {
    expect(terrain.shareInWater(from, to)).toBeCloseTo(share, 6);
  });

  it("leaves out a dry hold that a vertical line passes through", () => {
    const ship = draw(water("sea", rect(0, 0, 4), 0, 12), platform("hold", rect(0, 0), -3, { dry: true }));
    expect(ship.shareInWater(point(0, 0, 3), point(0, 0, -9))).toBeCloseTo(0.5, 6);
  });
});
