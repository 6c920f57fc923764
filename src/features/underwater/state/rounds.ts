import type { WaterRecord } from "./record.js";

export interface Round {
  readonly combat: string;
  readonly round: number;
  readonly turn: number;
  /** The token's own turn in the round. */
  readonly place: number;
}

export function tokensIn(combat: Combat): TokenDocument[] {
  return combat.turns.flatMap(({ token }) => token ?? []);
}

/** For every token in a combat that has begun. The active combat wins over any other. */
export function roundsNow(): Map<TokenDocument, Round> {
  const rounds = new Map<TokenDocument, Round>();
  for (const combat of game.combats.filter(({ started }) => started)) {
    const { id, round, turn, active, turns } = combat;
    turns.forEach(({ token }, place) => {
      if (token && (active || !rounds.has(token)))
        rounds.set(token, { combat: id, round, turn: turn ?? 0, place });
    });
  }
  return rounds;
}

export function roundOf(token: TokenDocument): Round | null {
  return roundsNow().get(token) ?? null;
}

/** Going back a round, then forward again, counts nothing twice. */
export function isNewRound(record: WaterRecord, now: Round | null): boolean {
  return now !== null && (record.combat !== now.combat || record.round < now.round);
}

/** Whether its turn has ended since its checks were asked. */
export function hasHadTurn(record: WaterRecord, now: Round | null): boolean {
  return now?.round === record.round && record.turn <= now.place && now.place < now.turn;
}
