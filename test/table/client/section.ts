import { DEMO_ROW } from "../../../src/features/setup/welcome/demo-terrain.js";
import { numberAt } from "../../../src/foundry/data.js";
import { areaOf, rangeOf } from "../../../src/scene/areas.js";
import { GROUND_TYPE, WATER_TYPE } from "../../../src/scene/behaviors.js";
import { readGround, readWater, type Site } from "../../../src/scene/fields.js";
import type { Loose } from "../../host/types.js";

/** Heights are in squares here, so that metres and feet draw alike. */
export interface Column {
  ground: number;
  stairs: boolean;
  trap: boolean;
  water: number | null;
  decks: number[];
}

export interface Place {
  readonly name: string;
  readonly behavior: Loose;
  readonly first: number;
  readonly count: number;
  /** Where its label goes, and the height or depth that it shows. */
  readonly level: number;
  readonly measure: number;
  /** The other end of what is drawn of it. */
  readonly reach: number;
}

/** The scene cut along one row of squares. */
export interface Section {
  readonly columns: Column[];
  readonly places: Place[];
}

const FEWEST_COLUMNS = 12;
const LOWEST = -6;
/** Above this, the sky is squeezed so that a fall of a hundred squares stays in view. */
const TO_SCALE = 14;
const HIGHEST = 100;
const SQUEEZED = 3;
const SQUEEZE = SQUEEZED / Math.log(HIGHEST / TO_SCALE);
const ROWS = TO_SCALE + SQUEEZED + 2 - LOWEST;

/** From 0 at the bottom of the picture to 1 at its top. */
export function shareOf(level: number): number {
  const clamped = Math.min(Math.max(level, LOWEST), HIGHEST);
  const drawn = clamped > TO_SCALE ? TO_SCALE + SQUEEZE * Math.log(clamped / TO_SCALE) : clamped;
  return (drawn - LOWEST) / ROWS;
}

export function levelAt(share: number): number {
  const drawn = share * ROWS + LOWEST;
  if (drawn <= TO_SCALE) return Math.max(Math.round(drawn), Math.ceil(LOWEST));
  const level = Math.min(TO_SCALE * Math.exp((drawn - TO_SCALE) / SQUEEZE), HIGHEST);
  return level > 20 ? Math.round(level / 10) * 10 : Math.round(level);
}

/** What a behaviour makes of its columns, with blank fields read as the module reads them. */
function shapeOf({ id, type, system, region }: Loose, square: number): Partial<Column> & { deck?: number } {
  const [bottom, top] = [numberAt(region, "elevation.bottom"), numberAt(region, "elevation.top")];
  const site: Site = {
    area: areaOf(region),
    baseline: 0,
    bottom,
    top,
    square,
    span: undefined,
    range: rangeOf(region),
  };
  if (type === WATER_TYPE) {
    const { surface, depth } = readWater(id, system, site);
    return { water: surface / square, ground: (surface - depth) / square };
  }
  const { kind, elevation, trap } = readGround(id, system, site);
  if (kind === "platform") return { deck: elevation / square };
  return { ground: elevation / square, stairs: kind === "stairs", trap };
}

export function sectionOf(scene: Loose, isGM: boolean): Section {
  const { size, distance } = scene.grid;
  const y = (DEMO_ROW + 0.5) * size;
  const columns: Column[] = Array.from({ length: scene.width / size }, () => ({
    ground: 0,
    stairs: false,
    trap: false,
    water: null,
    decks: [],
  }));
  const places: Place[] = [];
  for (const region of scene.regions) {
    const crossed = [...columns.keys()].filter((at) =>
      region.polygonTree.testPoint({ x: (at + 0.5) * size, y }),
    );
    for (const behavior of region.behaviors) {
      const isOurs = [GROUND_TYPE, WATER_TYPE].includes(behavior.type);
      if (!isOurs || !behavior.active || crossed.length === 0) continue;
      const { deck, ...shape } = shapeOf(behavior, distance);
      if (shape.trap && !isGM) continue;
      for (const at of crossed) {
        Object.assign(columns[at], shape);
        if (deck !== undefined) columns[at].decks.push(deck);
      }
      const level = deck ?? columns[crossed[0]].ground;
      places.push({
        name: region.name,
        behavior,
        first: crossed[0],
        count: crossed.length,
        level,
        measure: level * distance,
        reach: shape.water ?? 0,
      });
    }
  }
  // One more, to land on beyond the last place.
  const used = Math.max(FEWEST_COLUMNS, ...places.map(({ first, count }) => first + count + 1));
  return { columns: columns.slice(0, used), places };
}
