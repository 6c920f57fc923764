import { buildTerrain } from "../../src/terrain/index.js";
import type {
  Area,
  Footprint,
  Ground,
  Passage,
  Plan,
  Step,
  Terrain,
  Water,
} from "../../src/terrain/index.js";

/** Everything here is drawn in squares. */
export const SQUARE = 100;
export const SHORTEST_FALL = 3;
export const EMPTY: Plan = {
  groundLevel: 0,
  grounds: [],
  waters: [],
  square: { pixels: SQUARE, distance: 1.5 },
};

export function rect(column: number, row: number, width = 1, height = width, hole?: Area): Area {
  const [left, top] = [column * SQUARE, row * SQUARE];
  const [right, bottom] = [left + width * SQUARE, top + height * SQUARE];
  return {
    bounds: { left, top, right, bottom },
    contains: ({ x, y }) => x >= left && x < right && y >= top && y < bottom && !hole?.contains({ x, y }),
  };
}

export function ground(id: string, area: Area, elevation: number, more: Partial<Ground> = {}): Ground {
  const plain = { soft: false, dry: false, wall: null, trap: false, reflexDC: null, spikes: 0 };
  return { id, area, kind: "solid", elevation, ...plain, ...more };
}

export function platform(id: string, area: Area, elevation: number, more: Partial<Ground> = {}): Ground {
  return ground(id, area, elevation, { kind: "platform", ...more });
}

export function water(id: string, area: Area, surface = 0, depth = 6): Water {
  return { id, area, surface, depth, dc: 10, flooded: false };
}

export function stairs(area: Area, elevation: number, more: Partial<Ground> = {}): Ground {
  return ground("stairs", area, elevation, { kind: "stairs", ...more });
}

export function passage(
  area: Area,
  bottom = -Infinity,
  top = Infinity,
  more: Partial<Passage> = {},
): Passage {
  return { area, range: { bottom, top }, levels: [], teleports: false, ...more };
}

export function draw(...shapes: (Ground | Water | Passage)[]): Terrain {
  return buildTerrain({
    ...EMPTY,
    passages: shapes.filter((shape) => "teleports" in shape),
    grounds: shapes.filter((shape) => "kind" in shape),
    waters: shapes.filter((shape) => "surface" in shape),
  });
}

/** A token by its top-left square. */
export function at(column: number, row: number, size = 1): Footprint {
  return Array.from({ length: size * size }, (_, index) => ({
    x: (column + (index % size) + 0.5) * SQUARE,
    y: (row + Math.floor(index / size) + 0.5) * SQUARE,
  }));
}

/** A straight walk of some squares, with the square where it starts. */
export function path(start: Footprint, across: number, down = 0): Step[] {
  const length = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: length + 1 }, (_, step) => {
    const pixels = (step * SQUARE) / (length || 1);
    return {
      footprint: start.map(({ x, y }) => ({ x: x + across * pixels, y: y + down * pixels })),
      treads: true,
    };
  });
}

/** The floor as `id@elevation`; the scene's ground and a water's bed have no id. */
export function floorOf(terrain: Terrain, footprint: Footprint, elevation: number): string | null {
  const floor = terrain.floorUnder(footprint, elevation);
  return floor && `${floor.ground?.id ?? ""}@${floor.elevation}`;
}

export function waterOf(terrain: Terrain, footprint: Footprint, elevation: number): string | null {
  const immersion = terrain.immersionAt(footprint, elevation);
  return immersion && `${immersion.water.id} to ${immersion.bottom}`;
}
