import type { CardKind } from "./kind.js";
import { drawCardsInChat } from "./render/chat.js";
import { KINDS } from "./store.js";
import { keepCardsUp } from "./upkeep.js";

export { withValue } from "./actions.js";
export { byAudience, postedFor, publicName, shownName } from "./audience.js";
export { readDC } from "./checks/dc.js";
export { passes, type CheckResult } from "./checks/result.js";
export { rollQuietly, withAudience, withResult } from "./checks/roll.js";
export { checkViews, hasSecretRoll, testLabel, type ResultView } from "./checks/view.js";
export { arrivalOf, defineCard, type Cards, type StoredRow } from "./define.js";
export {
  diceText,
  diceView,
  Drawn,
  formula,
  rollDice,
  splitDice,
  sum,
  type DiceCup,
  type DiceLine,
  type Split,
} from "./dice.js";
export { damageText, stateText } from "./harm.js";
export type * from "./kind.js";
export { RECEIPTS_FLAG } from "./receipts/store.js";
export * from "./row.js";
export * from "./schemas.js";
export { cardAt, kindOf, storedRows } from "./store.js";
export { keeps, revise } from "./write.js";

/** In `init`. */
export function registerCards(all: readonly { readonly kind: CardKind }[]): void {
  for (const { kind } of all) KINDS.set(kind.kind, kind);
  drawCardsInChat();
  keepCardsUp();
}
