import { describe, expect, it } from "vitest";
import type { Step, Terrain } from "../../src/terrain/index.js";
import {
  at,
  draw,
  floorOf,
  ground,
  passage,
  path,
  platform,
  rect,
  SHORTEST_FALL,
  stairs,
  water,
  waterOf,
} from "./drawing.js";

function firstTrap(terrain: Terrain, steps: Step[], feet = 0) {
  return terrain.walk(steps, feet, SHORTEST_FALL).trap;
}

describe("a walker's feet", () => {
  const cliff = ground("cliff", rect(0, 0, 2), 9);
  const east = (terrain: Terrain, squares: number, level?: string) =>
    terrain.walk(path(at(1, 0), squares), 9, SHORTEST_FALL, level);

  it("stay at the top of a cliff that it walks off", () => {
    expect(east(draw(cliff), 3)).toEqual({ trap: null, feet: 9, leftStairsAt: null });
  });

  it("go down each drop that is too short for a fall, and no other", () => {
    const terraces = draw(
      cliff,
      ground("upper", rect(2, 0), 7),
      ground("lower", rect(3, 0), 5),
      ground("foot", rect(4, 0), 2),
    );
    expect([1, 2, 3].map((squares) => east(terraces, squares).feet)).toEqual([7, 5, 5]);
  });

  it("go down stairs, and tell where they left them", () => {
    const terrain = draw(cliff, stairs(rect(2, 0), 4.5));
    expect(east(terrain, 1)).toMatchObject({ feet: 4.5, leftStairsAt: null });
    expect(east(terrain, 2)).toMatchObject({ feet: 0, leftStairsAt: 4.5 });
  });

  it("do not go down a pit that lies further on", () => {
    expect(east(draw(cliff, stairs(rect(2, 0), 4.5), ground("pit", rect(5, 0), -6)), 4).feet).toBe(0);
  });

  it("come back up onto a floor at the height where they began", () => {
    expect(east(draw(cliff, stairs(rect(2, 0), 4.5), ground("far", rect(4, 0), 9)), 3).feet).toBe(9);
  });

  it("go down a passage only on its own levels", () => {
    const terrain = draw(cliff, passage(rect(2, 0), 0, 9, { levels: ["upper"] }));
    expect(["upper", "other"].map((level) => east(terrain, 2, level).feet)).toEqual([0, 9]);
  });

  it("are not helped by stairs far beneath them", () => {
    expect(east(draw(platform("bridge", rect(0, 0, 2), 9), stairs(rect(3, 0), 1.5)), 3).feet).toBe(9);
  });
});

describe("a trap", () => {
  const trap = ground("trap", rect(3, 0, 2), -6, { trap: true });
  const far = ground("far", rect(7, 0), -3, { trap: true });

  it("is a floor like any other until it is sprung, and springs alone", () => {
    const terrain = draw(trap, far);
    const open = terrain.withTrapSprung("trap");
    expect([floorOf(open, at(3, 0), 0), floorOf(open, at(7, 0), 0)]).toEqual(["trap@-6", "@0"]);
    expect(floorOf(terrain, at(3, 0), 0)).toBe("@0");
    expect(firstTrap(open, path(at(0, 0), 9))?.trap).toBe(far);
  });

  it("catches a walker that only crosses it, in either direction", () => {
    const terrain = draw(far, trap, ground("hill", rect(20, 20), 3));
    expect(firstTrap(terrain, path(at(0, 0), 9))).toEqual({ trap, lid: 0, edge: 2, inside: 3 });
    expect(firstTrap(terrain, path(at(6, 0), -6))).toEqual({
      trap,
      lid: 0,
      edge: 1,
      inside: 2,
    });
  });

  it("catches at the first step and at the last", () => {
    expect(firstTrap(draw(trap), path(at(2, 0), 1))).toEqual({
      trap,
      lid: 0,
      edge: 0,
      inside: 1,
    });
    expect(firstTrap(draw(trap), path(at(0, 0), 2))).toBeNull();
  });

  it("catches a diagonal walk", () => {
    const crossing = firstTrap(draw(trap), path(at(0, 4), 4, -4));
    expect(crossing).toEqual({ trap, lid: 0, edge: 2, inside: 3 });
  });

  it("is under a token that stands on its lid, and no other", () => {
    expect(draw(trap).trapUnder(at(3, 0), 0)).toEqual({ trap, lid: 0 });
    expect([draw(trap).trapUnder(at(2, 0), 0), draw(trap).trapUnder(at(3, 0), 1.5)]).toEqual([null, null]);
  });

  it("lets go a token that steps off its lid", () => {
    expect(firstTrap(draw(trap), path(at(4, 0), 1))).toBeNull();
  });

  it("ignores what passes above it, below it or over a bridge", () => {
    expect(
      firstTrap(draw(trap, platform("deck", rect(0, 0, 10, 1), 1.5)), path(at(0, 0), 9), 1.5),
    ).toBeNull();
    expect(firstTrap(draw(trap), path(at(0, 0), 9), -3)).toBeNull();
    expect(firstTrap(draw(trap, platform("plank", rect(3, 0, 2, 1), 0)), path(at(0, 0), 9))).toBeNull();
    expect(firstTrap(draw(), path(at(0, 0), 9))).toBeNull();
  });

  it("swallows a large token only once no square is held", () => {
    expect(firstTrap(draw(trap), path(at(0, 0, 2), 9))).toMatchObject({
      edge: 2,
      inside: 3,
    });
    expect(firstTrap(draw(trap), path(at(0, 1, 2), 9))).toBeNull();
  });

  it("leaves its edge before an open pit that the walker has just leapt", () => {
    const crossing = firstTrap(draw(trap, ground("pit", rect(2, 0), -3)), path(at(0, 0), 9));
    expect(crossing).toEqual({ trap, lid: 0, edge: 1, inside: 3 });
  });

  it("is cleared by a jump, which may still land on it", () => {
    const jump = (squares: number) =>
      path(at(1, 0), squares).map((step, index) => ({ ...step, treads: index < 2 || index === squares }));
    expect(firstTrap(draw(trap), jump(4))).toBeNull();
    expect(firstTrap(draw(trap), jump(3))).toEqual({ trap, lid: 0, edge: 1, inside: 3 });
  });

  it("catches a walker that stairs have brought down to it", () => {
    const balcony = platform("balcony", rect(0, 0), 6);
    expect(firstTrap(draw(trap, balcony, stairs(rect(1, 0), 3)), path(at(0, 0), 9), 6)).toEqual({
      trap,
      lid: 0,
      edge: 2,
      inside: 3,
    });
    expect(firstTrap(draw(trap, balcony), path(at(0, 0), 9), 6)).toBeNull();
  });

  it("opens in a plateau, even under a token whose elevation was never raised", () => {
    const terrain = draw(ground("mesa", rect(0, 0, 9), 9), { ...trap, elevation: 3 });
    for (const feet of [9, 0]) expect(firstTrap(terrain, path(at(0, 0), 8), feet)?.inside).toEqual(3);
  });

  it("hides the water inside it, but not the lake around it", () => {
    const flooded = draw(trap, far, water("sump", rect(3, 0, 2), -3, 3));
    expect(floorOf(flooded, at(3, 0), 0)).toBe("@0");
    expect(firstTrap(flooded, path(at(0, 0), 9))?.trap).toBe(trap);
    expect(waterOf(flooded.withTrapSprung("trap"), at(3, 0), -3)).toBe("sump to -6");
    expect(waterOf(draw(trap, water("lake", rect(0, 0, 8), 0, 3)), at(3, 0), 0)).toBe("lake to -3");
  });
});
