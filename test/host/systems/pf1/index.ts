import type { Client, Loose } from "../../types.js";
import type { StandInSystem } from "../stand-in.js";
import { ActionUse } from "./action-use.js";
import { ItemAction } from "./action.js";
import { actorClass } from "./actor.js";
import { ApplyDamage, DamagePartModel, messageClass } from "./apply-damage.js";
import { listenToChat } from "./card.js";
import { Conditions } from "./conditions.js";
import { diceClasses } from "./dice.js";
import { driver } from "./driver.js";
import { itemClass } from "./item.js";
import { actorData } from "./sources.js";
import { word } from "./words.js";

/** applications/settings/health.mjs: the variant rules are set apart for characters and for NPCs. */
class HealthConfig {
  readonly variants: Loose;

  constructor({ variants = {} }: Loose = {}) {
    this.variants = variants;
  }

  getActorConfig(actor: Loose): Loose {
    return {
      rules: { useWoundsAndVigor: false, ...this.variants[actor.type === "character" ? "pc" : "npc"] },
    };
  }
}

/** The `init` hook of pf1.mjs. */
function initialize(client: Client): void {
  const { CONFIG, game, pf1 } = client;
  CONFIG.Actor.documentClass = pf1.documents.actor.ActorPF;
  CONFIG.Item.documentClass = pf1.documents.item.ItemPF;
  CONFIG.ChatMessage.documentClass = messageClass(client);
  CONFIG.time.roundTime = 6;
  CONFIG.Dice.rolls.push(pf1.dice.D20RollPF, pf1.dice.DamageRoll);
  const settings = {
    units: [String, "imperial"],
    weightUnits: [String, "default"],
    hideChatButtons: [Boolean, false],
    healthConfig: [HealthConfig, {}],
  };
  for (const [key, [type, initial]] of Object.entries(settings)) {
    game.settings.register("pf1", key, { scope: "world", config: false, type, default: initial });
  }
  pf1.registry.conditions = new Conditions(client);
  CONFIG.statusEffects = [...pf1.registry.conditions.values()].map((condition) => condition.toStatusEffect());
}

/**
 * Pathfinder 1e 11.11, which runs on Foundry 13 at most. File and symbol names in this folder's comments are
 * those of the sources embedded in that release's pf1.js.map.
 */
export const system: StandInSystem = {
  id: "pf1",
  title: "Pathfinder 1",
  version: "11.11",

  install(client) {
    const { Hooks, game } = client;
    // utils/lib.mjs: weights can have a unit of their own.
    const getWeightSystem = (): string => {
      const own = game.settings.get("pf1", "weightUnits");
      return own === "default" ? game.settings.get("pf1", "units") : own;
    };
    const convertWeight = (pounds: number): number => (getWeightSystem() === "metric" ? pounds / 2 : pounds);
    client.pf1 = {
      actionUse: { ActionUse },
      applications: { ApplyDamage },
      models: { action: { DamagePartModel } },
      components: { ItemAction },
      dice: diceClasses(client),
      documents: { actor: { ActorPF: actorClass(client) }, item: { ItemPF: itemClass(client) } },
      registry: {},
      utils: { getWeightSystem, convertWeight },
    };
    Hooks.once("init", () => initialize(client));
    Hooks.once("i18nInit", () => {
      for (const condition of client.pf1.registry.conditions.values()) {
        condition.name = word(client, game.i18n.localize(condition.name));
      }
    });
    // canvas/token-hud.mjs: `_getStatusEffectChoices` reads the choice of each status that the actor has.
    Hooks.on("renderTokenHUD", ({ actor, choices }: Loose) => {
      for (const id of actor?.statuses ?? [])
        if (!choices.includes(id)) throw new TypeError(`The token HUD has no choice for the status ${id}`);
    });
    Hooks.on("renderChatMessageHTML", (message: Loose, html: HTMLElement) =>
      listenToChat(client, message, html),
    );
  },

  worldSettings: ({ units }) => ({ "pf1.units": units === "m" ? "metric" : "imperial" }),

  actorData,

  summary({ system: { attributes }, items }) {
    const { value: hp, max: maxHp, temp, nonlethal } = attributes.hp;
    const usable = items.filter((item: Loose) => item.hasAction);
    return { hp, maxHp, temp, nonlethal, armorClass: attributes.ac.normal.total, usable };
  },

  useItem: (_actor, item) => driver.use(item),
};
