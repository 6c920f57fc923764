import { numberAt, valueAt } from "../foundry/data.js";
import type { Area, Ground, Span, Water } from "../terrain/index.js";
import { DEFAULT_SWIM_DC, GROUND_KINDS, MAX_SPIKES } from "./behaviors.js";

/** 3 m or 10 ft on the usual grids. */
const TRAP_SQUARES = 2;
/** 6 m or 20 ft on the usual grids. */
const WATER_SQUARES = 4;

/** What a region tells of a field that the GM left blank. */
export interface Site {
  readonly area: Area;
  /** The floor that the region is drawn on. */
  readonly baseline: number;
  /** The region's own elevation range; null where it is open. */
  readonly bottom: number | null;
  readonly top: number | null;
  /** One square, in the scene's unit. */
  readonly square: number;
  readonly span: Span | undefined;
  /** The same range as it is typed, even where it only repeats a level's. */
  readonly range: Span;
}

function blankElevation(
  { baseline, bottom, top, square }: Site,
  kind: Ground["kind"],
  trap: boolean,
): number {
  const isPit = kind === "solid" && bottom !== null && bottom < baseline && (top ?? baseline) <= baseline;
  if (isPit) return bottom;
  return trap ? baseline - TRAP_SQUARES * square : (top ?? bottom ?? baseline);
}

function blankDepth({ bottom, square }: Site, surface: number): number {
  return bottom !== null && bottom < surface ? surface - bottom : WATER_SQUARES * square;
}

export function readGround(id: string, fields: unknown, site: Site): Ground {
  const isSet = (name: string): boolean => valueAt(fields, name) === true;
  const kind = GROUND_KINDS.find((known) => known === valueAt(fields, "kind")) ?? "solid";
  const trap = isSet("trap") && kind === "solid";
  const dc = numberAt(fields, "wallDC");
  return {
    id,
    area: site.area,
    span: site.span,
    kind,
    ...(kind === "stairs" && { range: site.range }),
    elevation: numberAt(fields, "elevation") ?? blankElevation(site, kind, trap),
    soft: isSet("soft"),
    dry: isSet("dry"),
    wall: dc === null ? null : { dc, slope: isSet("slope") },
    trap,
    reflexDC: numberAt(fields, "reflexDC"),
    spikes: Math.min(MAX_SPIKES, Math.max(0, Math.floor(numberAt(fields, "spikes") ?? 0))),
  };
}

export function readWater(id: string, fields: unknown, site: Site): Water {
  const surface = numberAt(fields, "surface") ?? 0;
  return {
    id,
    area: site.area,
    span: site.span,
    surface,
    depth: Math.max(0, numberAt(fields, "depth") ?? blankDepth(site, surface)),
    dc: numberAt(fields, "dc") ?? DEFAULT_SWIM_DC,
    flooded: valueAt(fields, "flooded") === true,
  };
}
