/** How time passes in the water: by a combat's rounds, or by the GM's word. All of it runs in the referee's tab. */
import { MAX_ROWS } from "../../cards/index.js";
import { Refusal } from "../../foundry/problems.js";
import { breathLeft } from "../../rules/swim-record.js";
import { modifiesRolls } from "./attacks/adjust.js";
import { isOn } from "./settings.js";
import type { Draft } from "./state/draft.js";
import { hasHadTurn, isNewRound } from "./state/rounds.js";
import { endHolds, syncSwimmers } from "./state/sync.js";

/** Where the card is the only place for the modifiers, those who make no check are listed too. */
function isListed({ mustSwim, record: { holdsBreath, heldUp, swim } }: Draft): boolean {
  return mustSwim || holdsBreath || heldUp || swim !== null || (!modifiesRolls() && isOn("waterChecks"));
}

function listOnly(drafts: readonly Draft[]): void {
  for (const draft of drafts) draft.needsRow &&= isListed(draft);
}

/** The last round of each combat that had too many swimmers for a card. It is refused once, and not counted. */
const refused = new WeakMap<Combat, number>();

/** Begins the combat's round for those who have not had it, and rolls for those whose turn has ended. */
export function followCombat(combat: Combat, tokens: readonly TokenDocument[]): Promise<unknown> {
  return syncSwimmers(tokens, {
    async act(all) {
      const drafts = all.filter(({ now }) => now?.combat === combat.id && now.round !== refused.get(combat));
      const due = drafts.filter(({ stored, now }) => !stored || isNewRound(stored, now));
      // A holder's last check may end its hold.
      for (const draft of due) if (draft.immersed) await draft.roll();
      endHolds(all);
      for (const draft of due) await draft.nextRound();
      listOnly(due);
      const count = due.filter(({ needsRow }) => needsRow).length;
      if (count > MAX_ROWS) {
        refused.set(combat, combat.round);
        throw new Refusal("Cards.TooMany", { count, max: MAX_ROWS });
      }
      for (const draft of drafts) {
        const isLate = draft.immersed && !due.includes(draft) && hasHadTurn(draft.record, draft.now);
        if (isLate) await draft.roll(["swim"]);
      }
      return due.length > 0 ? { passed: 0 } : undefined;
    },
  });
}

/** The last round of a combat ends with it. */
export function endCombat(tokens: readonly TokenDocument[]): Promise<unknown> {
  return syncSwimmers(tokens, {
    async act(drafts) {
      for (const draft of drafts) if (draft.immersed && !draft.now) await draft.roll();
      return undefined;
    },
  });
}

function needsTheGM({ record, immersed }: Draft, wasSinking: boolean): boolean {
  if (!immersed || immersed.body.dead) return false;
  const sinks = record.swim?.outcome === "sinking" && (!wasSinking || record.swim.sank > 0);
  return sinks || breathLeft(record, immersed.body.breath) === 0 || record.drowning !== null;
}

/** For those in no combat. Every check is rolled, and it stops after a round in which someone sinks or has no air left. */
export function passTime(
  tokens: readonly TokenDocument[],
  count: number,
  id: string,
): Promise<string | null> {
  return syncSwimmers(tokens, {
    id,
    async act(all) {
      // The referee before this one may have done it.
      if (all.some(({ record }) => record.request === id)) return undefined;
      const drafts = all.filter(({ now }) => !now);
      if (!drafts.some(({ immersed }) => immersed))
        throw new Refusal(all.some(({ immersed }) => immersed) ? "Underwater.InCombat" : "Underwater.NoOne");
      let passed = 0;
      for (let stops = false; passed < count && !stops; passed++) {
        for (const draft of drafts) if (draft.immersed) await draft.roll();
        endHolds(drafts);
        for (const draft of drafts) {
          const wasSinking = draft.record.state === "sinking";
          await draft.nextRound();
          if (draft.immersed) await draft.roll();
          stops ||= needsTheGM(draft, wasSinking);
        }
      }
      if (drafts.some((draft) => draft.needsRow && isListed(draft))) listOnly(drafts);
      return { passed };
    },
  });
}
