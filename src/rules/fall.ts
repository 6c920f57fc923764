import { atLeast, fullSteps, tidy } from "../measures/index.js";
import { flag, measure, oneOf, optional, shape, unbounded, withDefault } from "./input.js";
import { section, type PresetFor } from "./presets/index.js";
import type { FallRules } from "./presets/model.js";
import { readSoftening, type Softening } from "./softening.js";
import { MANNERS, SURFACES, type Manner, type Surface } from "./terms.js";

export interface Wall {
  /** The surface's own Climb DC. */
  readonly dc: number;
  readonly slope?: boolean;
}

export interface Fall {
  readonly preset?: PresetFor<"falls">;
  /** To the ground, or to the water's surface. */
  readonly height: number;
  readonly manner?: Manner;
  readonly surface?: Surface;
  /** Required for water. */
  readonly depth?: number | null;
  /** Slow fall; infinite for feather fall. */
  readonly ignoredHeight?: number;
  readonly softening?: Softening;
  /** A wall or slope within reach. */
  readonly wall?: Wall | null;
}

/** A fall as the rules see it. */
export interface Impact {
  readonly rules: FallRules;
  readonly manner: Manner;
  readonly wall: Required<Wall> | null;
  readonly softening: Required<Softening>;
  readonly ignored: number;
  /** What is left after `ignored`, and the full steps in it. */
  readonly height: number;
  readonly fullSteps: number;
  readonly soft: boolean;
  readonly water: {
    readonly depth: number;
    readonly deep: boolean;
    readonly diveDepth: number;
    readonly allowsDive: boolean;
  } | null;
}

export const fallRules = section("falls");
export const readManner = withDefault(oneOf(MANNERS), "fall");

const readFall = shape({
  preset: fallRules,
  height: measure,
  manner: readManner,
  surface: withDefault(oneOf(SURFACES), "hard"),
  depth: optional(measure),
  ignoredHeight: withDefault(unbounded, 0),
  softening: withDefault(readSoftening, readSoftening({})),
  wall: optional(shape({ dc: measure, slope: flag })),
});

export function impactOf(fall: Fall): Impact {
  const { preset: rules, manner, surface, wall, softening, ...given } = readFall(fall);
  const ignored = Math.min(given.height, given.ignoredHeight);
  const height = tidy(given.height - ignored);
  const impact = {
    rules,
    manner,
    wall,
    softening,
    ignored,
    height,
    fullSteps: fullSteps(height, rules.step),
  };
  if (surface !== "water") return { ...impact, soft: surface === "soft", water: null };

  const depth = measure(fall.depth, "depth");
  const diveDepth = tidy(height / rules.dive.heightPerDepth);
  return {
    ...impact,
    soft: atLeast(depth, rules.water.softDepth),
    water: {
      depth,
      deep: atLeast(depth, rules.water.deepDepth),
      diveDepth,
      allowsDive: atLeast(depth, diveDepth),
    },
  };
}
