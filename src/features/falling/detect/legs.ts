import { isSameSquare, isTeleport, OWN_ACTION, type Spot } from "../../../foundry/movement.js";
import { isAbove, isLevel } from "../../../terrain/index.js";

/** `action` is that of the leg that arrives here. */
export interface Waypoint extends Spot {
  readonly action: string;
}

export interface Leg {
  readonly from: Spot;
  readonly to: Waypoint;
}

/** One drag, key press or call, however Foundry splits it. */
export interface Gesture {
  readonly method: string;
  readonly origin: Spot;
  readonly legs: readonly Leg[];
  /** When it began, by `nextMoment`. */
  readonly began: number;
  /** A paste or the config sheet: it says nothing of the way there. */
  readonly isPlacement: boolean;
  /** Another module marks it as the move of a rider. */
  readonly isRide: boolean;
  /** In combat, outside the creature's own turn. */
  readonly isForced: boolean;
  readonly hasJustWalked: boolean;
  readonly hasJustLeftTrigger: boolean;
  /** It began where Undo had left the token. */
  readonly followsUndo: boolean;
}

const SAFE_ACTIONS = ["fly", "climb", "swim", "burrow", OWN_ACTION];

export function isSafe({ to: { action } }: Leg): boolean {
  return SAFE_ACTIONS.includes(action) || isTeleport(action);
}

export function isVertical({ from, to }: Leg): boolean {
  return isSameSquare(from, to);
}

/** Whether `next` goes straight on from `leg`, to within the whole pixel that Foundry stores. */
function goesStraightOn({ from, to }: Leg, { to: next }: Leg): boolean {
  const [across, down] = [next.x - from.x, next.y - from.y];
  const length = Math.hypot(across, down);
  const aside = Math.abs((to.x - from.x) * down - (to.y - from.y) * across) / length;
  const isBetween = (to.x - from.x) * (next.x - to.x) + (to.y - from.y) * (next.y - to.y) > 0;
  return to.action === next.action && to.action !== "jump" && isBetween && aside < 1.5;
}

/** Level legs without the corners that Foundry adds at the borders of regions, which are off the grid. */
export function straightened(legs: readonly Leg[]): Leg[] {
  return legs.reduce<Leg[]>((straight, leg) => {
    const last = straight.at(-1);
    return last && goesStraightOn(last, leg)
      ? straight.with(-1, { from: last.from, to: leg.to })
      : [...straight, leg];
  }, []);
}

/** Foundry may repeat a point, so legs of no length are left out. */
export function legsAlong(origin: Spot, waypoints: readonly Waypoint[]): Leg[] {
  return waypoints
    .map((to, index) => ({ from: waypoints[index - 1] ?? origin, to }))
    .filter((leg) => !isVertical(leg) || !isLevel(leg.from.elevation, leg.to.elevation));
}

export function raised(legs: readonly Leg[], by: number): Leg[] {
  const raise = <Place extends Spot>(spot: Place): Place => ({ ...spot, elevation: spot.elevation + by });
  return legs.map(({ from, to }) => ({ from: raise(from), to: raise(to) }));
}

/** The tallest stretch that goes down, unaided, at more than 45°. */
export function tallestDrop(legs: readonly Leg[], unitsPerPixel: number): Leg | null {
  const heightOf = ({ from, to }: Leg): number => from.elevation - to.elevation;
  let tallest = null as Leg | null;
  let run = null as Leg | null;
  for (const leg of legs) {
    const across = Math.hypot(leg.to.x - leg.from.x, leg.to.y - leg.from.y) * unitsPerPixel;
    run = !isSafe(leg) && isAbove(heightOf(leg), across) ? { from: run?.from ?? leg.from, to: leg.to } : null;
    if (run && (!tallest || heightOf(run) > heightOf(tallest))) tallest = run;
  }
  return tallest;
}
