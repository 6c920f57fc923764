import { modulePath } from "../foundry/module.js";
import type { OwnCondition } from "./adapter.js";
import { creatureOf } from "./creature.js";

export const OWN_CONDITIONS: readonly OwnCondition[] = [
  {
    id: "fdFalling",
    name: "FALLS.Conditions.Falling",
    img: modulePath("icons/falling.svg"),
    losesDexToAC: false,
  },
  {
    id: "fdUnbalanced",
    name: "FALLS.Conditions.Unbalanced",
    img: modulePath("icons/unbalanced.svg"),
    losesDexToAC: true,
  },
  {
    id: "fdClimbing",
    name: "FALLS.Conditions.Climbing",
    img: modulePath("icons/climb.svg"),
    losesDexToAC: true,
    keepsDex(actor) {
      const { climbSpeed = 0, spiderClimb = false } = creatureOf(actor) ?? {};
      return climbSpeed > 0 || spiderClimb;
    },
  },
];
