/** Damage asks a climber for a check to hold on. */
import { keeps, kindOf, RECEIPTS_FLAG, storedRows, subjectOf } from "../../../cards/index.js";
import { isRecord, textAt, valueAt } from "../../../foundry/data.js";
import { spotOf } from "../../../foundry/movement.js";
import { inTurn } from "../../../foundry/queue.js";
import { isInScene } from "../../../foundry/token-input.js";
import { creatureOf, type Creature } from "../../../systems/index.js";
import { isWatched, rejudged } from "../../falling/index.js";
import { MOST_CHECKS } from "../card/facts.js";
import { climbCards, owedCheck } from "../card/kind.js";
import { newClimb } from "../card/new-card.js";
import { gripOf, wantedGrip } from "./hold.js";

export type Points = Pick<Creature, "hp" | "maxHp" | "temp" | "nonlethal">;

/** Points that go with the maximum, as when a rage ends, are no damage. */
export function isHurt(before: Points, now: Points): boolean {
  const wounds = ({ hp, maxHp, temp }: Points): number => maxHp - hp - temp;
  const hasLost = now.hp + now.temp < before.hp + before.temp && wounds(now) > wounds(before);
  return hasLost || now.nonlethal > before.nonlethal;
}

/** Whether this change to its actor comes from a card on which the token itself fell. That is no hit. */
export function isOwnFall(token: TokenDocument, changes: object): boolean {
  const receipts = valueAt(changes, `${RECEIPTS_FLAG}.cards`);
  return Object.keys(isRecord(receipts) ? receipts : {}).some((id) => {
    const message = game.messages.get(id);
    const rows = message && storedRows(message, kindOf(message) ?? "");
    return rows?.some((row) => textAt(row, "cause") && textAt(row, "subject.token") === token.uuid);
  });
}

/** In the tab that acts for the token. One that is helpless rolls nothing: the GM is offered its fall. */
export function askToHoldOn(token: TokenDocument): Promise<void> {
  return inTurn("fall", async () => {
    if (!isInScene(token) || !gripOf(token) || !isWatched(token)) return;
    const [grip, spot, owed] = [wantedGrip(token, null), spotOf(token), owedCheck(token)];
    if (!grip || creatureOf(token.actor)?.helpless !== false) return;
    if (owed && keeps(owed)) {
      return climbCards.amend(owed, ({ climb, ...facts }) =>
        rejudged({ ...facts, climb: { ...climb, count: Math.min(climb.count + 1, MOST_CHECKS) } }),
      );
    }
    const facts = newClimb(token, { start: spot, from: spot, to: spot, end: spot, grip }, grip, true);
    if (facts.climb.count > 0)
      await climbCards.post(foundry.utils.randomID(), [{ subject: subjectOf(token) }], () => facts);
  });
}
