export type Point = { x: number; y: number };

/** Positive when the three points run counter-clockwise on the screen (api:orient2dFast). */
export function orient2dFast(a: Point, b: Point, c: Point): number {
  return (c.x - a.x) * (b.y - a.y) - (b.x - a.x) * (c.y - a.y);
}

/**
 * Where AB meets CD, `t0` of the way along AB (api:lineSegmentIntersection).
 * Unverified: that segments which touch meet, and that segments on one line do not.
 */
export function lineSegmentIntersection(
  a: Point,
  b: Point,
  c: Point,
  d: Point,
): (Point & { t0: number; t1: number }) | null {
  const share = (first: number, second: number): number => first / (first - second);
  const t0 = share(orient2dFast(c, d, a), orient2dFast(c, d, b));
  const t1 = share(orient2dFast(a, b, c), orient2dFast(a, b, d));
  const meets = [t0, t1].every((t) => t >= 0 && t <= 1);
  return meets ? { x: a.x + t0 * (b.x - a.x), y: a.y + t0 * (b.y - a.y), t0, t1 } : null;
}

/** api:lineSegmentIntersects */
export function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  return lineSegmentIntersection(a, b, c, d) !== null;
}
