import { tabOf } from "../../client/tab.js";
import type { Client, Loose, Source } from "../../types.js";
import { drawCard } from "./chat.js";
import { rollAbilityTest, rollAfterDialog, rollSkill } from "./checks.js";
import type { SKILLS } from "./config.js";
import { completeActor, completeItem } from "./template.js";
import { mirrorEffect, mirrorIcons, submittedData } from "./update.js";
import { use } from "./use.js";

/** actor/entity.js. */
export function actorClass(client: Client): Loose {
  return class ActorPF extends client.Actor {
    constructor(data: Source = {}, context: Source = {}) {
      super(context.stored ? data : completeActor(data), context);
    }

    getRollData() {
      return { ...this.system, uuid: this.uuid };
    }

    async update(changes: Source, options: Source = {}) {
      const updated = await super.update(await submittedData(this, changes, options), {
        ...options,
        diff: true,
      });
      await mirrorIcons(this);
      return updated ?? this;
    }

    async refresh(options: Source = {}) {
      if (this.isOwner && options.stopUpdates !== true) await this.update({});
    }

    async createEmbeddedDocuments(type: string, data: Source[], options: Source = {}) {
      const created = await super.createEmbeddedDocuments(type, data, options);
      await this.refresh(options);
      return created;
    }

    async deleteEmbeddedDocuments(type: string, ids: string[], options: Source = {}) {
      const deleted = await super.deleteEmbeddedDocuments(type, ids, options);
      await this.refresh(options);
      return deleted;
    }

    rollSkill(id: keyof typeof SKILLS, options: Source = {}) {
      return rollSkill(this, id, options);
    }

    async rollSavingThrow(id: string, _ability: unknown, target: number, options: Source = {}) {
      if (!this.sourceDetails) await this.refresh();
      const { total } = this.system.attributes.savingThrows[id];
      return rollAfterDialog(this, "Saving Throw", total, { ...options, target, template: "saving-throw" });
    }

    rollGrapple(target: number | null, options: Source = {}) {
      const total = this.system.attributes.cmb.total + (this.getRollData().featGrapple ?? 0);
      return rollAfterDialog(this, "Grapple", total, { ...options, target, template: "grapple" });
    }

    rollAbilityTest(id: string) {
      return rollAbilityTest(this, id);
    }
  };
}

/** item/entity.js and item/extensions/charges.js, for prepared spells and single-use items. */
export function itemClass(client: Client): Loose {
  return class Item35E extends client.Item {
    constructor(data: Source = {}, context: Source = {}) {
      super(context.stored ? data : completeItem(data), context);
    }

    get hasAttack() {
      return ["mwak", "rwak", "msak", "rsak"].includes(this.system.actionType);
    }

    get hasDamage() {
      return this.system.damage?.parts?.length > 0;
    }

    get hasEffect() {
      return this.hasDamage;
    }

    get hasAction() {
      return this.hasAttack || this.hasDamage;
    }

    get isCharged() {
      return this.type === "consumable" && this.system.uses?.per === "single";
    }

    get chargeCost() {
      return 1;
    }

    get charges() {
      if (this.type !== "spell") return this.isCharged ? this.system.quantity : 0;
      return this.system.atWill ? Infinity : (this.system.preparation?.preparedAmount ?? 0);
    }

    async addCharges(count: number) {
      const path = this.type === "spell" ? "system.preparation.preparedAmount" : "system.quantity";
      if (!this.system.atWill) await this.update({ [path]: Math.max(0, this.charges + count) });
    }

    async update(changes: Source, options: Source = {}) {
      const updated = await super.update(changes, options);
      if (this.type === "buff") await this.actor?.refresh(options);
      return updated;
    }

    // The options are required: the system takes them apart with no default.
    use({ ...options }: Source, _actor: Loose, skipChargeCheck = false) {
      return use(this, options, skipChargeCheck);
    }
  };
}

/** ae/entity.js. Foundry does not wait for these two. */
export function effectClass(client: Client): Loose {
  return class ActiveEffectD35E extends client.ActiveEffect {
    _onCreate(data: Source, options: Source, userId: string) {
      super._onCreate(data, options, userId);
      tabOf(client).guard(() => mirrorEffect(this, true, options, userId));
    }

    _onDelete(options: Source, userId: string) {
      super._onDelete(options, userId);
      tabOf(client).guard(() => mirrorEffect(this, false, options, userId));
    }
  };
}

/** sidebar/chat-message.js: the system's cards are drawn anew from their flags each time. */
export function messageClass(client: Client): Loose {
  return class ChatMessagePF extends client.ChatMessage {
    renderHTML(...args: unknown[]) {
      if (this.flags.D35E?.template) this.content = drawCard(client, this.flags.D35E.chatTemplateData);
      return super.renderHTML(...args);
    }
  };
}

/** combat/combat.js: it fires `updateCombat` itself, with a combatant or nothing in the place of the changes. */
export function combatClass(client: Client): Loose {
  return class CombatD35E extends client.Combat {
    async deleteEmbeddedDocuments(type: string, ids: string[]) {
      await super.deleteEmbeddedDocuments(type, ids);
      client.Hooks.callAll("updateCombat", this, this.combatant);
    }
  };
}
