import { presetName } from "../../../foundry/settings.js";
import { atLeast } from "../../../measures/index.js";
import {
  breathRounds,
  hasFirmFooting,
  swimState,
  type PresetFor,
  type SwimState,
} from "../../../rules/index.js";
import { adapter, creatureOf, type Creature } from "../../../systems/index.js";
import { watersHandles } from "../compat.js";
import { isOn } from "../settings.js";
import { freshRecord, recordOf, type WaterRecord } from "./record.js";
import { isOnBottom, waterAround, type WaterAround } from "./water.js";

export const UNBALANCED = "fdUnbalanced";

/** A creature in the water, as it is now. */
export interface Swimmer {
  readonly token: TokenDocument;
  readonly actor: Actor.Implementation;
  readonly creature: Creature;
  readonly water: WaterAround;
  readonly record: WaterRecord;
  readonly state: SwimState;
  /** Nothing exempts it from Swim checks, and they are this module's to ask for. */
  readonly mustSwim: boolean;
  readonly submerged: boolean;
  /** It needs air, and its breath is this module's to count. */
  readonly needsAir: boolean;
  readonly dead: boolean;
  /** The rounds of breath that it has left; null when it is not holding its breath. */
  readonly breath: number | null;
}

export function makesChecks(token: TokenDocument): boolean {
  return isOn("waterChecks") && !watersHandles(token);
}

export function breathLeft(preset: PresetFor<"underwater">, constitution: number, held: number): number {
  return Math.max(0, breathRounds({ preset, constitution }) - held);
}

/** Null when the token is dry, or is no creature. `record` tries out a change before it is stored. */
export function swimmerOf(token: TokenDocument | null, record?: WaterRecord): Swimmer | null {
  const water = token && waterAround(token);
  const actor = water && token.actor;
  const creature = creatureOf(actor);
  if (!water || !actor || !creature) return null;
  record ??= recordOf(token) ?? freshRecord(token);

  const { swimSpeed, size, gearWeight, constitution } = creature;
  // Water is no more to a ghost than air is.
  const freedomOfMovement = creature.freedomOfMovement || creature.incorporeal;
  const firmFooting = hasFirmFooting({ onBottom: isOnBottom(water), size, gearWeight });
  const unaided = swimState({ freedomOfMovement, swimSpeed, firmFooting });
  const mustSwim = unaided === "unchecked" && makesChecks(token);
  // Where the table rolls its own checks, the condition that it sets by hand stands for a failed one.
  const isLeftToTable = unaided === "unchecked" && !mustSwim && record.result === null;
  const byHand = isLeftToTable && adapter().hasCondition(actor, UNBALANCED);
  const state = (mustSwim ? record.result : null) ?? (byHand ? "floundering" : unaided);

  const submerged = state === "sinking" || atLeast(water.below, creature.height);
  const dead = adapter().hasCondition(actor, "dead");
  const breathes = creature.breathing === "air" && constitution !== null && !dead;
  const needsAir = breathes && isOn("waterBreath") && !watersHandles(token);
  const breath = needsAir && submerged ? breathLeft(presetName(), constitution, record.held) : null;
  return { token, actor, creature, water, record, state, mustSwim, submerged, needsAir, dead, breath };
}
