import { presetName } from "../../foundry/settings.js";
import { losesFlight } from "../../rules/index.js";
import type { Creature } from "../../systems/index.js";

/** Whether its state would bring it down, under the table's rules, whatever it flies by. */
export function isGrounded(creature: Creature | null): boolean {
  if (!creature || creature.incorporeal) return false;
  return losesFlight({ preset: presetName(), helpless: creature.helpless, stunned: creature.stunned });
}

export function isAbleToFly(creature: Creature | null): boolean {
  return creature?.canFly === true && !isGrounded(creature);
}
