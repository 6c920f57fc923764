import * as v from "valibot";
import { Amount, DC } from "../../cards/index.js";
import { Refusal } from "../../foundry/problems.js";
import { defineRequest } from "../../referee/index.js";
import { MAX_HEIGHT } from "../../rules/index.js";
import { Grip, Move, postAttempt, Stand } from "../falling/index.js";
import { climbCards, owedCheck } from "./card/kind.js";
import { newClimb } from "./card/new-card.js";
import { routeAsked, routeOfMove } from "./route.js";
import { isClimbingOn } from "./settings.js";
import { gripOf } from "./state/hold.js";

const Asked = v.object({
  height: v.nullable(v.pipe(Amount, v.maxValue(MAX_HEIGHT))),
  dc: v.nullable(DC),
  down: v.nullable(v.boolean()),
});

/** A move has taken its token off the wall by the time it is heard of, so it says what it `held`. */
const Request = v.union([
  v.object({ token: v.string(), move: Move, held: v.nullable(Grip), from: Stand }),
  v.object({ token: v.string(), asked: Asked, from: Stand }),
]);

export function requireClimbing(): void {
  if (!isClimbingOn()) throw new Refusal("Climb.Off");
}

export const requestClimb = defineRequest("climb", Request, (request, asker) =>
  postAttempt(climbCards, request, asker, (token) => {
    requireClimbing();
    if ("move" in request) {
      const route = routeOfMove(token, request.move, request.held, asker.user.isGM);
      return route && newClimb(token, route, request.held);
    }
    if (owedCheck(token)) throw new Refusal("Climb.HoldOnFirst");
    const held = gripOf(token);
    const route = routeAsked(token, held, request.asked);
    if (!route) throw new Refusal("Climb.NoWall", { name: token.name });
    return newClimb(token, route, held);
  }),
);
