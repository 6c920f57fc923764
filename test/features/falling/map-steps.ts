/** Lists the steps that a scene's export allows, and what each should come to. It shares no code with src/. */
import type { Point } from "../../host/canvas/geometry.js";
import { outlineOf } from "../../host/canvas/shapes.js";
import { wallBlocks, type Loose, type Source } from "../../play/index.js";

/** A token's top-left corner, on a level. */
export interface Place extends Point {
  readonly elevation: number;
  readonly level: string;
}

export interface Step {
  readonly from: Place;
  readonly to: Place;
}

export interface FloorStep extends Step {
  /** `hole` leaves a surface at the ground's level, and `kerb` drops too little to be a fall. */
  readonly kind: "floor" | "stairs" | "edge" | "hole" | "kerb";
  /** On the highest floor at or below the feet, after the step, and how far down that is. */
  readonly landing: Place;
  readonly metres: number;
}

/** A step onto stairs, and the shortest way from there to a floor of another level. */
export interface Trip extends Step {
  readonly wayOff: readonly Place[];
}

export interface LadderStep extends Step {
  /** Where the trigger then puts the token. */
  readonly elevation: number;
}

const GROUND = 0;
const METRES: Source = { ft: 0.3, m: 1 };
const LEAST_FALL = 3;
const DIRECTIONS = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))
  .filter(([dx, dy]) => dx || dy);

export function keyOf({ x, y, elevation, level }: Place): string {
  return `${x},${y} at ${elevation} on ${level}`;
}

function isOn({ levels }: Source, level: string): boolean {
  return levels.length === 0 || levels.includes(level);
}

