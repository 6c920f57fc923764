import type { Source } from "../types.js";

/** Two waypoints in a row. `to` holds the leg's action (api:TokenMeasuredMovementWaypoint). */
export interface Leg {
  readonly from: Source;
  readonly to: Source;
}

export function legsOf(origin: Source, path: Source[]): Leg[] {
  return path.map((to, index) => ({ from: path[index - 1] ?? origin, to }));
}

/** A waypoint part of the way along a leg, and still on the level where it starts. */
export function between({ from, to }: Leg, share: number): Source {
  const at = (key: string): number => from[key] + (to[key] - from[key]) * share;
  const position = { x: Math.round(at("x")), y: Math.round(at("y")), elevation: at("elevation") };
  return { ...to, ...position, ...(from.level && { level: from.level }), snapped: false, explicit: false };
}
