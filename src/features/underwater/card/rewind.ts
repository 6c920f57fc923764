import { isDealt, keeps } from "../../../cards/index.js";
import type { Row } from "./facts.js";
import { swimCards } from "./kind.js";

/** Undoes the later stages of the drowning whose stage this row has undone. Resolves to the cards that it ran through. */
export async function rewindDrowning(card: string, { subject, stage }: Row): Promise<string[]> {
  const ids = swimCards.ids();
  const isSame = (row: Row): boolean => row.subject.token === subject.token;
  const [cards, dealt]: [string[], string[]] = [[card], []];
  for (const id of ids.slice(ids.indexOf(card) + 1)) {
    const row = swimCards.read(id)?.rows.find(isSame);
    if (!row) continue;
    // It drew air in between, and this is another drowning.
    if (row.dcs.constitution !== null || (row.stage > 0 && row.stage <= stage)) break;
    cards.push(id);
    if (isDealt(row) && keeps(id)) dealt.unshift(id);
  }
  for (const id of dealt) {
    await swimCards.amend(id, (facts) => ({
      ...facts,
      rows: facts.rows.map((row): Row => (isSame(row) ? { ...row, state: "waiting" } : row)),
    }));
  }
  return cards;
}
