import { tokenAt } from "../../../foundry/documents.js";
import { isInScene, type SceneToken } from "../../../foundry/token-input.js";
import { fromMetres, tidy, type LengthUnit } from "../../../measures/index.js";
import { knownScale } from "../../../scene/index.js";
import { creatureOf } from "../../../systems/index.js";
import type { Air, Row } from "../card/facts.js";
import { isAbleToFly } from "../flight.js";

type Clock = Pick<Air, "combat" | "combatant" | "dueRound">;

/** `game.combat` is only the one being viewed, so every running combat is searched. */
export function clockFor(token: TokenDocument | null): Clock | null {
  if (!token) return null;
  const running = game.combats
    .filter(({ started }) => started)
    .sort((a, b) => Number(b.active) - Number(a.active));
  for (const combat of running) {
    const place = combat.turns.findIndex((turn) => turn.token === token);
    const combatant = combat.turns[place]?.id;
    const isStillToPlay = place > (combat.turn ?? -1);
    if (combatant) return { combat: combat.id, combatant, dueRound: combat.round + (isStillToPlay ? 0 : 1) };
  }
  return null;
}

/** Whether it is in a running combat, where it is another creature's turn. */
export function isOutOfTurn(token: TokenDocument): boolean {
  const combat = game.combats.get(clockFor(token)?.combat ?? "");
  const current = combat?.turns[combat.turn ?? -1];
  return current !== undefined && current.token !== token;
}

/** In metres: its speed, less what Foundry has recorded of this turn's moves. */
export function movementLeft(token: SceneToken): number {
  const spent = token.movementHistory.reduce((all, { cost }) => all + (Number.isFinite(cost) ? cost : 0), 0);
  return Math.max(
    0,
    (creatureOf(token.actor)?.landSpeed ?? 0) - (knownScale(token.parent)?.toMetres(spent) ?? 0),
  );
}

/** Starts the fall from its top: round by round in combat, and at once outside it. */
export function launch(row: Row): Row {
  const token = tokenAt(row.subject.token);
  const clock = clockFor(token) ?? clockFor(tokenAt(row.carrier));
  if (!clock || !isInScene(token)) return { ...row, stage: "landed", air: null };
  const creature = creatureOf(token.actor);
  const [couldFly, hadFeatherFall] = [isAbleToFly(creature), creature?.featherFall ?? false];
  const air = { ...clock, turn: 0, fallen: 0, moved: false, movementLeft: movementLeft(token) };
  return { ...row, stage: "air", air: { ...air, couldFly, hadFeatherFall } };
}

/** For a height that is corrected in mid-air. The ground stays where it is, so the top moves, and the token with it. */
export function rehung(row: Row, height: number, unit: LengthUnit): Row {
  const { stage, path } = row;
  if (stage !== "air" || !path) return row;
  const elevation = tidy(path.bottom.elevation + fromMetres(height, unit));
  return { ...row, path: { ...path, top: { ...path.top, elevation } } };
}

/** `over` when the combat has ended, or the creature has left it. A rewound turn is never due again. */
export function timeFor({ combat: id, combatant, dueRound }: Air): "waiting" | "due" | "over" {
  const combat = game.combats.get(id);
  const place = combat?.turns.findIndex((turn) => turn.id === combatant) ?? -1;
  if (!combat?.started || place < 0) return "over";
  const isDue = combat.round > dueRound || (combat.round === dueRound && (combat.turn ?? -1) >= place);
  return isDue ? "due" : "waiting";
}
