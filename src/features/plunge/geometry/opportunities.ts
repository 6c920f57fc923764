import { subjectOf } from "../../../cards/index.js";
import type { Spot } from "../../../foundry/movement.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { atLeast } from "../../../measures/index.js";
import { plunge, type PlungeEnding } from "../../../rules/index.js";
import { creatureOf } from "../../../systems/index.js";
import type { Opportunity } from "../card/facts.js";
import { othersThan, reaches, spaceOf } from "./space.js";

export interface Flight {
  readonly attacker: SceneToken;
  readonly target: SceneToken;
  readonly from: Spot;
  readonly bottom: Spot;
  readonly ending: PlungeEnding;
}

/** The hostile and the friendly oppose each other, and the target's own side opposes its attacker. */
function isOpponent({ disposition }: TokenDocument, { attacker, target }: Flight): boolean {
  const side = attacker.disposition;
  return disposition !== side && (disposition === target.disposition || disposition * side < 0);
}

function opportunityOf(token: SceneToken, flight: Flight): Opportunity[] {
  const { attacker, target, from, bottom } = flight;
  const creature = creatureOf(token.actor);
  if (!creature || creature.helpless) return [];
  const space = spaceOf(token);
  const start = spaceOf(attacker, from);
  const end = spaceOf(attacker, bottom);
  const threatens = (other: typeof space): boolean => reaches(space, other, creature.reach);
  const isTarget = token === target;
  const ending = isTarget ? flight.ending : threatens(end) ? "threatened" : "past";
  // An attacker that is said to land on a free square is not taken to have left a threatened one.
  const passes = threatens({ ...end, high: start.high }) && (ending === "past" || !threatens(end));
  const crossesThreatened = threatens(start) || passes;
  const { provokes } = plunge({ height: 0, weight: 0, ending, targetSize: creature.size, crossesThreatened });
  if (!provokes && (isTarget || !threatens(start))) return [];
  const before = isTarget
    ? ending === "free"
    : threatens(start) ||
      space.high > spaceOf(target).high ||
      (ending === "threatened" && atLeast(space.low, spaceOf(target).low));
  return [{ subject: subjectOf(token), before }];
}

/** Who gets an attack of opportunity, of the tokens that `counts`; those who strike first come first. */
export function opportunitiesOn(flight: Flight, counts: (token: SceneToken) => boolean): Opportunity[] {
  const { attacker, target } = flight;
  return [target, ...othersThan(attacker, target).filter((token) => isOpponent(token, flight))]
    .filter(counts)
    .flatMap((token) => opportunityOf(token, flight))
    .sort((a, b) => Number(b.before) - Number(a.before));
}
