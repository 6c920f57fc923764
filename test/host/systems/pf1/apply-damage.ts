import type { Client, Loose } from "../../types.js";

const PHYSICAL = ["bludgeoning", "piercing", "slashing"];

/** models/action/damage-part-model.mjs */
export class DamagePartModel {
  readonly types: Set<string>;

  constructor({ types }: Loose) {
    this.types = new Set(types);
  }
}

/**
 * applications/apply-damage.mjs, as far as its constructor goes: parts of the same types are merged, then each DR
 * is spent on the physical parts that have none of its types. Materials, energy and hardness are left out.
 */
export class ApplyDamage {
  readonly targets = new Map<string, Loose>();

  constructor({ instances, targets }: Loose) {
    const merged = new Map<string, number>();
    for (const { types, value } of instances) {
      const key = [...types].sort().join();
      merged.set(key, (merged.get(key) ?? 0) + value);
    }
    for (const actor of targets) {
      const parts = [...merged].map(([key, left]) => ({ types: key.split(","), left }));
      let total = 0;
      for (const { amount: whole, types } of actor.system.traits.dr?.value ?? []) {
        let amount = whole;
        for (const part of parts) {
          const has = (type: string): boolean => part.types.includes(type);
          const taken = PHYSICAL.some(has) && !types.some(has) ? Math.max(0, Math.min(amount, part.left)) : 0;
          amount -= taken;
          part.left -= taken;
          total += taken;
        }
      }
      this.targets.set(actor.uuid, { reduction: { total } });
    }
  }
}

/** documents/chat-message.mjs, as `onButton` in utils/chat.mjs reads it. */
export function messageClass(client: Client): Loose {
  return class ChatMessagePF extends client.ChatMessage {
    get systemRolls(): Loose {
      const revive = (roll: Loose): Loose => (roll?.class ? client.Roll.fromData(roll) : roll);
      const attacks = this.system.rolls?.attacks ?? [];
      // `_initRollObject` works in place.
      for (const attack of attacks) {
        attack.critConfirm = revive(attack.critConfirm);
        attack.damage = attack.damage.map(revive);
        attack.critDamage = attack.critDamage.map(revive);
      }
      return { attacks };
    }

    get actionSource(): Loose {
      const { actor, item, action } = this.system;
      return client.fromUuidSync(actor)?.items.get(item.id)?.actions.get(action.id) ?? null;
    }
  };
}
