import * as v from "valibot";
import { Amount, Count, DC, Finite, Spot } from "../../cards/index.js";
import { presetName } from "../../foundry/settings.js";
import { MAX_HEIGHT, PRESETS, type FallRules } from "../../rules/index.js";
import { CAUSES, Manner, Surface } from "./card/facts.js";
import { DOUBTS } from "./detect/verdict.js";
import { Stand } from "./stand.js";

const Length = v.pipe(Amount, v.maxValue(MAX_HEIGHT));

/** What the referee is told of a fall. Whatever is left out, it reads from the map. */
export const Start = v.object({
  token: v.string(),
  cause: v.picklist(CAUSES),
  manner: Manner,
  /** Where the move that was detected left the token. */
  at: v.optional(Spot),
  /** The height of the floor that it left, which stairs, a saddle or a key's rounding set apart from its elevation. */
  floor: v.optional(Finite),
  /** The elevation that it was lowered from, and the foot of that drop: the move may have gone on. */
  lowered: v.optional(v.object({ from: Finite, to: Spot })),
  trap: v.optional(v.object({ edge: Spot, inside: Spot })),
  height: v.optional(Length),
  surface: v.optional(Surface),
  depth: v.optional(Length),
  /** Of a Reflex save that avoids the fall. */
  dc: v.optional(DC),
  /** For lost flight: the rounds that it floats first, as they were rolled. */
  floatingRounds: v.optional(Count),
  /** Why the GM is asked first. */
  doubt: v.optional(v.picklist(DOUBTS)),
  /** The newest fall card that the token was on when it stepped off. */
  lastCard: v.optional(v.string()),
  /** For a fall that a user asks for. */
  from: v.optional(Stand),
  carrier: v.optional(v.string()),
});
export type Start = v.InferOutput<typeof Start>;

export function fallRules(): FallRules {
  return PRESETS[presetName()].falls;
}
