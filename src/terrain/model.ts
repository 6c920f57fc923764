/** Points are in pixels. Elevations and depths are in the scene's own unit. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Point3 extends Point {
  readonly elevation: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The outline of a region, holes included. `bounds` may be larger than the outline, never smaller. */
export interface Area {
  readonly bounds: Box;
  contains(point: Point): boolean;
}

/** The centre of each square that a token occupies. */
export type Footprint = readonly Point[];

export interface Wall {
  readonly dc: number;
  readonly slope: boolean;
}

/** The heights of the levels that a shape is drawn in, when it is not in all of them. */
export interface Span {
  readonly bottom: number;
  readonly top: number;
}

export interface Ground {
  /** The uuid of the behaviour or region that draws it. */
  readonly id: string;
  readonly area: Area;
  readonly kind: "solid" | "platform" | "stairs";
  readonly elevation: number;
  readonly soft: boolean;
  readonly dry: boolean;
  readonly wall: Wall | null;
  /** An unsprung trap, whose lid is the floor that would be there without it. */
  readonly trap: boolean;
  readonly reflexDC: number | null;
  /** Extra d6 for landing on it. */
  readonly spikes: number;
  /** The attack bonus of spikes that attack. */
  readonly spikeAttack?: number | null;
  /** For a floor that nobody drew, such as a level's base: the ids of the grounds and waters that replace it. */
  readonly cutBy?: ReadonlySet<string>;
  readonly span?: Span;
  /** For stairs: the elevation range of their region. An open end is infinite. */
  readonly range?: Span;
}

/** Stairs that are no floor: a region in which Foundry or another module moves a token up or down. */
export interface Passage {
  readonly area: Area;
  /** An open end is infinite. */
  readonly range: Span;
  readonly span?: Span;
  /** The ids of the levels that it is in; empty for all. */
  readonly levels: readonly string[];
  readonly teleports: boolean;
}

/** Stairs of any make, as seen from one place on them. */
export interface Stairs {
  /** Null for a drawn ground. */
  readonly passage: Passage | null;
  /** The heights between which they lead. */
  readonly bottom: number;
  readonly top: number;
  /** The elevations of the drawn floors that adjoin them. */
  readonly floors: readonly number[];
}

export interface Water {
  readonly id: string;
  readonly area: Area;
  readonly surface: number;
  readonly depth: number;
  readonly dc: number;
  readonly flooded: boolean;
  /** The distance of one round, and degrees clockwise from the top of the map. */
  readonly current?: { readonly speed: number; readonly direction: number };
  readonly span?: Span;
}

/** All that is drawn on a scene. */
export interface Plan {
  readonly groundLevel: number;
  readonly grounds: readonly Ground[];
  readonly waters: readonly Water[];
  readonly passages?: readonly Passage[];
  /** Where a surface at the ground's level has a hole. It is open if a floor is drawn beneath. */
  readonly holes?: readonly Area[];
  /** One square of the grid, in pixels and in the scene's unit. */
  readonly square: { readonly pixels: number; readonly distance: number };
}

export interface Floor {
  readonly elevation: number;
  /** Null for the scene's own ground and for the bed of a water. */
  readonly ground: Ground | null;
}

/** Where a fall stops: on a floor, or at the surface of the water above one. */
export interface Landing {
  readonly elevation: number;
  readonly floor: Floor;
  readonly water: Water | null;
  /** From the surface down to the floor; 0 on dry land. */
  readonly depth: number;
}

export interface Immersion {
  readonly water: Water;
  /** The floor under the token; the water's depth there is `water.surface - bottom`. */
  readonly bottom: number;
}

/** One square of a level path. */
export interface Step {
  readonly footprint: Footprint;
  /** False where the token passes without setting foot, as in a jump. */
  readonly treads: boolean;
}

export interface TrapCrossing {
  readonly trap: Ground;
  /** The elevation of its lid. */
  readonly lid: number;
  /** By their place in the path: the last step that holds the token, and the first that does not. */
  readonly edge: number;
  readonly inside: number;
}

/** What a level path does to a walker. */
export interface Walk {
  /** The first unsprung trap that swallows it. */
  readonly trap: TrapCrossing | null;
  /** How high it is at the end, once the stairs and the short drops on its way have taken it down. */
  readonly feet: number;
  /** The height at which it last left stairs, by a drop that only they made safe. */
  readonly leftStairsAt: number | null;
}

export interface Terrain {
  /** Nothing is drawn: the scene's own ground is the only floor. */
  readonly isBare: boolean;
  readonly hasTraps: boolean;
  readonly hasWater: boolean;
  readonly groundLevel: number;
  /**
   * The highest floor at or below the feet, under any square. Feet inside drawn solid ground (a plateau, or
   * under a pit's or a water's bed) stand on top of it, unless another square stands or swims. Null below the
   * scene's own ground, where nothing is drawn.
   */
  floorUnder(footprint: Footprint, elevation: number): Floor | null;
  /** What a fall from there meets first. For a token already in water, the landing is where it is. */
  landingUnder(footprint: Footprint, elevation: number): Landing | null;
  /** The water that the token is in, at or below its surface and of any depth; null when dry. */
  immersionAt(footprint: Footprint, elevation: number): Immersion | null;
  /** The stairs that a token touches on its way from one footprint to another, at any height. */
  stairsBetween(from: Footprint, to: Footprint, level?: string): Stairs[];
  /** The unsprung trap that would swallow a token standing here, with its lid's elevation. */
  trapUnder(footprint: Footprint, elevation: number): Pick<TrapCrossing, "trap" | "lid"> | null;
  /** Follows a path whose first step is where the token stood. A drop under `shortestFall` is a step down. */
  walk(steps: readonly Step[], elevation: number, shortestFall: number, level?: string): Walk;
  /** Whether every square is over an open hole in a surface at the ground's level. */
  isOverHole(footprint: Footprint): boolean;
  /** The face of a drawn cliff or pit within `reach` pixels that spans this elevation. */
  faceBeside(footprint: Footprint, elevation: number, reach: number): Ground | null;
  /** The share, 0 to 1, of a straight line that lies in water. */
  shareInWater(from: Point3, to: Point3): number;
  /** The height of the floor that a ground replaces here: the rim of a pit. */
  rimOf(ground: Ground, footprint: Footprint): number;
  /** The same terrain with this trap open, or with every trap. */
  withTrapSprung(id?: string): Terrain;
}
