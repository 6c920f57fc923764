/** The demonstration scene as plain data: it reads no Foundry global. */
import { MODULE_ID } from "../../../foundry/module.js";
import { fromMetres } from "../../../measures/index.js";

export type DemoUnit = "m" | "ft";
export type DemoPlace = "stairs" | "cliff" | "pit" | "trap" | "tower" | "lake" | "bridge" | "river" | "chasm";

export const DEMO_SQUARES = 40;
export const DEMO_SQUARE_PIXELS = 100;
/** This row crosses every place, so a side view along it shows them all. */
export const DEMO_ROW = 15;

const SQUARE_METRES = 1.5;

/** The first square, and how many. */
type Span = readonly [first: number, count: number];

interface Place {
  readonly columns: Span;
  readonly rows: Span;
  readonly color: string;
  readonly behavior: "ground" | "water";
  readonly metres: Readonly<Record<string, number>>;
  readonly fields?: Readonly<Record<string, string | number | boolean>>;
}

const ground = (columns: Span, color: string, elevation: number, fields: Place["fields"] = {}): Place => ({
  columns,
  rows: [10, 10],
  color,
  behavior: "ground",
  metres: { elevation },
  fields: { kind: "solid", ...fields },
});

export const DEMO_PLACES: Readonly<Record<DemoPlace, Place>> = {
  stairs: ground([3, 1], "#c9b48a", 4.5, { kind: "stairs" }),
  cliff: ground([4, 2], "#8a6d46", 9),
  pit: ground([8, 1], "#3d3229", -6),
  trap: ground([10, 1], "#8c3b32", -3, { trap: true, reflexDC: 20 }),
  tower: ground([11, 1], "#77777f", 18, { wallDC: 15 }),
  lake: {
    columns: [12, 6],
    rows: [7, 16],
    color: "#2f74b5",
    behavior: "water",
    metres: { surface: 0, depth: 6 },
  },
  bridge: { ...ground([15, 2], "#b07c3a", 3, { kind: "platform" }), rows: [6, 18] },
  river: {
    columns: [20, 3],
    rows: [14, 3],
    color: "#3f9bc4",
    behavior: "water",
    metres: { surface: 0, depth: 3, current: 1.5 },
    fields: { direction: 90 },
  },
  // The five squares between it and the river are a run-up under every preset.
  chasm: { ...ground([28, 2], "#4a3b52", -6, { wallDC: 15 }), rows: [14, 3] },
};

export interface DemoRegion {
  readonly _id: string;
  readonly name: string;
  readonly color: string;
  readonly shapes: readonly { type: "rectangle"; x: number; y: number; width: number; height: number }[];
  readonly behaviors: readonly { name: string; type: string; system: Record<string, unknown> }[];
}

/** The scene's size and grid. Without padding, a square's corner is its column and row times 100. */
export function demoGeometry(unit: DemoUnit): {
  width: number;
  height: number;
  padding: number;
  grid: { type: 1; size: number; distance: number; units: DemoUnit };
} {
  const side = DEMO_SQUARES * DEMO_SQUARE_PIXELS;
  const distance = fromMetres(SQUARE_METRES, unit);
  // Squares, whatever grid the game system gives a new scene.
  const grid = { type: 1, size: DEMO_SQUARE_PIXELS, distance, units: unit } as const;
  return { width: side, height: side, padding: 0, grid };
}

export function demoRegions(unit: DemoUnit, nameOf: (place: DemoPlace) => string = String): DemoRegion[] {
  return (Object.keys(DEMO_PLACES) as DemoPlace[]).map((place) => {
    const { columns, rows, color, behavior, metres, fields } = DEMO_PLACES[place];
    const [x, width] = [columns[0] * DEMO_SQUARE_PIXELS, columns[1] * DEMO_SQUARE_PIXELS];
    const [y, height] = [rows[0] * DEMO_SQUARE_PIXELS, rows[1] * DEMO_SQUARE_PIXELS];
    const lengths = Object.entries(metres).map(([field, value]) => [field, fromMetres(value, unit)] as const);
    const name = nameOf(place);
    return {
      _id: place.padEnd(16, "0"),
      name,
      color,
      shapes: [{ type: "rectangle", x, y, width, height }],
      behaviors: [
        { name, type: `${MODULE_ID}.${behavior}`, system: { ...fields, ...Object.fromEntries(lengths) } },
      ],
    };
  });
}

/** The top-left corner of a square, by default in the row that crosses every place. */
export function demoSquare(column: number, row: number = DEMO_ROW): { x: number; y: number } {
  return { x: column * DEMO_SQUARE_PIXELS, y: row * DEMO_SQUARE_PIXELS };
}
