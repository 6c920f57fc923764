import { cardRow } from "../../../cards/index.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { exceeds } from "../../../measures/index.js";
import { MAX_HEIGHT } from "../../../rules/index.js";
import { adapter, creatureOf } from "../../../systems/index.js";
import { clockFor, isOutOfTurn, launch } from "../midair/combat.js";
import { readFallPath } from "../path/fall-path.js";
import type { Start } from "../start.js";
import type { Row } from "./facts.js";

/** In combat, a token that was lowered further than this may not have landed yet. In metres. */
const LONGEST_AT_ONCE = 45;

type Abilities = Pick<
  Row,
  | "ignoredHeight"
  | "softeners"
  | "softening"
  | "slowFall"
  | "featherFall"
  | "incorporeal"
  | "helpless"
  | "immuneToNonlethal"
  | "automatic"
>;

export function abilitiesOf({ actor }: TokenDocument): Abilities {
  const creature = creatureOf(actor);
  const { softeners = [], fewerDice, leastDamage, landsStanding, catsFall } = creature ?? {};
  const effects = Object.entries({ fewerDice, leastDamage, landsStanding, catsFall });
  return {
    // JSON has no Infinity.
    ignoredHeight: Math.min(creature?.ignoredHeight ?? 0, MAX_HEIGHT),
    softeners: [...softeners],
    softening: Object.fromEntries(effects.filter(([, value]) => value)),
    slowFall: Math.min(creature?.slowFall ?? 0, MAX_HEIGHT),
    featherFall: creature?.featherFall ?? false,
    incorporeal: creature?.incorporeal ?? false,
    helpless: creature?.helpless ?? false,
    immuneToNonlethal: (actor && adapter().readHealth(actor)?.immuneToNonlethal) ?? false,
    automatic: creature !== null && !creature.helpless && actor?.hasPlayerOwner === false,
  };
}

const NO_DICE = { count: 0, faces: 6 };

/** A row as it begins. The card then gives it its outcome and its dice. */
export function newRow(token: SceneToken, start: Start): Row {
  const { cause, doubt = null, dc, floatingRounds: rounds } = start;
  // The mover's tab says `drop` only of a step on the creature's own turn, which may have ended since.
  const isMove = cause === "lowered" || cause === "ledge";
  const forced = isMove && start.manner !== "drop" && isOutOfTurn(token);
  const manner = forced ? "fall" : start.manner;
  const fall = readFallPath(token, start);
  const awaitsChoice =
    cause === "lowered" && exceeds(fall.height, LONGEST_AT_ONCE) && clockFor(token) !== null;
  const row: Row = {
    ...cardRow(token),
    cause,
    manner,
    doubt,
    stage: cause === "lowered" && !doubt ? "landed" : "offered",
    ...(awaitsChoice && { state: "waiting" }),
    ...fall,
    ...abilitiesOf(token),
    twin: false,
    prone: null,
    air: null,
    crush: null,
    carrier: start.carrier ?? null,
    remembered: false,
    ruled: false,
    forced,
    save: dc !== undefined && (cause === "button" || cause === "collapse") ? { dc, edge: null } : null,
    floating: cause === "flight" && rounds !== undefined ? { rounds, isOn: true } : null,
    featherFallCall: null,
    spikeRolls: null,
    dice: [],
    outcome: {
      lethal: NO_DICE,
      nonlethal: NO_DICE,
      damage: { lethal: 0, nonlethal: 0 },
      prone: false,
      steps: [],
      checks: [],
      floated: 0,
      spikeAttacks: null,
    },
  };
  const waits = doubt !== null || cause === "lowered" || cause === "flight" || cause === "collapse";
  return waits ? row : launch(row);
}
