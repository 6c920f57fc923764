import { isRecord, listAt, numberAt } from "../foundry/data.js";

/** The results of the first dice in a stored roll, however deep in brackets the system has put them. */
export function facesIn(roll: unknown): number[] {
  if (!isRecord(roll)) return [];
  const own = listAt(roll, "results").flatMap((result) => numberAt(result, "result") ?? []);
  return [own, ...Object.values(roll).map(facesIn)].find((faces) => faces.length > 0) ?? [];
}

/** An attack roll against a defence: a natural 20 always reaches it, and a natural 1 never does. */
export function reachesDefence(total: number, natural: number | null, defence: number): boolean {
  return natural === 20 || (natural !== 1 && total >= defence);
}
