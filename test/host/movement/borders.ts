import type { Loose, Source } from "../types.js";
import { between, type Leg } from "./legs.js";

/** Pixels that are skipped while no border is crossed. A sliver thinner than this may be missed. */
const STRIDE = 10;
const ENTRY = ["tokenEnter", "tokenMoveIn"];
const EXIT = ["tokenExit", "tokenMoveOut"];

/** On v14, Foundry's own two also disable their dialog when the token leaves (#14184). */
function eventsOf({ type, system, _tab }: Loose): string[] {
  if (type !== "teleportToken" && type !== "changeLevel") return [...(system.events ?? [])];
  return _tab.options.foundry >= 14 ? [...ENTRY, ...EXIT] : ENTRY;
}

function listensFor(region: Loose, events: string[]): boolean {
  return region.behaviors.some(
    (behavior: Loose) => behavior.active && eventsOf(behavior).some((event) => events.includes(event)),
  );
}

function isNear(token: Loose, { bounds }: Loose, { from, to }: Leg): boolean {
  const { width, height } = token.getSize(to);
  const across = Math.min(from.x, to.x) <= bounds.right && Math.max(from.x, to.x) + width >= bounds.left;
  return across && Math.min(from.y, to.y) <= bounds.bottom && Math.max(from.y, to.y) + height >= bounds.top;
}

/**
 * A leg's waypoints, with a checkpoint on the first pixel past each border that a behaviour listens for
 * (#11627, #13242). Unverified: that a leg which changes level is not split.
 */
export function splitAtBorders(token: Loose, leg: Leg): Source[] {
  const { from, to } = leg;
  const { grid, regions } = token.parent;
  const watched = regions.filter(
    (region: Loose) => listensFor(region, [...ENTRY, ...EXIT]) && isNear(token, region, leg),
  );
  if (watched.length === 0 || from.level !== to.level) return [to];
  const rise = ((to.elevation - from.elevation) / grid.distance) * grid.size;
  const pixels = Math.ceil(Math.max(...[to.x - from.x, to.y - from.y, rise].map(Math.abs), 1));
  const within = (position: Source): boolean[] =>
    watched.map((region: Loose) => token.testInsideRegion(region, position));

  const waypoints: Source[] = [];
  let before = within(from);
  const at = (pixel: number): Source => (pixel < pixels ? between(leg, pixel / pixels) : to);
  for (let pixel = 1; pixel <= pixels; pixel++) {
    const ahead = Math.min(pixel - 1 + STRIDE, pixels);
    if (pixel % STRIDE === 1 && String(within(at(ahead))) === String(before)) pixel = ahead;
    const place = at(pixel);
    const now = within(place);
    const crosses = now.some(
      (inside, at) => inside !== before[at] && listensFor(watched[at], inside ? ENTRY : EXIT),
    );
    if (crosses) waypoints.push({ ...place, checkpoint: true });
    else if (place === to) waypoints.push(to);
    before = now;
  }
  return waypoints;
}

/** The active Change Level behaviours of the regions that hold a token at this position. */
export function stairsAt(token: Loose, position: Source): Loose[] {
  return token.parent.regions.contents.flatMap((region: Loose) =>
    region.behaviors.filter(
      ({ type, active }: Loose) =>
        type === "changeLevel" && active && token.testInsideRegion(region, position),
    ),
  );
}
