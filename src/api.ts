import { climb, type ClimbOptions } from "./features/climbing/index.js";
import { fall, pauseDetection, type FallOptions } from "./features/falling/index.js";
import { leap, type LeapOptions } from "./features/leaping/index.js";
import { dropObject, type DropOptions } from "./features/objects/index.js";
import { plunge, type PlungeOptions } from "./features/plunge/index.js";
import { holdUp, passRounds, swimCheck, toggleUnderwater, waterState } from "./features/underwater/index.js";
import { MODULE_ID } from "./foundry/module.js";
import { report } from "./foundry/problems.js";
import { readToken, type TokenInput } from "./foundry/token-input.js";
import * as rules from "./rules/index.js";
import { creatureOf, type Creature } from "./systems/index.js";

export type { FallDetail, PreFallDetail } from "./features/falling/index.js";
export type { ObjectImpactDetail } from "./features/objects/index.js";
export type { PlungeDetail } from "./features/plunge/index.js";
export type { WaterStateDetail } from "./features/underwater/index.js";

/**
 * `game.modules.get("falls-and-depths").api`. Measures are metres and kilograms as numbers, or text with a
 * unit. A function that acts resolves to null if it is cancelled or refused, and a refusal tells the user why.
 */
export interface Api {
  readonly rules: typeof rules;
  /** Null for a token whose actor is missing, or is no creature. */
  creature(token: TokenInput): Creature | null;
  /** Left out, the tokens are those selected. */
  fall(token?: TokenInput | readonly TokenInput[], options?: FallOptions): Promise<ChatMessage | null>;
  /** Left out, the token is the one selected. A failure falls on the same card. */
  climb(token?: TokenInput, options?: ClimbOptions): Promise<ChatMessage | null>;
  /** As `climb`, across a gap. */
  leap(token?: TokenInput, options?: LeapOptions): Promise<ChatMessage | null>;
  /** One card for all targets, and a second for the GMs if some are hidden. */
  dropObject(options?: DropOptions): Promise<ChatMessage | null>;
  /** Resolves to the module's card. The system posts its own for the attack roll. */
  plunge(options?: PlungeOptions): Promise<ChatMessage | null>;
  /** A Swim card for those of the tokens that are in the water; left out, they are those selected. */
  swimCheck(tokens?: TokenInput | readonly TokenInput[]): Promise<ChatMessage | null>;
  /** Holds them up in the water, or lets them go. Left out, `held` toggles. Resolves to the new state. */
  holdUp(tokens?: TokenInput | readonly TokenInput[], held?: boolean): Promise<boolean | null>;
  /** For GMs, outside combat: rounds pass for everyone in the water on the scene in view. One, if left out. */
  passRounds(count?: number): Promise<ChatMessage | null>;
  /** Null when the token is dry, or is no creature. */
  waterState(token: TokenInput): rules.SwimState | null;
  /** Flips the tokens' own "underwater" switch. Resolves to its new state. */
  toggleUnderwater(tokens?: TokenInput | readonly TokenInput[]): Promise<boolean | null>;
  /** For GMs. Left out, `paused` toggles. Resolves to the new state. */
  pauseDetection(paused?: boolean): Promise<boolean | null>;
}

/** A macro's user is told the cause, where a rejection would show them only that the macro failed. */
function reportingErrors<Args extends unknown[], Result>(
  act: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result | null> {
  return async (...args) => {
    try {
      return await act(...args);
    } catch (error) {
      report(error);
      return null;
    }
  };
}

/** In `init`. */
export function publishApi(): void {
  const api: Api = {
    rules,
    creature: (token) => creatureOf(readToken(token).actor),
    fall: reportingErrors(fall),
    climb: reportingErrors(climb),
    leap: reportingErrors(leap),
    dropObject: reportingErrors(dropObject),
    plunge: reportingErrors(plunge),
    swimCheck: reportingErrors(swimCheck),
    holdUp: reportingErrors(holdUp),
    passRounds: reportingErrors(passRounds),
    waterState,
    toggleUnderwater: reportingErrors(toggleUnderwater),
    pauseDetection: reportingErrors(pauseDetection),
  };
  Object.assign(game.modules.get(MODULE_ID) ?? {}, { api: Object.freeze(api) });
}
