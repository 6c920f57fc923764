import { indexAreas } from "./area-index.js";
import type { Column, ColumnAt } from "./columns.js";
import { covers, FINE_STEP, shifted, stepsAlong } from "./geometry.js";
import { isAbove, isLevel } from "./heights.js";
import type { Area, Floor, Footprint, Passage, Plan, Point, Span, Stairs, Terrain } from "./model.js";

/** A region may cover the whole map, and only its nearest squares are searched for floors. */
const MOST_SQUARES = 400;
/** How many squares up and down stairs lead when neither they nor a floor beside them tell a height. */
const UNTOLD_SQUARES = 6;
const NEIGHBOURS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
/** A centre may lie on the very border of stairs that fill half a square, and v14 counts it as inside (#13633). */
const HAIRS = NEIGHBOURS.filter(({ x, y }) => (x === 0) === (y === 0));

interface Outline {
  readonly area: Area;
  readonly span?: Span | undefined;
  readonly heights: readonly number[];
  readonly passage: Passage | null;
}

function floorsIn({ base, platforms, beneath }: Column): Floor[] {
  return [base, ...platforms, ...(beneath ? floorsIn(beneath.column) : [])];
}

/** The squares of the flight that holds this point, and those that border on it. */
function squaresAround(area: Area, start: Point, pixels: number): Point[] {
  const found = new Map([["0,0", { x: 0, y: 0 }]]);
  for (const square of found.values()) {
    if (found.size > MOST_SQUARES || !covers(area, shifted(start, square, pixels))) continue;
    for (const side of NEIGHBOURS) {
      const next = shifted(square, side);
      found.set(`${next.x},${next.y}`, next);
    }
  }
  return [...found.values()].map((square) => shifted(start, square, pixels));
}

/** Both ends, and the way between at points that never fall on a corner that a diagonal step only grazes. */
function pointsBetween(from: Point, to: Point): Point[] {
  const offset = { x: to.x - from.x, y: to.y - from.y };
  const steps = 2 * Math.ceil(stepsAlong(offset, FINE_STEP) / 2);
  return [
    ...[to, from].flatMap((end) => HAIRS.map((hair) => shifted(end, hair))),
    ...Array.from({ length: steps }, (_, step) => shifted(from, offset, (step + 0.5) / steps)),
  ];
}

/** Whether both heights are on these stairs. */
export function leadsBetween({ bottom, top }: Span, from: number, to: number = from): boolean {
  return [from, to].every((height) => !isAbove(bottom, height) && !isAbove(height, top));
}

/** Stairs lead between the lowest and the highest of their own heights and of the floors that adjoin them. */
export function readStairs(plan: Plan, columnAt: ColumnAt): Terrain["stairsBetween"] {
  const drawn = plan.grounds.filter(({ kind }) => kind === "stairs");
  const outlines: Outline[] = [
    ...drawn.map(({ area, span, elevation, range }) => ({
      area,
      span,
      heights: range ? [elevation, range.bottom, range.top] : [elevation],
      passage: null,
    })),
    ...(plan.passages ?? []).map((passage) => ({
      ...passage,
      heights: [passage.range.bottom, passage.range.top],
      passage,
    })),
  ];
  const outlinesAt = indexAreas(outlines);

  function seenFrom(point: Point, { area, span, heights, passage }: Outline): Stairs {
    const floors = [...new Set(squaresAround(area, point, plan.square.pixels).map(columnAt))]
      .flatMap(floorsIn)
      .filter(({ elevation }) => !span || leadsBetween(span, elevation));
    const known = [...heights, ...floors.map(({ elevation }) => elevation)].filter(Number.isFinite);
    const [bottom, top] = [Math.min(...known), Math.max(...known)];
    const margin = isLevel(bottom, top) ? UNTOLD_SQUARES * plan.square.distance : 0;
    return {
      passage,
      bottom: bottom - margin,
      top: top + margin,
      floors: floors.filter(({ ground }) => ground).map(({ elevation }) => elevation),
    };
  }

  return (from: Footprint, to: Footprint, level?: string) => {
    if (outlines.length === 0) return [];
    const touched = new Map<Outline, Point>();
    for (const point of from.flatMap((start, index) => pointsBetween(start, to[index] ?? start))) {
      for (const outline of outlinesAt(point)) if (!touched.has(outline)) touched.set(outline, point);
    }
    return [...touched]
      .filter(
        ([{ passage }]) => !passage?.levels.length || level === undefined || passage.levels.includes(level),
      )
      .map(([outline, point]) => seenFrom(point, outline));
  };
}
