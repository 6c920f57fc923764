import type { Spot } from "../foundry/movement.js";
import { Refusal } from "../foundry/problems.js";
import type { SceneToken } from "../foundry/token-input.js";
import { overlaps as boxesOverlap, type Box, type Footprint, type Point } from "../terrain/index.js";

/** A token wider than this many squares is tested at this many points across. */
const MAX_POINTS_ACROSS = 20;

/** The side of the square that stands for a hex, in grid sizes. Rows of hexes lie 0.87 apart. */
const HEX_CORE = 0.8;

/** On hexes, a token fills only the `parts` of its box: one square inside each of its hexes. */
export interface TokenBox extends Box {
  readonly parts?: readonly Box[];
}

/** The top-left corner in pixels, the elevation in the scene's unit, the size in squares. */
export interface Position {
  readonly x: number;
  readonly y: number;
  readonly elevation: number;
  readonly width: number;
  readonly height: number;
}

/** Where the token is stored to be: the document's own fields are animated. */
export function positionOf(token: TokenDocument): Position {
  const { x, y, elevation, width, height } = token._source;
  return { x, y, elevation, width, height };
}

function gridOf(token: TokenDocument): Scene["grid"] {
  if (!token.parent) throw new Refusal("Terrain.NoScene", { name: token.name });
  return token.parent.grid;
}

export function boxOf(token: TokenDocument, position: Position = positionOf(token)): TokenBox {
  const { x, y, width, height } = position;
  const { isHexagonal, size } = gridOf(token);
  if (!isHexagonal) return { left: x, top: y, right: x + width * size, bottom: y + height * size };
  const half = (Math.min(1, width, height) * HEX_CORE * size) / 2;
  const parts = footprintOf(token, position).map((hex) => ({
    left: hex.x - half,
    top: hex.y - half,
    right: hex.x + half,
    bottom: hex.y + half,
  }));
  return {
    left: Math.min(...parts.map(({ left }) => left)),
    top: Math.min(...parts.map(({ top }) => top)),
    right: Math.max(...parts.map(({ right }) => right)),
    bottom: Math.max(...parts.map(({ bottom }) => bottom)),
    parts,
  };
}

/** Whether two tokens share any space. Neighbours do not, on any grid. */
export function overlaps(a: TokenBox, b: TokenBox): boolean {
  const theirs = b.parts ?? [b];
  return (
    boxesOverlap(a, b) && (a.parts ?? [a]).some((part) => theirs.some((other) => boxesOverlap(part, other)))
  );
}

export function centreOf(token: TokenDocument, position: Position = positionOf(token)): Point {
  if (gridOf(token).isHexagonal) {
    const { x, y } = token.getCenterPoint(position);
    return { x, y };
  }
  const { left, top, right, bottom } = boxOf(token, position);
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

/** The nearest place on the grid, in the whole pixels that Foundry stores. Its snapped elevation is not used. */
export function snapped(token: SceneToken, spot: Spot): Spot {
  if (token.parent.grid.isGridless) return spot;
  const { x, y } = token.getSnappedPosition({ ...positionOf(token), x: spot.x, y: spot.y });
  return { ...spot, x: Math.round(x), y: Math.round(y) };
}

function centresAcross(from: number, to: number, squares: number): number[] {
  const length = Math.min(MAX_POINTS_ACROSS, Math.max(1, Math.round(squares)));
  return Array.from({ length }, (_, index) => from + ((to - from) * (index + 0.5)) / length);
}

/** The squares are the token's own, so a token off the grid, or on a gridless scene, takes them along. */
export function footprintOf(token: TokenDocument, position: Position = positionOf(token)): Footprint {
  if (position.width <= 1 && position.height <= 1) return [centreOf(token, position)];
  const grid = gridOf(token);
  if (grid.isHexagonal) {
    // v14 lists a hex once for each layer of the token's height.
    const hexes = new Map(
      token.getOccupiedGridSpaceOffsets(position).map(({ i, j }) => [`${i}.${j}`, { i, j }]),
    );
    return hexes.size
      ? [...hexes.values()].map((hex) => grid.getCenterPoint(hex))
      : [centreOf(token, position)];
  }
  const { left, top, right, bottom } = boxOf(token, position);
  const columns = centresAcross(left, right, position.width);
  return centresAcross(top, bottom, position.height).flatMap((y) => columns.map((x) => ({ x, y })));
}
