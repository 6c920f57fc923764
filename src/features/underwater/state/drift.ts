import type { SceneToken } from "../../../foundry/token-input.js";
import { footprintOf, isWalledOff, snapped, terrainOf, type Position } from "../../../scene/index.js";
import { isAbove } from "../../../terrain/index.js";
import { waterAround, type WaterAround } from "./water.js";

/** The squares of the token that have water around them, and no bank or bed in the way. */
function wetSquares(token: SceneToken, position: Position): number {
  const { elevation } = position;
  return footprintOf(token, position).filter((point) => {
    const found = terrainOf(token.parent).immersionAt([point], elevation);
    return found && !isAbove(found.bottom, elevation);
  }).length;
}

/** Where a round of the current leaves the token: short of a wall or the water's edge, or just into still water. */
export function driftOf(token: SceneToken, from: Position, { current }: WaterAround): Position {
  if (!current) return from;
  const { size, distance } = token.parent.grid;
  const squares = current.speed / distance;
  const angle = (current.direction * Math.PI) / 180;
  const wet = wetSquares(token, from);
  let reached = from;
  for (let step = 1; step <= Math.ceil(squares); step++) {
    const pixels = Math.min(step, squares) * size;
    const [x, y] = [from.x + pixels * Math.sin(angle), from.y - pixels * Math.cos(angle)];
    const next = { ...from, ...snapped(token, { ...from, x: Math.round(x), y: Math.round(y) }) };
    const water = waterAround(token, next);
    if (!water || wetSquares(token, next) < wet || isWalledOff(token, reached, next)) break;
    reached = next;
    if (!water.current) break;
  }
  return reached;
}
