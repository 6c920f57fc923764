/** Gathers what is known about a drop, for `verdictOn`. */
import type { Spot } from "../../../foundry/movement.js";
import { pause } from "../../../foundry/time.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { atLeast } from "../../../measures/index.js";
import { isOnTrigger, positionOf, scaleOf, terrainOf } from "../../../scene/index.js";
import { creatureOf } from "../../../systems/index.js";
import { isAbove, isLevel } from "../../../terrain/index.js";
import { latestFall } from "../midair/tracker.js";
import { footprintAt } from "../path/measure.js";
import { fallRules } from "../start.js";
import { heightOf, type Drop } from "./drops.js";
import type { Gesture, Leg } from "./legs.js";
import { motionOf, nextMoment } from "./motion.js";
import { carrierOf, isCarriedAcross, isDismount, isThing, mayBeFollowed, staysInTheAir } from "./riders.js";
import { verdictOn, type Circumstances, type Verdict } from "./verdict.js";

/** In metres. Code that keeps a token this deep, or this high, is more likely hiding it than dropping it. */
const PARKING_DEPTH = 200;
const PARKING_HEIGHT = 1000;

/** How long a carrier may take to follow its passenger down, and its card to come from another tab. */
const FOLLOWS_WITHIN = 500;
const CARD_WITHIN = 3000;
const LOOK_EVERY = 25;

const NOTHING_KNOWN: Circumstances = {
  staysAloft: false,
  isThing: false,
  carrier: null,
  entersGround: false,
  isGentle: false,
  isByCode: false,
  isParked: false,
  isOnTrigger: false,
  hasJustWalked: false,
  isForcedOffStairs: false,
  isOverHole: false,
  wasLeftInAir: false,
};

/** The latest lowering that this tab has judged, for the token's passengers. */
const judged = new WeakMap<SceneToken, { verdict: Verdict; moment: number }>();

async function lookFor<Found>(milliseconds: number, find: () => Found | null): Promise<Found | null> {
  for (let waited = 0; waited < milliseconds && find() === null; waited += LOOK_EVERY)
    await pause(LOOK_EVERY);
  return find();
}

function verdictOnCarrier(carrier: SceneToken): Verdict | null {
  const since = motionOf(carrier).descent?.first ?? Infinity;
  const own = judged.get(carrier);
  const row = latestFall(carrier, since);
  if (row) return row.state === "dismissed" ? "none" : row.stage === "offered" ? row.doubt : "sure";
  if (own && own.moment > since) return own.verdict === "rest" ? "none" : own.verdict;
  return isThing(carrier) || staysInTheAir(carrier) ? "none" : null;
}

/** A rider and its carrier are often lowered one after the other, and not always from the same tab. */
async function carrierVerdict(token: SceneToken, gesture: Gesture, leg: Leg): Promise<Verdict | null> {
  const carrier = await lookFor(mayBeFollowed(token, leg) ? FOLLOWS_WITHIN : 0, () =>
    carrierOf(token, gesture, leg),
  );
  if (!carrier) return gesture.isRide ? "none" : null;
  return (await lookFor(CARD_WITHIN, () => verdictOnCarrier(carrier))) ?? "none";
}

function isParked(token: SceneToken, spot: Spot): boolean {
  const terrain = terrainOf(token.parent);
  const depth = scaleOf(token.parent).toMetres(terrain.groundLevel - spot.elevation);
  return atLeast(depth, PARKING_DEPTH) && !terrain.floorUnder(footprintAt(token, spot), spot.elevation);
}

function entersGround(token: SceneToken, { from, to }: Leg): boolean {
  const terrain = terrainOf(token.parent);
  const floor = terrain.floorUnder(footprintAt(token, to), from.elevation);
  const isOverPit = floor?.ground?.kind === "solid" && isAbove(from.elevation, floor.elevation);
  const { swimSpeed = 0, burrowSpeed = 0 } = creatureOf(token.actor) ?? {};
  return swimSpeed + burrowSpeed > 0 && !isAbove(from.elevation, terrain.groundLevel) && !isOverPit;
}

async function aboutLowering(
  token: SceneToken,
  gesture: Gesture,
  drop: Drop,
): Promise<Partial<Circumstances>> {
  const { leg } = drop;
  const height = heightOf(token, drop);
  const isGentle = !atLeast(height, fallRules().step);
  const carrier = isGentle ? null : await carrierVerdict(token, gesture, leg);
  return {
    carrier,
    entersGround: entersGround(token, leg),
    isGentle: isGentle || (carrier === null && isDismount(token, leg)),
    isByCode: gesture.method === "api",
    isParked: atLeast(height, PARKING_HEIGHT) || isParked(token, leg.to),
    isOnTrigger:
      gesture.hasJustLeftTrigger ||
      [gesture.origin, leg.from].some((spot) => isOnTrigger(token, { ...positionOf(token), ...spot })),
    hasJustWalked: gesture.hasJustWalked,
  };
}

function aboutStep(token: SceneToken, gesture: Gesture, drop: Drop, end: Spot): Partial<Circumstances> {
  const terrain = terrainOf(token.parent);
  const { from } = drop.leg;
  const isForcedOffStairs = drop.leavesStairs && gesture.isForced;
  return {
    // If its mount goes over too, the referee adds the rider to that card.
    carrier: isCarriedAcross(token, gesture, end, drop) ? "none" : null,
    isGentle: drop.isGentle && !isForcedOffStairs,
    isForcedOffStairs,
    isOverHole: isLevel(from.elevation, terrain.groundLevel) && terrain.isOverHole(footprintAt(token, from)),
    wasLeftInAir: drop.wasUnheld,
  };
}

export async function judge(token: SceneToken, gesture: Gesture, drop: Drop, end: Spot): Promise<Verdict> {
  const plain = {
    ...NOTHING_KNOWN,
    staysAloft: staysInTheAir(token, [gesture.origin, end]),
    isThing: isThing(token),
    isGentle: drop.isGentle,
  };
  if (drop.start.cause !== "lowered") return verdictOn({ ...plain, ...aboutStep(token, gesture, drop, end) });
  // What is no fall by now is not measured, so it needs no unit and meets no limit.
  const more = verdictOn(plain) === "sure" ? await aboutLowering(token, gesture, drop) : {};
  const verdict = verdictOn({ ...plain, ...more });
  judged.set(token, { verdict, moment: nextMoment() });
  return verdict;
}
