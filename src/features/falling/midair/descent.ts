import { keeps } from "../../../cards/index.js";
import { onActorChange } from "../../../foundry/actor-changes.js";
import { tokenAt } from "../../../foundry/documents.js";
import { isOwnMove, isSameSpot, isSameSquare, isTeleport, spotOf } from "../../../foundry/movement.js";
import { guarded, inBackground } from "../../../foundry/problems.js";
import { batched } from "../../../foundry/time.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { atLeast, fromMetres, tidy, toMetres } from "../../../measures/index.js";
import { addDuty, asUpkeep, isReferee } from "../../../referee/index.js";
import { knownScale, onTerrainChange, terrainOf } from "../../../scene/index.js";
import { adapter, creatureOf } from "../../../systems/index.js";
import type { Air, FallFacts, Row } from "../card/facts.js";
import { abilitiesOf } from "../card/new-row.js";
import { phaseOf, spotFor } from "../card/phase.js";
import { descentOf } from "../card/resolve.js";
import { isAbleToFly } from "../flight.js";
import { measureFall } from "../path/measure.js";
import { timeFor } from "./combat.js";
import { airborneCards, isFalling } from "./tracker.js";

type Step = (row: Row, air: Air, token: SceneToken, facts: FallFacts) => Row;

function sameOr(row: Row, changed: Row): Row {
  return JSON.stringify(changed) === JSON.stringify(row) ? row : changed;
}

/** A turn that was skipped still counts, so this may descend several times. */
const descend: Step = (row, start, _token, { rules }) => {
  let air = start;
  for (let time = timeFor(air); time !== "waiting"; time = timeFor(air)) {
    const fallen = tidy(air.fallen + descentOf(row, rules, air.turn + 1));
    if (time === "over" || atLeast(fallen, row.height)) return { ...row, stage: "landed", air };
    air = { ...air, turn: air.turn + 1, dueRound: air.dueRound + 1, fallen };
  }
  // The wall may be tried again on each turn.
  return air === start ? row : { ...row, air, checks: { ...row.checks, catch: null } };
};

/** The GM may have moved the token, or changed what lies under it. Every metre down counts. */
const followMap: Step = (row, air, token, facts) => {
  const { unit } = facts;
  const { path, trap } = row;
  const expected = spotFor(row, unit);
  const now = spotOf(token);
  if (!path || !expected || !knownScale(token.parent)) return row;
  if (path.fixed && isSameSpot(now, expected)) return row;
  // The last referee may have made this turn's move, and left before writing it on the card.
  const due = spotFor(descend(row, air, token, facts), unit);
  if (due && !isSameSpot(due, expected) && isSameSpot(now, due)) return row;

  const fallen = tidy(air.fallen + Math.max(0, toMetres(expected.elevation - now.elevation, unit)));
  const terrain = trap ? terrainOf(token.parent).withTrapSprung(trap.id) : terrainOf(token.parent);
  const lowest = path.fixed && isSameSquare(now, expected) ? path.bottom.elevation : null;
  const { height, bottom, surface, depth, spikes, spikeAttack } = measureFall(token, now, lowest, terrain);
  const top = { ...now, elevation: tidy(now.elevation + fromMetres(fallen, unit)) };
  return sameOr(row, {
    ...row,
    ...(lowest === null && { surface, depth, spikes, spikeAttack }),
    height: tidy(fallen + height),
    path: { ...path, top, bottom, fixed: lowest !== null },
    air: { ...air, fallen, moved: air.moved || fallen !== air.fallen },
  });
};

const followCreature: Step = (row, air, token) => {
  const creature = creatureOf(token.actor);
  const canFly = isAbleToFly(creature);
  // The last spell may have left a flying status on, which would hide a new one.
  const isRecast = row.floating !== null && creature?.flightSpell === true;
  if (canFly && (!air.couldFly || isRecast)) return { ...row, stage: "ended" };
  const { featherFall, helpless } = abilitiesOf(token);
  return sameOr(row, {
    ...row,
    helpless,
    // The GM's button holds until the sheet changes.
    ...(featherFall !== air.hadFeatherFall && { featherFall }),
    air: { ...air, couldFly: canFly, hadFeatherFall: featherFall },
  });
};

function inAir(step: Step): (facts: FallFacts) => FallFacts {
  return (facts) => ({
    ...facts,
    rows: facts.rows.map((row) => {
      if (phaseOf(row) !== "air" || !row.air) return row;
      const token = tokenAt(row.subject.token);
      return isInScene(token) ? step(row, row.air, token, facts) : { ...row, stage: "ended" };
    }),
  });
}

/** Each step writes only if it changes something. The map comes first, so that the descent finds its token. */
export async function advanceFalls(
  steps: readonly Step[] = [followCreature, followMap, descend],
): Promise<void> {
  await Promise.all(
    airborneCards().map(async ([id, { cards }]) => {
      for (const step of steps) if (keeps(id)) await cards.amend(id, inAir(step));
    }),
  );
}

/** For a token that has teleported: the card no longer moves it, even on Undo. */
export function endFallOf(gone: TokenDocument): Promise<void> {
  return advanceFalls([
    (row, _air, token) => (token === gone ? { ...row, stage: "ended", path: null } : row),
  ]);
}

function onMove(token: TokenDocument, move: TokenDocument.MovementOperation): void {
  // A descent whose card cannot be written is taken back, and that move must not start it again.
  if (!isFalling(token) || isOwnMove(move)) return;
  const hasTeleported = move.passed.waypoints.some(({ action }) => isTeleport(action));
  asUpkeep(hasTeleported ? endFallOf(token) : advanceFalls());
}

/** The copy of an unlinked token in mid-air has the condition, and no card that would ever end it. */
function clearCopy(token: TokenDocument): void {
  const actor = token.actorLink || !isReferee() ? null : token.actor;
  if (actor?.statuses.has("fdFalling") && !isFalling(token))
    inBackground(adapter().setConditions(actor, { fdFalling: false }));
}

/** Whatever may change a fall in mid-air: a turn, a move, its creature, the map, or a new referee. */
export function watchFallsInProgress(): void {
  const soon = batched<null>(10, () => asUpkeep(advanceFalls()));
  const onEvent = (): void => {
    if (airborneCards().length > 0) soon(null);
  };
  // `combatTurnChange` may not fire on every change of turn, so the documents are watched instead.
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "deleteCombatant",
    "deleteToken",
    "deleteScene",
  ] as const) {
    Hooks.on(hook, onEvent);
  }
  Hooks.on("moveToken", guarded("falling", onMove));
  Hooks.on("createToken", guarded("falling", clearCopy));
  onActorChange(onEvent);
  onTerrainChange(onEvent);
  addDuty(() => advanceFalls());
}
