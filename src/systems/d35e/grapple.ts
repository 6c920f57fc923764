import { numberAt, textAt, valueAt } from "../../foundry/data.js";
import { guarded } from "../../foundry/problems.js";
import type { AttackAdjustment, ItemUse } from "../adapter.js";
import { amount, invoke, listen } from "./bridge.js";
import { addToCard, cardActorUuid } from "./cards.js";
import { currentTargets, tokenOf, watchers } from "./uses.js";

/* The sheet's Grapple button uses no item and fires no hook, so the actor's method is wrapped. */

type RollGrapple = (this: Actor.Implementation, ...args: unknown[]) => Promise<unknown>;
type ItemClass = new (data: object, context: object) => Item.Implementation;

interface Grapple {
  readonly use: ItemUse;
  readonly adjustments: readonly AttackAdjustment[];
}

/** The lines for the card of each grapple check under way, by actor uuid. */
const cardLines = new Map<string | null, string[]>();

function useOf(actor: Actor.Implementation, args: unknown[]): ItemUse {
  const data = { name: game.i18n.localize("D35E.Grapple"), type: "attack", system: { actionType: "mwak" } };
  return {
    actor,
    token: tokenOf(actor),
    // Never saved, like the item behind the sheet's own Melee button.
    item: new (valueAt(game, "D35E.Item35E") as ItemClass)(data, { parent: actor }),
    targets: currentTargets(),
    attack: { kind: "grapple", piercing: false },
    spell: null,
    takesAction: true,
    async repeat() {
      await invoke(actor, "rollGrapple", ...args);
    },
    waste: () => Promise.resolve(),
  };
}

/** Null when it is stopped. A check that resists another's grapple is adjusted, and never stopped. */
const begin = guarded(
  "system",
  (actor: Actor.Implementation, args: unknown[], resists: boolean): Grapple | null => {
    const use = useOf(actor, args);
    if (!resists && !watchers.every((watcher) => watcher.allows(use))) return null;
    return { use, adjustments: watchers.map((watcher) => watcher.adjusts(use)) };
  },
);

const complete = guarded("system", (use: ItemUse) => {
  for (const watcher of watchers) watcher.completed(use);
});

/** The system copies the roll data before its first `await`, and adds `featGrapple` to the check. */
export function withBonus(
  actor: Actor.Implementation,
  bonus: number,
  start: () => Promise<unknown>,
): Promise<unknown> {
  const data = actor.getRollData();
  const value = (): object => ({ ...data, featGrapple: amount(data, "featGrapple") + bonus });
  Object.defineProperty(actor, "getRollData", { value, configurable: true });
  try {
    return start();
  } finally {
    Reflect.deleteProperty(actor, "getRollData");
  }
}

function wrapped(original: RollGrapple): RollGrapple {
  return async function (...args) {
    const resists = Boolean(args[0]);
    const start = (): Promise<unknown> => original.apply(this, args);
    const grapple = this.isOwner ? begin(this, args, resists) : undefined;
    if (grapple === undefined) return start();
    if (grapple === null) return undefined;

    const modifiers = grapple.adjustments.flatMap((adjustment) => adjustment.modifiers);
    const bonus = modifiers.reduce((sum, { value }) => sum + value, 0);
    cardLines.set(this.uuid, [
      ...modifiers.map(({ label, value }) => `${label} ${value < 0 ? "" : "+"}${value}`),
      ...grapple.adjustments.flatMap((adjustment) => adjustment.notes),
    ]);
    try {
      const roll = await (bonus === 0 ? start() : withBonus(this, bonus, start));
      if (!resists && numberAt(roll, "total") !== null) complete(grapple.use);
      return roll;
    } finally {
      cardLines.delete(this.uuid);
    }
  };
}

function beforeCard(message: unknown): void {
  if (textAt(message, "flags.D35E.template")?.endsWith("/grapple.html") !== true) return;
  // Unlike an attack's card, this one draws its properties as markup.
  const lines = cardLines.get(cardActorUuid(message)) ?? [];
  addToCard(
    message,
    lines.map((line) => foundry.utils.escapeHTML(line)),
  );
}

export function setupGrapple(): void {
  const actors = valueAt(game, "D35E.ActorPF.prototype") as { rollGrapple?: RollGrapple } | undefined;
  if (actors?.rollGrapple === undefined) return;
  actors.rollGrapple = wrapped(actors.rollGrapple);
  listen("preCreateChatMessage", beforeCard);
}
