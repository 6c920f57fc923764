import type { Loose } from "../../types.js";

const total = (rolls: Loose[]): number => rolls.reduce((sum, roll) => sum + roll.total, 0);

/** action-use/chat-attack.mjs: one attack with its damage. The system never decides whether it hits. */
export class ChatAttack {
  attack: Loose = null;
  critConfirm: Loose = null;
  nonlethal = false;
  damage = { total: 0, rolls: [] as Loose[] };
  /** Its rolls are the extra ones, and its total the whole critical hit. */
  critDamage = { total: 0, rolls: [] as Loose[] };

  constructor(readonly shared: Loose) {}

  async addAttack(bonus: string): Promise<void> {
    const { action, rollData, attackBonus } = this.shared;
    this.attack = await action.rollAttack(rollData, [...attackBonus, bonus]);
    const { critRange, critMult } = action.ability;
    if (!action.isCombatManeuver && this.attack.natural >= critRange && critMult > 1) {
      this.critConfirm = await action.rollAttack(rollData, [...attackBonus, bonus]);
    }
  }

  async addDamage(critical: boolean): Promise<void> {
    const {
      action,
      rollData,
      damageBonus: extraParts,
      conditionalPartsCommon: conditionalParts,
    } = this.shared;
    const damage = critical ? this.critDamage : this.damage;
    const passes = critical ? action.ability.critMult - 1 : 1;
    for (let pass = 1; pass <= passes; pass++) {
      const copy = { ...rollData, critCount: critical ? pass : 0 };
      damage.rolls.push(...(await action.rollDamage(copy, { critical, extraParts, conditionalParts })));
    }
    damage.total = total(damage.rolls) + (critical ? total(this.damage.rolls) : 0);
    if (damage.total < 1) {
      damage.total = 1;
      this.nonlethal = true;
    }
    if (action.nonlethal || action.item.system.properties?.nnl) this.nonlethal = true;
  }
}
