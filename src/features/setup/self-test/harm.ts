import { adapter } from "../../../systems/index.js";
import { HP, keeps } from "./actors.js";
import type { Card } from "./card.js";
import { expectNow, expectSoon } from "./expect.js";
import { api } from "./module.js";

/** The points lost since the creature was made. Wounds and vigor count non-lethal damage among the rest. */
function pointsLost(token: TokenDocument): number | null {
  const creature = api().creature(token);
  if (!keeps("hp")) return 0;
  return creature && HP - creature.hp + creature.nonlethal;
}

export function expectLost(token: TokenDocument, points: number): Promise<void> {
  return expectSoon("actor.damage", () => pointsLost(token), points);
}

/** The card shows this many dice, and the creature has lost exactly their sum. Resolves to the dice. */
export async function expectHarm(
  card: Card,
  token: TokenDocument,
  lethal: number,
  nonlethal = 0,
): Promise<number[]> {
  await card.applyIfAsked();
  const shown = { lethal: await card.dice("lethal"), nonlethal: await card.dice("nonlethal") };
  expectNow(
    "card.dice",
    { lethal: shown.lethal.length, nonlethal: shown.nonlethal.length },
    { lethal, nonlethal },
  );
  const felt = [...(keeps("hp") ? shown.lethal : []), ...(keeps("nonlethal") ? shown.nonlethal : [])];
  await expectLost(
    token,
    felt.reduce((total, die) => total + die, 0),
  );
  return [...shown.lethal, ...shown.nonlethal];
}

/** D&D 3.5 keeps a condition in an item, so the adapter is asked. */
export function expectStatus({ actor }: TokenDocument, id: string, present: boolean): Promise<void> {
  return expectSoon(id, () => actor && adapter().hasCondition(actor, id), present);
}
