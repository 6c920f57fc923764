/** Elevations come out of sums and conversions, so 8.9999999 m has to count as 9 m. */
const TOLERANCE = 1e-6;

export function atLeast(a: number, b: number): boolean {
  return a + TOLERANCE >= b;
}

export function exceeds(a: number, b: number): boolean {
  return !atLeast(b, a);
}

/** How many whole times `step` fits in `value`. */
export function fullSteps(value: number, step: number): number {
  return Math.floor((value + TOLERANCE) / step);
}

/** How many steps it takes to cover `value`, the last of which may be a short one. */
export function stepsToCover(value: number, step: number): number {
  return Math.max(0, Math.ceil((value - TOLERANCE) / step));
}

/** Drops float dust and the sign of zero: 0.1 + 0.2 becomes 0.3. */
export function tidy(value: number): number {
  return Number(value.toFixed(9)) + 0;
}
