import { isVehicle } from "../foundry/documents.js";
import type { SceneToken } from "../foundry/token-input.js";
import { isAbove } from "../terrain/index.js";
import { boxOf, overlaps, positionOf, type Position } from "./positions.js";

export function coversMore(token: TokenDocument, other: TokenDocument): boolean {
  const [big, small] = [positionOf(token), positionOf(other)];
  return big.width * big.height > small.width * small.height;
}

/** A boat, a cart or a lift. A token of one square with no actor is taken for a creature that has no sheet. */
export function isVessel(token: TokenDocument): boolean {
  const { width, height } = positionOf(token);
  return token.actor ? isVehicle(token.actor) : width * height > 1;
}

/** The highest vessel whose deck is at or under the feet of a token there, and no lower than `lowest`. */
export function vesselUnder(token: SceneToken, position: Position, lowest: number): TokenDocument | null {
  const box = boxOf(token, position);
  const deckOf = (other: TokenDocument): number => positionOf(other).elevation;
  const vessels = token.parent.tokens.filter(
    (other) =>
      coversMore(other, token) &&
      overlaps(boxOf(other), box) &&
      !isAbove(deckOf(other), position.elevation) &&
      !isAbove(lowest, deckOf(other)) &&
      // A GM's hidden marker carries no one whom players can see.
      (!other.hidden || token.hidden) &&
      isVessel(other),
  );
  return vessels.sort((a, b) => deckOf(b) - deckOf(a))[0] ?? null;
}
