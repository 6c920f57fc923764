import { listAt, valueAt } from "../../foundry/data.js";
import { inTurn } from "../../foundry/queue.js";
import { adapter, OWN_CONDITIONS, type Damage, type Health } from "../../systems/index.js";
import { tracked } from "./crossing.js";
import { planConditions, planPoints } from "./plan.js";
import { hasTodo, isSameClaim, isSameHarm, NO_CLAIM, type Claim, type Receipt } from "./receipt.js";
import { foundEarlier, foundState, withStability } from "./stable.js";
import { receiptsOf, tryReceipts, tryReceiptsFor, writeReceipts, type StoredReceipt } from "./store.js";

function conditionsOf({ conditions, drowning }: Claim, health: Health | null): string[] {
  return [...conditions, ...(health && drowning ? adapter().planDrowning(health, drowning).conditions : [])];
}

function stageBefore(receipt: Receipt | undefined): Claim["drowning"] {
  return ([0, 0, 1, 2] as const)[receipt?.drowning ?? 0];
}

/** Dead by the table's word, not by points or by a card. D35E would take that back at the next change of points. */
function isMarkedDead(actor: Actor.Implementation, health: Health, receipts: readonly Receipt[]): boolean {
  return (
    adapter().hasCondition(actor, "dead") &&
    !adapter().conditionsFrom(health).includes("dead") &&
    !receipts.some(({ holds, todo }) => holds.includes("dead") || todo.dead === false)
  );
}

async function writeClaim(
  actor: Actor.Implementation,
  card: string,
  revision: number,
  claim: Claim,
): Promise<void> {
  const receipts = receiptsOf(actor);
  const receipt = receipts.find((known) => known.card === card);
  if (isSameClaim(receipt ?? NO_CLAIM, claim) || (receipt?.revision ?? 0) > revision) return;

  const system = adapter();
  const health = system.readHealth(actor);
  const points = health && planPoints(system, health, receipt, claim);
  const earlier = receipts.filter((other) => other !== receipt);
  const { others, holds, todo } = planConditions({
    receipt,
    others: earlier,
    asked: conditionsOf(receipt ?? NO_CLAIM, health),
    wanted: conditionsOf(claim, health),
    implied: points ? system.conditionsFrom(points.health) : [],
    pointsChanged: Object.keys(points?.changed ?? {}).length > 0,
    resumed: claim.drowning ? [] : conditionsOf({ ...NO_CLAIM, drowning: stageBefore(receipt) }, health),
    has: (id) => system.hasCondition(actor, id),
  });
  // No one else sets these. One that is there already is left from a write that was lost, and must still end.
  const own = OWN_CONDITIONS.map(({ id }): string => id).filter((id) => claim.conditions.includes(id));
  const held = [...new Set([...holds, ...own])];
  const staysDead =
    health !== null && isMarkedDead(actor, health, receipts) && Object.keys(points?.changed ?? {}).length > 0;
  const written = {
    card,
    actor: actor.uuid,
    revision,
    ...claim,
    change: points?.change ?? {},
    holds: staysDead ? held.filter((id) => id !== "dead") : held,
    todo: staysDead ? { ...todo, dying: system.hasCondition(actor, "dying"), dead: true } : todo,
  };
  const before = receipt ?? NO_CLAIM;
  const isFirstHarm = health !== null && isSameHarm(before, NO_CLAIM);
  const found = isFirstHarm
    ? (foundState(health.points, (id) => system.hasCondition(actor, id)) ??
      foundEarlier(health.points, earlier))
    : receipt?.found;
  const kept =
    found && points && !staysDead && !isSameHarm(before, claim)
      ? withStability({ ...written, found }, points.health.points, {
          wanted: conditionsOf(claim, health),
          implied: system.conditionsFrom(points.health),
        })
      : { ...written, ...(!isFirstHarm && found && { found }) };
  const stillHeld = new Set(others.flatMap((other) => other.holds));
  const restarted = [...new Set(earlier.flatMap((other) => other.holds))].filter((id) => !stillHeld.has(id));
  const relieved = others.filter(
    (other, index) => JSON.stringify(other.todo) !== JSON.stringify(earlier[index]?.todo),
  );
  await tracked(actor, card, points?.health.points ?? {}, () =>
    writeReceipts(actor, [...relieved, kept], { points: points?.changed, restarted }),
  );
}

async function finishConditions(actor: Actor.Implementation): Promise<void> {
  const receipts = receiptsOf(actor).filter(hasTodo);
  if (receipts.length === 0) return;
  await adapter().setConditions(
    actor,
    Object.fromEntries(receipts.flatMap(({ todo }) => Object.entries(todo))),
  );
  await writeReceipts(
    actor,
    receiptsOf(actor)
      .filter(hasTodo)
      .map((receipt) => ({ ...receipt, todo: {} })),
  );
}

/** The one routine that changes an actor for a card. It is safe to repeat. */
export function settle(
  actor: Actor.Implementation,
  card: string,
  revision: number,
  claim: Claim,
): Promise<void> {
  return inTurn(actor.uuid, async () => {
    await writeClaim(actor, card, revision, claim);
    await finishConditions(actor);
  });
}

/**
 * Drops the receipts of these cards, which were deleted or are about the actor that this one is a copy of. Damage
 * and prone stay; the module's own conditions end.
 */
export function dropReceipts(
  actor: Actor.Implementation,
  strays: () => readonly StoredReceipt[],
): Promise<void> {
  return inTurn(actor.uuid, async () => {
    const [receipts, found] = [tryReceipts(actor), strays()];
    if (!receipts || found.length === 0) return;
    const living = receipts.filter(({ card }) => game.messages.has(card));
    const isHeldBy = (some: readonly unknown[], id: string): boolean =>
      some.some(
        (receipt) => listAt(receipt, "holds").includes(id) || valueAt(receipt, `todo.${id}`) !== undefined,
      );
    const ended = OWN_CONDITIONS.filter(({ id }) => isHeldBy(found, id) && !isHeldBy(living, id));
    await adapter().setConditions(actor, Object.fromEntries(ended.map(({ id }) => [id, false])));
    const dropped = new Set(found.map(({ card }) => String(card)));
    await writeReceipts(
      actor,
      living.filter(({ card }) => dropped.has(card)),
      { dropped: [...dropped] },
    );
  });
}

/** Whether this card's damage would grow, and leave the actor out of the fight. */
export function wouldPutDown(actor: Actor.Implementation, card: string, damage: Damage): boolean {
  const health = adapter().readHealth(actor);
  const receipt = tryReceiptsFor(actor, card)?.[0];
  const dealt = (receipt ?? NO_CLAIM).damage;
  const grows =
    damage.lethal > dealt.lethal || damage.lethal + damage.nonlethal > dealt.lethal + dealt.nonlethal;
  if (!health || !grows) return false;
  return adapter().isDown(planPoints(adapter(), health, receipt, { ...NO_CLAIM, damage }).health);
}
