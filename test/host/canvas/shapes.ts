import { lacking, unimplemented } from "../strict.js";
import type { Source } from "../types.js";
import type { Point } from "./geometry.js";

const CORNERS_OF_AN_ELLIPSE = 72;

function turned(points: Point[], centre: Point, degrees = 0): Point[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return points.map(({ x, y }) => ({ x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos }));
}

function box(left: number, top: number, width: number, height: number): Point[] {
  const [right, bottom] = [left + width, top + height];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

function oval(radiusX: number, radiusY = radiusX): Point[] {
  return Array.from({ length: CORNERS_OF_AN_ELLIPSE }, (_, at) => {
    const angle = (2 * Math.PI * at) / CORNERS_OF_AN_ELLIPSE;
    return { x: radiusX * Math.cos(angle), y: radiusY * Math.sin(angle) };
  });
}

function arc(centre: Point, radius: number, from: number, degrees: number): Point[] {
  const steps = Math.ceil((CORNERS_OF_AN_ELLIPSE * degrees) / 360);
  return Array.from(
    { length: steps + 1 },
    (_, at) => turned([{ x: radius, y: 0 }], centre, from + (degrees * at) / steps)[0],
  );
}

/** Each gives a shape's closed lines. A point lies in the shape when an odd number of them enclose it. */
type Tracers = Record<string, (shape: Source, grid: Source) => Point[][]>;

/** A rectangle is placed by its top-left corner and turns about its centre (5e rotate-area, #13298). */
const SHAPES_13: Tracers = {
  polygon: ({ points }) => [
    Array.from({ length: points.length / 2 }, (_, at) => ({ x: points[2 * at], y: points[2 * at + 1] })),
  ],
  rectangle: ({ x, y, width, height, rotation }) => [
    turned(box(-width / 2, -height / 2, width, height), { x: x + width / 2, y: y + height / 2 }, rotation),
  ],
  circle: ({ x, y, radius }) => [turned(oval(radius), { x, y })],
  ellipse: ({ x, y, radiusX, radiusY, rotation }) => [turned(oval(radiusX, radiusY), { x, y }, rotation)],
};

/**
 * A rectangle is placed by its anchor and turns about it (#13298). The other shapes are as open-source modules
 * store and hit-test them; an emanation reaches out from a token's edge (#13320, dnd5e#6783).
 */
const SHAPES_14: Tracers = {
  ...SHAPES_13,
  rectangle: ({ x, y, width, height, anchorX = 0, anchorY = 0, rotation }) => [
    turned(box(-anchorX * width, -anchorY * height, width, height), { x, y }, rotation),
  ],
  line: ({ x, y, length, width, rotation }) => [
    turned(box(0, -width / 2, length, width), { x, y }, rotation),
  ],
  ring: ({ x, y, radius, innerWidth, outerWidth }) =>
    [radius + outerWidth, radius - innerWidth]
      .filter((reach) => reach > 0)
      .map((reach) => turned(oval(reach), { x, y })),
  cone({ x, y, radius, angle, rotation = 0, curvature = "round" }) {
    if (curvature !== "round") unimplemented(`a ${curvature} cone`);
    return [[{ x, y }, ...arc({ x, y }, radius, rotation - angle / 2, angle)]];
  },
  grid: ({ offsets }, grid) => offsets.map((offset: Source) => grid._cornersOf(offset)),
  token({ x, y, width, height }, grid) {
    if (!grid.isSquare) unimplemented("a token's shape off a square grid");
    return [box(x, y, width * grid.size, height * grid.size)];
  },
  emanation({ base, radius }, grid) {
    if (base.type === "circle") return SHAPES_13.circle({ ...base, radius: base.radius + radius }, grid);
    if (base.type !== "token") unimplemented(`an emanation from a ${base.type}`);
    const [corners] = SHAPES_14.token(base, grid);
    return [corners.flatMap((corner, at) => arc(corner, radius, 180 + 90 * at, 90))];
  },
};

function tracersOf(generation: number): Tracers {
  return generation >= 14 ? SHAPES_14 : SHAPES_13;
}

export function checkShapes(shapes: Source[], generation: number): void {
  const unknown = shapes.find(({ type }) => !(type in tracersOf(generation)));
  if (unknown) unimplemented(`the region shape "${unknown.type}" on v${generation}`);
}

function encloses(corners: Point[], { x, y }: Point): boolean {
  let inside = false;
  for (let at = 0, before = corners.length - 1; at < corners.length; before = at++) {
    const [a, b] = [corners[at], corners[before]];
    if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

function boundsOf(corners: Point[]): Source {
  const [xs, ys] = corners.length > 0 ? [corners.map(({ x }) => x), corners.map(({ y }) => y)] : [[0], [0]];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  return { x: left, y: top, width: right - left, height: bottom - top, left, top, right, bottom };
}

/** A region's `polygonTree` (#11851). A hole cuts only the shapes listed before it (#10721). */
export function outlineOf(shapes: Source[], generation: number, grid: Source): Source {
  const traced = shapes.map((shape) => {
    if (shape.gridBased) unimplemented("a grid-based shape");
    return { hole: shape.hole, lines: tracersOf(generation)[shape.type](shape, grid) };
  });
  const bounds = boundsOf(traced.flatMap(({ hole, lines }) => (hole ? [] : lines.flat())));
  const outline = {
    _bounds: bounds,
    // Foundry merges the shapes; here each keeps a polygon of its own.
    _polygons: traced
      .flatMap(({ lines }) => lines)
      .map((corners) => ({ points: corners.flatMap(({ x, y }) => [x, y]) })),
    testPoint(point: Point): boolean {
      if (point.y < bounds.top || point.y > bounds.bottom) return false;
      // The margin allows for rounding.
      if (point.x < bounds.left - 1 || point.x > bounds.right + 1) return false;
      const last = traced.findLast(
        ({ lines }) => lines.filter((line) => encloses(line, point)).length % 2 === 1,
      );
      return last !== undefined && !last.hole;
    },
  };
  return lacking("polygonTree", outline, "bounds children polygon testCircle");
}
