import { isUnseen } from "../../../cards/index.js";
import { spotOf, type Spot } from "../../../foundry/movement.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import {
  boxOf,
  isWalledOff,
  overlaps,
  positionOf,
  snapped,
  terrainOf,
  type TokenBox,
} from "../../../scene/index.js";
import { isLevel } from "../../../terrain/index.js";
import { standsOnFloor, trapAt } from "./floors.js";
import { footprintAt } from "./measure.js";

export interface Place {
  readonly token: SceneToken;
  readonly spot: Spot;
}

function boxAt({ token, spot: { x, y } }: Place): TokenBox {
  return boxOf(token, { ...positionOf(token), x, y });
}

/** Nearest first. Rows of hexes lie closer than squares do, so they are sampled twice as finely. */
function spotsNear(token: SceneToken, from: Spot, squares: number): Spot[] {
  const { size, isHexagonal } = token.parent.grid;
  const perSquare = isHexagonal ? 2 : 1;
  const shifts = Array.from(
    { length: 2 * squares * perSquare + 1 },
    (_, index) => (index / perSquare - squares) * size,
  );
  const distance = ({ x, y }: Spot): number => Math.round(Math.hypot(x - from.x, y - from.y));
  return shifts
    .flatMap((down) =>
      shifts.map((across) => snapped(token, { ...from, x: from.x + across, y: from.y + down })),
    )
    .sort((a, b) => distance(a) - distance(b));
}

/**
 * The nearest free place within `squares`, with a floor at this height under the whole token; null if there is
 * none. A token that has a floor stays where it is. `moved` are those that are about to stand elsewhere.
 */
export function nearestEdge(
  token: SceneToken,
  from: Spot,
  squares: number,
  moved: readonly Place[],
): Spot | null {
  if (standsOnFloor(token, from)) return from;
  const { tokens, dimensions } = token.parent;
  // Going round an unseen creature would give it away.
  const others = (tokens.contents as SceneToken[])
    .filter((other) => other !== token && (isUnseen(token) || !isUnseen(other)))
    .map((other) => moved.find((place) => place.token === other) ?? { token: other, spot: spotOf(other) })
    .filter(({ spot }) => isLevel(spot.elevation, from.elevation))
    .map(boxAt);
  const terrain = terrainOf(token.parent);
  const isFit = (spot: Spot): boolean => {
    const box = boxAt({ token, spot });
    return (
      Math.min(box.left, box.top, dimensions.width - box.right, dimensions.height - box.bottom) >= 0 &&
      footprintAt(token, spot).every((point) =>
        isLevel(terrain.floorUnder([point], from.elevation)?.elevation ?? Infinity, from.elevation),
      ) &&
      trapAt(token, spot) === null &&
      !others.some((other) => overlaps(box, other)) &&
      !isWalledOff(token, from, spot)
    );
  };
  return spotsNear(token, from, squares).find(isFit) ?? null;
}
