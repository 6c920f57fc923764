/**
 * The ruling for overlaps. Every point has one base, with rock all the way below it. The candidates are the
 * solid grounds and the beds of the waters drawn there; with none, it is the scene's own ground.
 *
 * 1. A shape drawn inside a larger one replaces it: a pit in a plateau, a shaft in a pit, an island or a
 *    trench in a lake, a pool on a hill.
 * 2. Otherwise the higher one wins: of two plateaus, of two pools, of a cliff and the lake drawn partly
 *    under it. A careless outline then never causes a fall.
 * 3. Water whose surface is above the scene's ground has to lie on something, so half of it inside is enough
 *    for the first rule: a river may run off the edge of its plateau.
 * 4. Water fills the column from the base to the highest surface drawn there. A base that reaches the surface
 *    is dry land.
 * 5. Platforms and stairs are thin floors, which replace nothing.
 * 6. An unsprung trap is not there yet, and neither is water drawn inside it.
 * 7. A shape drawn on an upper level does not exist for a token under that level, and nothing drawn on
 *    a lower level replaces it.
 * 8. A hole in a surface at the ground's level opens the scene's own ground, down to the floors drawn there.
 *
 * At equal heights the smaller shape gives its properties: the haystack in the yard, the rapids in the river.
 */
import { indexAreas } from "./area-index.js";
import { sizeOf } from "./geometry.js";
import { isAbove } from "./heights.js";
import type { Area, Floor, Ground, Plan, Point, Span, Water } from "./model.js";
import { shareInside } from "./nesting.js";

/** A drawn ground, or the bed of a water. */
export interface Piece {
  readonly id: string;
  readonly area: Area;
  readonly floor: Floor;
  readonly water: Water | null;
  /** The share of it that must lie inside a higher piece to replace that piece. */
  readonly shareToDig: number;
  readonly span: Span | undefined;
}

export interface Column {
  /** Null where the scene's own ground is the base. */
  readonly drawn: Piece | null;
  readonly base: Floor;
  /** Platforms and stairs, highest first. */
  readonly platforms: readonly Floor[];
  readonly water: Water | null;
  readonly traps: readonly Ground[];
  readonly isHole: boolean;
  /** What feet meet instead when they are under both the base and `underside`. */
  readonly beneath: { readonly underside: number; readonly column: Column } | null;
}

export type ColumnAt = (point: Point) => Column;

export function isDugInto(lower: Piece, higher: Piece): boolean {
  if (lower.span && higher.span && !isAbove(lower.span.top, higher.span.bottom)) return false;
  const share = shareInside(lower.area, higher.area);
  return share >= lower.shareToDig && share > shareInside(higher.area, lower.area);
}

function highestFirst<Item extends { readonly area: Area }>(
  items: readonly Item[],
  heightOf: (item: Item) => number,
): Item[] {
  return items.toSorted((a, b) => heightOf(b) - heightOf(a) || sizeOf(a.area.bounds) - sizeOf(b.area.bounds));
}

function piecesOf({ groundLevel, grounds, waters }: Plan): Piece[] {
  const drawn = grounds.map((ground) => ({
    id: ground.id,
    area: ground.area,
    floor: { elevation: ground.elevation, ground },
    water: null,
    shareToDig: 1,
    span: ground.span,
  }));
  const beds = waters.map((water) => ({
    id: water.id,
    area: water.area,
    floor: { elevation: water.surface - water.depth, ground: null },
    water,
    shareToDig: isAbove(water.surface, groundLevel) ? 0.5 : 1,
    span: water.span,
  }));
  return highestFirst<Piece>([...drawn, ...beds], (piece) => piece.floor.elevation);
}

function stack(pieces: readonly Piece[], sceneGround: Floor, hasHole: boolean): Column {
  const traps = pieces.flatMap(({ floor: { ground } }) => (ground?.trap ? [ground] : []));
  const solids: Piece[] = [];
  const platforms: Floor[] = [];
  const waters: Water[] = [];
  for (const piece of pieces) {
    const { floor, water } = piece;
    if (floor.ground?.trap) continue;
    if (water && traps.some((trap) => shareInside(water.area, trap.area) === 1)) continue;
    if (water) waters.push(water);
    if (water ?? floor.ground?.kind === "solid") solids.push(piece);
    else platforms.push(floor);
  }
  const drawn =
    solids.find((piece, rank) => !solids.slice(rank + 1).some((lower) => isDugInto(lower, piece))) ?? null;
  const lowest = platforms.at(-1);
  const isHole =
    hasHole && !drawn && lowest !== undefined && isAbove(sceneGround.elevation, lowest.elevation);
  const base = isHole ? lowest : (drawn?.floor ?? sceneGround);
  const [water] = highestFirst(waters, ({ surface }) => surface);
  const others = pieces.filter((piece) => piece !== drawn);
  return {
    drawn,
    base,
    platforms: platforms.filter(({ ground }) => !(drawn && ground?.cutBy?.has(drawn.id))),
    water: water && isAbove(water.surface, base.elevation) ? water : null,
    traps,
    isHole,
    beneath: drawn?.span
      ? { underside: drawn.span.bottom, column: stack(others, sceneGround, hasHole) }
      : null,
  };
}

/** The columns of every point that lies in the same pieces are alike, so each is stacked once. */
interface Known {
  column?: Column;
  readonly next: Map<Piece, Known>;
}

export function readColumns(plan: Plan): ColumnAt {
  const sceneGround = { elevation: plan.groundLevel, ground: null };
  const piecesAt = indexAreas(piecesOf(plan).map((piece, rank) => ({ ...piece, rank })));
  const holesAt = indexAreas((plan.holes ?? []).map((area) => ({ area })));
  const whole: Known = { next: new Map() };
  const holed: Known = { next: new Map() };
  return (point) => {
    const pieces = piecesAt(point);
    const hasHole = holesAt(point).length > 0;
    let known = hasHole ? holed : whole;
    for (const piece of pieces) {
      let next = known.next.get(piece);
      if (!next) known.next.set(piece, (next = { next: new Map() }));
      known = next;
    }
    return (known.column ??= stack(
      pieces.sort((a, b) => a.rank - b.rank),
      sceneGround,
      hasHole,
    ));
  };
}
