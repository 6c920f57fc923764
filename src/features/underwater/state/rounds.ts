import type { WaterRecord } from "./record.js";

export interface Round {
  readonly combat: string;
  readonly round: number;
}

export function tokensIn(combat: Combat): TokenDocument[] {
  return combat.turns.flatMap(({ token }) => token ?? []);
}

/** The round of the token's own combat; null when it is in none that has begun. */
export function roundOf(token: TokenDocument): Round | null {
  const combats = game.combats.filter((combat) => combat.started && tokensIn(combat).includes(token));
  const combat = combats.find(({ active }) => active) ?? combats[0];
  return combat ? { combat: combat.id, round: combat.round } : null;
}

/** Going back a round, then forward again, counts nothing twice. */
export function isNewRound(record: WaterRecord, now: Round | null): boolean {
  return now !== null && (record.combat !== now.combat || record.round < now.round);
}
