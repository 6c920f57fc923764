import type { Area, Ground, Span, Water } from "../terrain/index.js";
import { DEFAULT_SWIM_DC, GROUND_KINDS, type GroundFields, type WaterFields } from "./behaviors.js";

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

export function readGround(id: string, fields: GroundFields, site: Site): Ground {
  const kind = GROUND_KINDS.find((known) => known === fields.kind) ?? "solid";
  const trap = fields.trap && kind === "solid";
  return {
    id,
    area: site.area,
    span: site.span,
    kind,
    ...(kind === "stairs" && { range: site.range }),
    elevation: fields.elevation ?? blankElevation(site, kind, trap),
    soft: fields.soft,
    dry: fields.dry,
    wall: fields.wallDC === null ? null : { dc: fields.wallDC, slope: fields.slope },
    trap,
    reflexDC: fields.reflexDC,
    spikes: fields.spikes ?? 0,
    spikeAttack: fields.spikeAttack,
  };
}

export function readWater(id: string, fields: WaterFields, site: Site): Water {
  const surface = fields.surface ?? 0;
  return {
    id,
    area: site.area,
    span: site.span,
    surface,
    depth: Math.max(0, fields.depth ?? blankDepth(site, surface)),
    dc: fields.dc ?? DEFAULT_SWIM_DC,
    flooded: fields.flooded,
    ...(fields.current && { current: { speed: fields.current, direction: fields.direction ?? 0 } }),
  };
}
