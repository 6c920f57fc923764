import type { StandInSystem } from "./systems/stand-in.js";

/** A value whose shape is Foundry's or a system's. The host is written without Foundry's declarations. */
export type Loose = ReturnType<typeof JSON.parse>;

/** Plain JSON, as the server stores it. */
export type Source = Record<string, Loose>;

/** One browser tab: a window that holds Foundry's globals (`game`, `Hooks`, `CONFIG`, `foundry`, `Roll`…). */
export type Client = Window & Record<string, Loose>;

export interface WorldOptions {
  readonly system: "pf1" | "D35E" | "generic";
  readonly foundry: 13 | 14;
  readonly lang: "en" | "fr";
  readonly units: "m" | "ft";
  readonly gms: 0 | 1 | 2;
  readonly seed: number;
  /** `contrary` takes the other answer wherever Foundry's public sources leave a behaviour open. */
  readonly profile: "usual" | "contrary";
}

/** `player2` owns nothing and is away until a test connects them. */
export type UserName = "gm" | "gm2" | "player" | "player2";

export interface SavedWorld {
  readonly options: WorldOptions;
  readonly time: number;
  readonly store: Record<string, Source[]>;
  /** Each user's client settings. */
  readonly browsers: Record<string, Source>;
}

export interface OpenOptions extends Partial<WorldOptions> {
  /** Whether `player` connects at the start. */
  readonly players?: 0 | 1;
  /** False leaves the module disabled. */
  readonly module?: boolean;
  /** Other active modules, each with the RegionBehavior sub-types that it declares: `{ stairs: ["ramp"] }`. */
  readonly modules?: Readonly<Record<string, readonly string[]>>;
  /** True for a world that has not seen the module's welcome card. */
  readonly welcome?: boolean;
  /** World settings, by `namespace.key`. A bare key is the module's. */
  readonly settings?: Source;
  /** Runs in each client before `init`, as another module would. */
  readonly script?: (client: Client) => void;
  /** A system's own code, in place of its stand-in. */
  readonly installed?: StandInSystem;
  readonly saved?: SavedWorld;
}
