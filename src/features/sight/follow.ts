/** On v14, whoever controls a token that the module moves to another level is shown that level. */
import { textAt } from "../../foundry/data.js";
import { isOwnMove, spotOf, type Spot } from "../../foundry/movement.js";
import { guarded, inBackground } from "../../foundry/problems.js";
import { inTurn } from "../../foundry/queue.js";
import { batched, pause } from "../../foundry/time.js";

interface SceneWithLevels {
  view(options: { level: string; controlledTokens: (string | null)[] }): Promise<unknown>;
}

/** Time for the tokens of one fall to arrive, and for Foundry to follow them by itself. */
const GATHER = 100;
const POLL = 100;
const LONGEST_LOAD = 60_000;

/** Foundry may release a token that leaves the viewed level before it announces the move. */
const justLeft = new WeakSet<TokenDocument>();
/** Nothing is controlled while a level loads, and an Undo may come then. One entry for each move. */
const following: TokenDocument[] = [];

function isOnViewedLevel(token: TokenDocument): boolean {
  return (spotOf(token).level ?? null) === textAt(canvas, "level.id");
}

function onControl({ document: token }: foundry.canvas.placeables.Token, controlled: boolean): void {
  if (controlled || isOnViewedLevel(token)) return;
  justLeft.add(token);
  setTimeout(() => justLeft.delete(token));
}

async function follow(moved: readonly TokenDocument[]): Promise<void> {
  // Foundry refuses a change of view while it loads one.
  for (let waited = 0; canvas.loading && waited < LONGEST_LOAD; waited += POLL) await pause(POLL);
  const { scene } = canvas;
  const tokens = moved.filter((token) => scene?.tokens.get(token.id ?? "") === token);
  const level = tokens[0] && spotOf(tokens[0]).level;
  if (level === undefined || tokens.some(isOnViewedLevel)) return;
  const controlledTokens = tokens.filter((token) => spotOf(token).level === level).map(({ id }) => id);
  await (scene as unknown as SceneWithLevels).view({ level, controlledTokens });
}

const followSoon = batched<TokenDocument>(GATHER, (moved) => {
  const forget = (): void => moved.forEach((token) => following.splice(following.indexOf(token), 1));
  inBackground(inTurn("follow", () => follow([...new Set(moved)]).finally(forget)));
});

function onMove(token: TokenDocument, movement: TokenDocument.MovementOperation): void {
  if ((movement.origin as Spot).level === spotOf(token).level || !isOwnMove(movement)) return;
  if (!token.object?.controlled && !justLeft.has(token) && !following.includes(token)) return;
  following.push(token);
  followSoon(token);
}

export function registerFollowing(): void {
  Hooks.on("controlToken", guarded("sight", onControl));
  Hooks.on("moveToken", guarded("sight", onMove));
}