/** `scene` is the export as the host has loaded it, which is asked only where the walls stand. */
export function readMap(source: Source, scene: Loose) {
  const { size, units } = source.grid;
  const centre = ({ x, y }: Point): Point => ({ x: x + size / 2, y: y + size / 2 });
  const behaviors = (type: string): Source[] =>
    source.regions
      .filter(({ hidden }: Source) => !hidden)
      .flatMap((region: Source) =>
        region.behaviors
          .filter((behavior: Source) => behavior.type === type && !behavior.disabled)
          .map(({ system }: Source) => ({
            ...region,
            system,
            outline: outlineOf(region.shapes, 14, scene.grid),
          })),
      );
  const surfaces = behaviors("defineSurface")
    .filter(({ system }) => system.move)
    .flatMap(({ system: { placement }, elevation, outline }) =>
      (placement === "both" ? ["bottom", "top"] : [placement]).map((side) => ({
        outline,
        height: elevation[side],
      })),
    );
  const stairs = behaviors("changeLevel");

  const [left, top] = [source.width, source.height].map(
    (side) => Math.ceil((side * source.padding) / size) * size,
  );
  const isOnMap = ({ x, y }: Point): boolean =>
    x >= left && y >= top && x < left + source.width && y < top + source.height;
  const squares: Point[] = [];
  for (let y = top; y < top + source.height; y += size)
    for (let x = left; x < left + source.width; x += size) squares.push({ x, y });

  function bySquare<Value>(read: (square: Point) => Value): (square: Point) => Value {
    const known = new Map(squares.map((square) => [`${square.x},${square.y}`, read(square)]));
    return ({ x, y }) => known.get(`${x},${y}`)!;
  }

  /** The ground is everywhere, except where a surface that draws it leaves a lower one bare. */
  const floorsAt = bySquare((square): number[] => {
    const drawn = surfaces
      .filter(({ outline }) => outline.testPoint(centre(square)))
      .map(({ height }) => height);
    const isOpen =
      surfaces.some(({ height }) => height === GROUND) && drawn.some((height) => height < GROUND);
    return isOpen ? drawn : [...drawn, GROUND];
  });

  const walls = scene.walls.contents.map((wall: Loose) => ({ wall, c: [...wall.c] }));
  const wallsNear = bySquare((square) => {
    const { x, y } = centre(square);
    const reaches = (a: number, b: number, at: number) =>
      Math.min(a, b) <= at + size && Math.max(a, b) >= at - size;
    return walls
      .filter(({ c }: Source) => reaches(c[0], c[2], x) && reaches(c[1], c[3], y))
      .map(({ wall }: Source) => wall);
  });

  function stepsFrom(from: Place): Step[] {
    return DIRECTIONS.map(([dx, dy]) => ({
      from,
      to: { ...from, x: from.x + dx * size, y: from.y + dy * size },
    }))
      .filter(({ to }) => isOnMap(to))
      .filter(({ to }) => !wallBlocks({ walls: wallsNear(from) }, centre(from), centre(to), from.level));
  }

  function stairsAt(place: Place, points = [centre(place)]): Source[] {
    return stairs.filter((region) => {
      const { bottom, top, topInclusive } = region.elevation;
      const isUnderTop = place.elevation < (top ?? Infinity) || (topInclusive && place.elevation === top);
      const isInRange = isUnderTop && place.elevation >= (bottom ?? -Infinity);
      return (
        isInRange && isOn(region, place.level) && points.some((point) => region.outline.testPoint(point))
      );
    });
  }

  /** A centre on a region's very border is in it (#13633). */
  function isOnStairs(place: Place): boolean {
    const { x, y } = centre(place);
    return (
      stairsAt(
        place,
        DIRECTIONS.map(([dx, dy]) => ({ x: x + dx / 10, y: y + dy / 10 })),
      ).length > 0
    );
  }

  function classify({ from, to }: Step): FloorStep {
    const floor = Math.max(...floorsAt(to).filter((height) => height <= to.elevation));
    const level = levels.find((id) => placeOn(id, to).elevation === floor) ?? to.level;
    const metres = (from.elevation - floor) * METRES[units];
    const step = { from, to, landing: { ...to, elevation: floor, level }, metres };
    if (isOnStairs(to)) return { ...step, kind: "stairs" };
    if (floor === from.elevation || floor === -Infinity) return { ...step, kind: "floor" };
    if (metres < LEAST_FALL) return { ...step, kind: "kerb" };
    return { ...step, kind: from.elevation === GROUND ? "hole" : "edge" };
  }

  const placeOn = (level: string, { x, y }: Point): Place => {
    const { elevation } = source.levels.find(({ _id }: Source) => _id === level);
    return { x, y, level, elevation: elevation.bottom ?? GROUND };
  };
  const isFloor = (place: Place): boolean => floorsAt(place).includes(place.elevation);
  const levels: string[] = source.levels.map(({ _id }: Source) => _id);
  const places = levels.flatMap((level) => squares.map((square) => placeOn(level, square)));

  /** A tile is set off by whatever enters it, or by a region that calls it. */
  function ladderSteps(): LadderStep[] {
    const triggers = source.tiles.flatMap((tile: Source) => {
      const { active, trigger = [], actions = [] } = tile.flags["monks-active-tiles"] ?? {};
      const value = actions.find(({ action }: Source) => action === "elevation")?.data.value;
      if (!active || value === undefined) return [];
      const outlines = behaviors("monks-active-tiles.triggerTile")
        .filter(({ system }) => system.uuid?.endsWith(tile._id) && system.events.includes("tokenEnter"))
        .map(({ outline }) => outline);
      if (trigger.includes("enter"))
        outlines.push(outlineOf([{ ...tile, ...tile.texture, type: "rectangle" }], 14, scene.grid));
      return outlines.map((outline) => ({ outline, elevation: Number(value) }));
    });
    const heights = [...new Set<number>(triggers.map(({ elevation }: Source) => elevation))];
    return triggers.flatMap(({ outline, elevation }: Source) =>
      places
        .filter((place) => !outline.testPoint(centre(place)))
        .flatMap(stepsFrom)
        .filter(({ to }) => outline.testPoint(centre(to)))
        .flatMap(({ from, to }) =>
          heights
            .filter((height) => height !== elevation)
            .map((height) => ({
              from: { ...from, elevation: height },
              to: { ...to, elevation: height },
              elevation,
            })),
        ),
    );
  }

  function wayOff(start: Place): Place[] | undefined {
    const ways = new Map([[keyOf(start), [start]]]);
    for (const way of ways.values()) {
      for (const { to } of stepsFrom(way.at(-1)!)) {
        if (isOnStairs(to)) ways.set(keyOf(to), ways.get(keyOf(to)) ?? [...way, to]);
        else if (isFloor(to)) return [...way.slice(1), to];
      }
    }
  }

  function tripsOf({ from, to }: Step): Trip[] {
    const entered = stairsAt(to).filter((region) => !stairsAt(from).includes(region));
    return levels
      .filter((level) => level !== from.level && entered.some((region) => isOn(region, level)))
      .map((level) => wayOff(placeOn(level, to)))
      .flatMap((way) => (way ? [{ from, to, wayOff: way }] : []));
  }

  const steps = places.filter(isFloor).flatMap(stepsFrom).map(classify);
  const ofKind = (wanted: FloorStep["kind"]) => steps.filter(({ kind }) => kind === wanted);
  return {
    size,
    isOnStairs,
    floor: ofKind("floor"),
    stairs: ofKind("stairs"),
    edge: ofKind("edge"),
    hole: ofKind("hole"),
    ladder: ladderSteps(),
    trip: ofKind("stairs").flatMap(tripsOf),
  };
}

/** Joins steps that follow one another in a straight line. */
export function straightRuns(steps: readonly Step[]): Step[] {
  const heading = ({ from, to }: Step): string => `${to.x - from.x},${to.y - from.y}`;
  const leaving = new Map(steps.map((step) => [`${keyOf(step.from)} ${heading(step)}`, step]));
  const next = (step: Step) => leaving.get(`${keyOf(step.to)} ${heading(step)}`);
  const followers = new Set(steps.map(next));
  return steps
    .filter((step) => !followers.has(step))
    .map((first) => {
      let last = first;
      for (let step: Step | undefined = first; step; step = next(step)) last = step;
      return { from: first.from, to: last.to };
    });
}
