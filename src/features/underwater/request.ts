/** Who gets a row on a new Swim card, and when. All of it runs in the referee's tab. */
import { subjectOf } from "../../cards/index.js";
import { report } from "../../foundry/problems.js";
import { inTurn } from "../../foundry/queue.js";
import { presetName } from "../../foundry/settings.js";
import { retryLater } from "../../referee/index.js";
import { checksOnEntering, presetOf } from "../../rules/index.js";
import { scaleOf } from "../../scene/index.js";
import { modifiesRolls } from "./attacks/adjust.js";
import { owesSwim, type Row, type SwimFacts } from "./card/facts.js";
import { latestRow, swimCards, syncToken } from "./card/kind.js";
import { dropOf, newRow } from "./card/new-row.js";
import { isOn } from "./settings.js";
import { recordOf } from "./state/record.js";
import { isNewRound, roundOf, type Round } from "./state/rounds.js";
import { swimmerOf, type Swimmer } from "./state/swimmer.js";
import { lower } from "./state/sync.js";

export type Occasion =
  | { readonly type: "entry"; readonly splashes: ReadonlyMap<TokenDocument, number> }
  | { readonly type: "round"; readonly now: Round }
  | { readonly type: "request" };

export function isUnasked(swimmer: Swimmer): boolean {
  return swimmer.mustSwim && !swimmer.dead && swimmer.record.result === null && !owesSwim(latestRow(swimmer));
}

function owesCheckOrBreath({ mustSwim, dead, breath }: Swimmer): boolean {
  return (mustSwim && !dead) || breath !== null;
}

/** What the occasion asks of this creature; null for no row. */
function checksDue(swimmer: Swimmer, occasion: Occasion): { swims: boolean; breathes: boolean } | null {
  const { token, record } = swimmer;
  const inCombat = roundOf(token) !== null;
  if (occasion.type === "request") return { swims: true, breathes: !inCombat };
  if (occasion.type === "round") {
    // Where the card is the only place for the modifiers, those who make no check are listed too.
    const isListed = owesCheckOrBreath(swimmer) || !(modifiesRolls() || swimmer.dead || !isOn("waterChecks"));
    const isDue = recordOf(token) === null || isNewRound(record, occasion.now);
    return isListed && isDue ? { swims: true, breathes: true } : null;
  }
  const swims = isUnasked(swimmer) && checksOnEntering({ preset: presetName(), inCombat });
  const splashes = occasion.splashes.has(token) && !latestRow(swimmer);
  return swims || splashes ? { swims, breathes: false } : null;
}

/** A round is also started by a duty, which must not call for itself again. */
function onFault({ type }: Occasion): (error: unknown) => null {
  return (error) => {
    (type === "round" ? report : retryLater)(error);
    return null;
  };
}

/** The record names the card before the card exists, so that no new referee can ask twice. */
async function addToCard(token: TokenDocument, card: string, occasion: Occasion): Promise<Row | null> {
  let asked: Row | null = null;
  await syncToken(token, async (found) => {
    const plan = checksDue(found, occasion);
    if (!plan) return found.record;
    // One that was sinking, and never rolled, has gone on sinking.
    if (plan.breathes && found.state === "sinking" && owesSwim(latestRow(found)))
      await lower(token, dropOf(found));
    const { row, record } = newRow(swimmerOf(token, found.record) ?? found, plan);
    asked = { ...row, splash: (occasion.type === "entry" ? occasion.splashes.get(token) : null) ?? null };
    return { ...record, card, ...(occasion.type === "round" && occasion.now) };
  });
  return asked;
}

async function factsFor(
  id: string,
  tokens: readonly TokenDocument[],
  occasion: Occasion,
): Promise<SwimFacts | null> {
  // One token's fault stops no other.
  const asked = await Promise.all(
    tokens.map((token) => addToCard(token, id, occasion).catch(onFault(occasion))),
  );
  const first = tokens.find((_, index) => asked[index]);
  if (!first?.parent) return null;
  return {
    id,
    preset: { underwater: presetOf(presetName()).underwater },
    unit: scaleOf(first.parent).unit,
    round: (occasion.type === "round" ? occasion.now : roundOf(first))?.round ?? null,
    byHand: !modifiesRolls(),
    rows: asked.flatMap((row) => row ?? []),
  };
}

/** Brings the tokens in line, and posts what is due. Resolves to the first card's id, or null. */
export function postSwimCards(
  tokens: readonly TokenDocument[],
  occasion: Occasion,
  requestId: string = foundry.utils.randomID(),
): Promise<string | null> {
  return inTurn("swimCards", async () => {
    const unique = [...new Set(tokens)];
    const listed = unique.filter((token) => swimmerOf(token));
    await Promise.all(
      unique
        .filter((token) => !listed.includes(token))
        .map((token) => syncToken(token).catch(onFault(occasion))),
    );
    const items = listed.map((token) => ({ token, subject: subjectOf(token) }));
    return swimCards.post(requestId, items, (group, { id }) =>
      factsFor(
        id,
        group.map(({ token }) => token),
        occasion,
      ),
    );
  });
}
