import type { Area, Box, Point } from "./model.js";

const FAR = 2 ** 30;
/** Pixels between samples: a fifth of the smallest square that maps commonly use. */
export const FINE_STEP = 10;

export const EVERYWHERE: Area = {
  bounds: { left: -FAR, top: -FAR, right: FAR, bottom: FAR },
  contains: () => true,
};

/** Boxes that only touch do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function sizeOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}

/** Tries the bounds first, because an outline is far dearer to test. */
export function covers(area: Area, point: Point): boolean {
  const { left, top, right, bottom } = area.bounds;
  return point.x >= left && point.x <= right && point.y >= top && point.y <= bottom && area.contains(point);
}

export function shifted(point: Point, offset: Point, share = 1): Point {
  return { x: point.x + offset.x * share, y: point.y + offset.y * share };
}

/** Counted along the longer axis. */
export function stepsAlong(offset: Point, pixels: number): number {
  const length = Math.max(Math.abs(offset.x), Math.abs(offset.y));
  return Math.max(1, Math.ceil(length / Math.max(1, pixels)));
}
