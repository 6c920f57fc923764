import * as v from "valibot";
import { Amount } from "../../cards/index.js";
import { spotOf, type Spot } from "../../foundry/movement.js";
import { Refusal } from "../../foundry/problems.js";
import type { SceneToken } from "../../foundry/token-input.js";
import { atLeast, exceeds, tidy } from "../../measures/index.js";
import { defineRequest } from "../../referee/index.js";
import { leapSpeedModifier, MAX_HEIGHT } from "../../rules/index.js";
import { scaleOf } from "../../scene/index.js";
import { adapter, type Creature } from "../../systems/index.js";
import { attemptRow, clockFor, fallRules, measureFall, Move, postAttempt, Stand } from "../falling/index.js";
import type { Leap, LeapFacts } from "./card/facts.js";
import { leapCards, owesGrab, taking10 } from "./card/kind.js";
import { gapNearby, gapOfMove, type Gap } from "./gap.js";
import { leapRules, requireLeaping } from "./settings.js";

/** In metres: how far under the edge a creature hangs. */
const HANG = 1.5;

const Length = v.nullable(v.pipe(Amount, v.maxValue(MAX_HEIGHT)));

/** A leap that the macro asks for. What is null is read from the map. */
const Asked = v.object({ distance: Length, runUp: Length, height: Length });
export type Asked = v.InferOutput<typeof Asked>;

function newLeap(token: SceneToken, { landSpeed }: Creature, gap: Gap, depth: number | null): LeapFacts {
  const { unit, toMetres, fromMetres } = scaleOf(token.parent);
  const { edge, far, end, middle, last, distance, runUp } = gap;
  const rules = leapRules();
  const under: Spot = { ...last, elevation: tidy(far.elevation - fromMetres(HANG)) };
  const drop = depth ?? measureFall(token, { ...last, elevation: far.elevation }).height;
  // Pathfinder's Acrobatics serves for more than jumps, so its sheet leaves the speed out.
  const lacksSpeed = adapter().testName("jump") === "acrobatics" && landSpeed > 0;
  const leap: Leap = {
    ...{ rules, distance, runUp, middle, last, far, depth },
    hang: depth === 0 || exceeds(drop, HANG) ? under : null,
    landsLow: atLeast(toMetres(edge.elevation - far.elevation), fallRules().step),
    mayTake10: clockFor(token) === null,
    speedModifier: lacksSpeed ? leapSpeedModifier({ preset: { leaping: rules }, speed: landSpeed }) : 0,
  };
  const row = attemptRow(token, "leap");
  return {
    ...{ unit, rules: fallRules(), origin: spotOf(token), start: edge, end, held: null, leap },
    // A creature that rolls by itself takes no risk that it need not.
    rows: [(row.automatic ? taking10(row, leap) : null) ?? row],
  };
}

/** The drawn gap that the macro means. One that is some way off, and of another width, is not it. */
export function gapAsked(token: SceneToken, { distance, height }: Asked): Gap | null {
  const gap = height === null ? gapNearby(token) : null;
  if (!gap || distance === null) return gap;
  const { x, y } = spotOf(token);
  const isAtEdge = gap.edge.x === x && gap.edge.y === y;
  return isAtEdge || !exceeds(Math.abs(gap.distance - distance), 0) ? gap : null;
}

/** A gap that is only painted has no direction, so its leap is played on the spot. */
function askedLeap(token: SceneToken, creature: Creature, asked: Asked): LeapFacts {
  if (owesGrab(token)) throw new Refusal("Leap.GrabFirst");
  const drawn = gapAsked(token, asked);
  const [here, distance] = [spotOf(token), asked.distance ?? drawn?.distance];
  if (distance === undefined) throw new Refusal("Leap.NoGap", { name: token.name });
  const gap = drawn ?? { edge: here, far: here, end: here, middle: here, last: here };
  const runUp = asked.runUp ?? drawn?.runUp ?? 0;
  return newLeap(token, creature, { ...gap, distance, runUp }, drawn ? null : (asked.height ?? 0));
}

const Request = v.union([
  v.object({ token: v.string(), move: Move, from: Stand }),
  v.object({ token: v.string(), asked: Asked, from: Stand }),
]);

export const requestLeap = defineRequest("leap", Request, (request, asker) =>
  postAttempt(leapCards, request, asker, (token, creature) => {
    requireLeaping();
    if ("asked" in request) return askedLeap(token, creature, request.asked);
    const gap = gapOfMove(token, request.move);
    return gap && newLeap(token, creature, gap, null);
  }),
);
