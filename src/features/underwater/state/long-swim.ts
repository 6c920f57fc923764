import { language, t } from "../../../foundry/i18n.js";
import { isPlacement, isTeleport } from "../../../foundry/movement.js";
import { notify } from "../../../foundry/problems.js";
import { exceeds, formatLength } from "../../../measures/index.js";
import { swimMovement } from "../../../rules/index.js";
import { centreOf, scaleOf, terrainOf, type Position } from "../../../scene/index.js";
import type { Point3 } from "../../../terrain/index.js";
import { roundOf } from "./rounds.js";
import { makesChecks, swimmerOf } from "./swimmer.js";
import { waterAround } from "./water.js";

export interface Movement {
  readonly id: string;
  readonly chain: readonly string[];
  readonly method: string;
  readonly origin: Position;
  readonly destination: Position;
  readonly passed: { readonly distance: number; readonly waypoints: readonly { action: string }[] };
}

/** Metres swum in the present round; outside combat, in the present move. */
const tallies = new WeakMap<TokenDocument, { readonly during: string; readonly metres: number }>();

export function isSwum({ method, passed }: Movement, operation: unknown): boolean {
  return !isPlacement(method, operation) && !passed.waypoints.some(({ action }) => isTeleport(action));
}

/** A creature that climbs out walks the rest of its move. */
function wetShare(token: TokenDocument, { origin, destination }: Movement): number {
  if (!token.parent || waterAround(token, destination)) return 1;
  const pointAt = (position: Position): Point3 => ({
    ...centreOf(token, position),
    elevation: position.elevation,
  });
  return terrainOf(token.parent).shareInWater(pointAt(origin), pointAt(destination));
}

/** Warns the mover, and never blocks. It is called before the move, while the old state still holds. */
export function warnOfLongSwim(token: TokenDocument, movement: Movement, operation: unknown): void {
  if (
    !token.parent ||
    !waterAround(token, movement.origin) ||
    !isSwum(movement, operation) ||
    !makesChecks(token)
  )
    return;
  const swimmer = swimmerOf(token);
  const now = roundOf(token);
  if (!swimmer || !(now ?? swimmer.mustSwim)) return;

  const { state, creature } = swimmer;
  const { toMetres, unit } = scaleOf(token.parent);
  const during = now ? `${now.combat}.${now.round}` : (movement.chain[0] ?? movement.id);
  const tally = tallies.get(token);
  const before = tally?.during === during ? tally.metres : 0;
  const metres = before + toMetres(movement.passed.distance) * wetShare(token, movement);
  tallies.set(token, { during, metres });

  const { fullRound } = swimMovement({ state, speed: creature.landSpeed, swimSpeed: creature.swimSpeed });
  if (!exceeds(metres, fullRound) || exceeds(before, fullRound)) return;
  const [moved = "", allowed = ""] = [metres, fullRound].map((length) =>
    formatLength(length, unit, language()),
  );
  notify(
    "warn",
    t(fullRound > 0 ? "Underwater.TooFar" : "Underwater.NoHeadway", { name: token.name, moved, allowed }),
  );
}
