import { presetName } from "../../../foundry/settings.js";
import { breathRounds, hasFirmFooting, type PresetFor, type SwimState } from "../../../rules/index.js";
import { advance, mustSwim, type Body } from "../../../rules/swim-record.js";
import { atLeast } from "../../../measures/index.js";
import type { Position } from "../../../scene/index.js";
import { adapter, creatureOf, type Creature } from "../../../systems/index.js";
import { watersHandles } from "../compat.js";
import { isOn } from "../settings.js";
import { freshRecord, recordOf } from "./record.js";
import { waterAround, type WaterAround } from "./water.js";

export const UNBALANCED = "fdUnbalanced";

/** A creature and the water that it is in. */
export interface Immersed {
  readonly actor: Actor.Implementation;
  readonly creature: Creature;
  readonly water: WaterAround;
  readonly body: Body;
}

/** A creature in the water, as it is now. Its record may be a moment behind. */
export interface Swimmer extends Immersed {
  readonly state: SwimState;
  readonly mustSwim: boolean;
  readonly submerged: boolean;
}

export function makesChecks(token: TokenDocument): boolean {
  return isOn("waterChecks") && !watersHandles(token);
}

function isUnconscious(actor: Actor.Implementation): boolean {
  const health = adapter().readHealth(actor);
  return adapter().hasCondition(actor, "unconscious") || (health !== null && adapter().isDown(health));
}

/** The rounds that it can hold its breath; null if it needs no air. */
export function lungsOf(
  actor: Actor.Implementation | null,
  creature = creatureOf(actor),
  preset: PresetFor<"underwater"> = presetName(),
): number | null {
  if (!actor || creature?.breathing !== "air" || creature.constitution === null) return null;
  const { constitution, holdBreath, helpless } = creature;
  return breathRounds({ preset, constitution, holdBreath, unconscious: helpless && isUnconscious(actor) });
}

/** Where the table rolls its own checks, the condition that it sets by hand stands for a failed one. */
function checksOf(token: TokenDocument, actor: Actor.Implementation): Body["checks"] {
  if (makesChecks(token)) return "on";
  return !recordOf(token)?.result && adapter().hasCondition(actor, UNBALANCED) ? "failed" : "off";
}

/** Null when the token is dry there, or is no creature. */
export function immersionOf(token: TokenDocument, position?: Position): Immersed | null {
  const water = waterAround(token, position);
  const actor = water && token.actor;
  const creature = creatureOf(actor);
  if (!water || !actor || !creature) return null;
  const { size, gearWeight, helpless, height } = creature;
  const body = {
    // Water is no more to a ghost than air is.
    free: creature.freedomOfMovement || creature.incorporeal,
    hasSwimSpeed: creature.swimSpeed > 0,
    heavy: hasFirmFooting({ onBottom: true, size, gearWeight }),
    buoyant: creature.waterWalk,
    helpless,
    dead: adapter().hasCondition(actor, "dead"),
    checks: checksOf(token, actor),
    speed: creature.landSpeed,
    height,
    breath: isOn("waterBreath") && !watersHandles(token) ? lungsOf(actor, creature) : null,
    dc: water.dc,
    below: water.below,
    clearance: water.clearance,
  };
  return { actor, creature, water, body };
}

export function swimmerOf(token: TokenDocument | null): Swimmer | null {
  const found = token && immersionOf(token);
  if (!found) return null;
  const { body } = found;
  const { record } = advance(recordOf(token) ?? freshRecord(token), { type: "change", how: "move" }, body);
  const submerged = record.sunk || atLeast(body.below, body.height);
  return { ...found, state: record.state, mustSwim: mustSwim(record, body), submerged };
}
