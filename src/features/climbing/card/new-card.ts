import { spotOf } from "../../../foundry/movement.js";
import { Refusal } from "../../../foundry/problems.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { climbChecks, type ClimbChecks } from "../../../rules/index.js";
import { scaleOf, showLength } from "../../../scene/index.js";
import { adapter, creatureOf } from "../../../systems/index.js";
import { attemptRow, clockFor, fallRules, type Grip } from "../../falling/index.js";
import { lengthOf, type Route } from "../route.js";
import { climbRules } from "../settings.js";
import { wallBeside } from "../walls.js";
import { taking10 } from "./actions.js";
import { MOST_CHECKS, type Climb, type ClimbFacts } from "./facts.js";

/** What the rules ask of this creature, for a climb of so many metres. */
export function checksFor(token: SceneToken, height: number, dc: number, damaged = false): ClimbChecks {
  const { actor } = token;
  const { landSpeed: speed = 0, climbSpeed = 0, spiderClimb = false } = creatureOf(actor) ?? {};
  const checks = climbChecks({
    preset: { climbing: climbRules() },
    ...{ height, dc, damaged, speed, climbSpeed, spiderClimb },
    modifier: actor && adapter().modifier(actor, "climb"),
    inCombat: clockFor(token) !== null,
  });
  if (checks.count <= MOST_CHECKS) return checks;
  const length = showLength(height, scaleOf(token.parent).unit);
  throw new Refusal("Climb.TooLong", { length, count: checks.count, max: MOST_CHECKS });
}

export function newClimb(token: SceneToken, route: Route, held: Grip | null, damaged = false): ClimbFacts {
  const { start, from, to, end, grip } = route;
  const length = lengthOf(token, route);
  const { steps, ...checks } = checksFor(token, length, grip.dc, damaged);
  const drawn = wallBeside(token, from, to.elevation)?.dc ?? null;
  const mapDC = drawn === grip.dc || held?.dc === grip.dc ? null : drawn;
  const climb: Climb = {
    rules: climbRules(),
    damaged,
    grip,
    mapDC,
    from,
    to,
    length,
    ...checks,
    steps: [...steps],
  };
  const row = attemptRow(token, "climb");
  return {
    ...{
      unit: scaleOf(token.parent).unit,
      rules: fallRules(),
      origin: spotOf(token),
      start,
      end,
      held,
      climb,
    },
    // A creature that rolls by itself takes no risk that it need not.
    rows: [(row.automatic ? taking10(row, climb) : null) ?? row],
  };
}
