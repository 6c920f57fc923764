import { keeps } from "../../../cards/index.js";
import { batched, gathered, pause } from "../../../foundry/time.js";
import { asUpkeep } from "../../../referee/index.js";
import { swimCards } from "../card/kind.js";
import { recordOf } from "./record.js";
import { askOnEntering, syncSwimmers } from "./sync.js";

/** Tokens that are moved together arrive one by one, and share a card. */
const TOGETHER = 150;
const LONGEST_WAIT = 3000;
/** The same move may be a fall, whose card comes first, or be cut short by a trap on the way. */
const FALLS_FIRST = 500;

/** For a token that has not moved, and is asked nothing. */
export const syncSoon = batched<TokenDocument>(TOGETHER, (tokens) => asUpkeep(syncSwimmers(tokens)));

/** The tokens that have moved while they owed a Swim check, with the request that had asked for it. */
const movedOwing = new WeakMap<TokenDocument, string | null>();

export function noteMoveOwing(token: TokenDocument): void {
  const record = recordOf(token);
  if (record?.swim?.outcome === null) movedOwing.set(token, record.request);
}

interface Arrival {
  readonly token: TokenDocument;
  readonly splash: number | undefined;
  readonly done: (work: Promise<unknown>) => void;
}

const gather = gathered<Arrival>(TOGETHER, LONGEST_WAIT, (arrivals) => {
  const work = syncSwimmers(
    arrivals.map(({ token }) => token),
    {
      async act(drafts) {
        for (const draft of drafts) {
          const { token, record } = draft;
          if (movedOwing.get(token) === record.request) await draft.roll(["swim"]);
          movedOwing.delete(token);
          askOnEntering(draft);
          draft.splash =
            arrivals.findLast((arrival) => arrival.token === token && arrival.splash)?.splash ?? null;
          if (draft.splash !== null && draft.immersed && !draft.hasRow) draft.turnPage(null);
        }
        return undefined;
      },
    },
  );
  // A failure is told once, not once for each token.
  arrivals.forEach(({ done }, index) => done(index === 0 ? work : work.catch(() => null)));
});

function arrive(token: TokenDocument, splash?: number): Promise<unknown> {
  return new Promise((done) => gather({ token, splash, done }));
}

/** For a token that may have entered the water, or left it. */
export async function enterSoon(token: TokenDocument): Promise<void> {
  if (!recordOf(token)) await pause(FALLS_FIRST);
  await arrive(token);
}

/** Resolves to the Swim card that tells of this fall. Its move may have posted that card already. */
export async function tellOfSplash(token: TokenDocument, height: number): Promise<string | null> {
  await arrive(token, height);
  const id = recordOf(token)?.card;
  if (!id || !swimCards.read(id) || !keeps(id)) return null;
  await swimCards.amend(id, (facts) => ({
    ...facts,
    rows: facts.rows.map((row) => (row.subject.token === token.uuid ? { ...row, splash: height } : row)),
  }));
  return id;
}
