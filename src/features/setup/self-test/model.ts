import type { Stage } from "./stage.js";

export interface Scenario {
  /** Its title is under `FALLS.SelfTest.Scenarios`. */
  readonly id: string;
  /** The scenarios change no setting, so one that the world's settings rule out is passed over. */
  readonly skip?: () => SkipReason | null;
  run(stage: Stage): Promise<void>;
}

export type SkipReason = "detection" | "switchedOff";

export type Result =
  | { readonly id: string; readonly outcome: "passed" }
  | { readonly id: string; readonly outcome: "skipped"; readonly reason: SkipReason }
  | { readonly id: string; readonly outcome: "failed"; readonly error: unknown };
