import type { Client, Loose } from "../../types.js";
import type { StandInSystem } from "../stand-in.js";
import { actorData } from "./actor-data.js";
import { listenToChat } from "./chat.js";
import { CONDITIONS, ICON, texts } from "./config.js";
import { ActorDamageHelper } from "./damage.js";
import { actorClass, combatClass, effectClass, itemClass, messageClass } from "./documents.js";
import { driver } from "./driver.js";

/** The `init` handler of D35E.js. */
function init(client: Client): void {
  const { CONFIG, game } = client;
  CONFIG.Actor.documentClass = actorClass(client);
  CONFIG.Item.documentClass = itemClass(client);
  CONFIG.ActiveEffect.documentClass = effectClass(client);
  CONFIG.ChatMessage.documentClass = messageClass(client);
  CONFIG.Combat.documentClass = combatClass(client);
  game.D35E = { ActorPF: CONFIG.Actor.documentClass, Item35E: CONFIG.Item.documentClass, ActorDamageHelper };
  game.settings.register("D35E", "units", {
    scope: "world",
    config: true,
    type: String,
    default: "imperial",
  });
  // canvas/canvas.js, `getConditions`: the system's list takes the place of Foundry's, so no `fly` is left.
  const listed = CONDITIONS.filter((id) => id !== "wildshaped" && id !== "polymorphed");
  CONFIG.statusEffects = listed.map((id) => ({ id, name: id, img: ICON }));
}

export const system: StandInSystem = {
  id: "D35E",
  title: "D&D 3.5",
  version: "3.1.0",

  install(client) {
    client.Hooks.once("init", () => init(client));
    client.Hooks.once("i18nInit", () =>
      Object.assign(client.game.i18n.translations, { D35E: texts(client.game.i18n.lang) }),
    );
    client.Hooks.on("renderChatLog", (_log: Loose, html: HTMLElement) => listenToChat(client, html));
  },

  worldSettings: ({ units }) => ({ "D35E.units": units === "m" ? "metric" : "imperial" }),

  actorData,

  summary({ system: { attributes }, items }) {
    const { value: hp, max: maxHp, temp, nonlethal } = attributes.hp;
    const usable = items.filter(({ type }: Loose) => ["attack", "full-attack", "spell"].includes(type));
    return {
      hp,
      maxHp,
      temp: temp ?? 0,
      nonlethal: nonlethal ?? 0,
      armorClass: attributes.ac.normal.total,
      usable,
    };
  },

  useItem: (_actor, item) => driver.use(item),
};
