import { numberAt } from "../../foundry/data.js";
import type { Size } from "../../measures/index.js";
import type { Sheet } from "../adapter.js";
import { USUAL_BODY } from "../bodies.js";
import { isDown, readField, readHealth } from "./health.js";

const FLYING = ["fly", "flying", "hover", "hovering"];
const HELPLESS = ["dead", "unconscious", "sleep", "sleeping", "paralysis", "paralyzed", "petrified"];
const STUNNED = ["stun", "stunned", "dazed"];

const SIZE_FROM_SQUARES: readonly (readonly [number, Size])[] = [
  [6, "colossal"],
  [4, "gargantuan"],
  [3, "huge"],
  [2, "large"],
];

function sizeOf(actor: Actor.Implementation): Size {
  const width = numberAt(actor, "token.width") ?? numberAt(actor, "prototypeToken.width") ?? 1;
  return SIZE_FROM_SQUARES.find(([squares]) => width >= squares)?.[1] ?? "medium";
}

/** An unknown system tells us points, statuses and a token's width. The rest is an ordinary human's. */
export function readSheet(actor: Actor.Implementation): Sheet {
  const health = readHealth(actor);
  const { hp = 0, temp = 0, nonlethal = 0 } = health?.points ?? {};
  const size = sizeOf(actor);
  const hasAny = (ids: string[]): boolean => ids.some((id) => actor.statuses.has(id));
  return {
    hp,
    maxHp: readField(actor, "maxHp") ?? hp,
    temp,
    nonlethal,
    size,
    bodyWeight: null,
    gearWeight: 0,
    constitution: 10,
    landSpeed: 9,
    swimSpeed: 0,
    burrowSpeed: 0,
    climbSpeed: 0,
    spiderClimb: false,
    hasFlight: hasAny(FLYING),
    onlyFlyingStatus: hasAny(FLYING),
    flightSpell: false,
    stunned: hasAny(STUNNED),
    helpless: hasAny(HELPLESS) || (health !== null && isDown(health)),
    incorporeal: false,
    breathing: "air",
    holdBreath: null,
    softeners: [],
    featherFall: false,
    knowsFeatherFall: false,
    slowFall: 0,
    freedomOfMovement: false,
    waterWalk: false,
    evasion: "none",
    reach: USUAL_BODY[size].reach,
    armorClass: null,
    flatFootedAC: null,
  };
}
