/** A request is repeated to the next referee, which must find its token where the first one did. */
import * as v from "valibot";
import { Spot } from "../../cards/index.js";
import { isSameSpot, isStillAt, moveToken, spotOf } from "../../foundry/movement.js";
import { motionOf } from "./detect/motion.js";
import { hasCardSince, latestFallCard } from "./midair/tracker.js";

/** Where a token was as the request was made, and its newest card then. */
export const Stand = v.object({ spot: Spot, lastCard: v.optional(v.string()) });
export type Stand = v.InferOutput<typeof Stand>;

export function standOf(token: TokenDocument): Stand {
  return { spot: spotOf(token), lastCard: latestFallCard(token)?.id };
}

/** The last referee may have moved the token for this request, and left before writing the card. */
export async function undoUnfinished(token: TokenDocument, { spot, lastCard }: Stand): Promise<void> {
  const { origin, wasOwn } = motionOf(token);
  // A tab that has just opened has seen no move, and takes the asker's word only for a way straight down.
  const wasTaken = origin ? wasOwn && isSameSpot(origin, spot) : isStillAt(token, spot);
  if (wasTaken && !hasCardSince(token, lastCard)) await moveToken(token, origin ?? spot);
}
