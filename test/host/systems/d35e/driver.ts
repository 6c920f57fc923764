import { MODULE_TITLE } from "../../../../src/foundry/module.js";
import type { Source } from "../../types.js";
import type { CardAttack, Driver } from "../driver.js";
import { items } from "./items.js";
import { ammunitionFor } from "./use.js";

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'", "&#39;": "'", "&amp;": "&" };

/** What a reader sees of a tooltip: tags vanish, and entities become their characters. */
function rowsOf(tooltip = ""): { label: string; value: number }[] {
  return [...tooltip.matchAll(/<tr>\s*<td>(.*?)<\/td>\s*<td><b>(-?\d+)<\/b>/gs)].map(([, html, value]) => ({
    label: html
      .replace(/<.*?>/g, "")
      .replace(/&.*?;/g, (entity) => ENTITIES[entity] ?? entity)
      .trim(),
    value: Number(value),
  }));
}

function readAttack({
  attack,
  critConfirm,
  damage,
  critDamage,
  hasCritConfirm,
  hasDamage,
}: Source): CardAttack {
  const [die, ...modifiers] = rowsOf(attack.tooltip);
  return {
    natural: die.value,
    total: attack.total,
    modifiers,
    confirmation: hasCritConfirm ? critConfirm.total : null,
    damage: hasDamage ? damage.total : null,
    critDamage: hasDamage && hasCritConfirm ? critDamage.total : null,
    // A part's source follows its type, in brackets.
    damageLabels: rowsOf(damage.tooltip).map(({ label }) => /^[\w ,]+ \((.*)\)$/s.exec(label)?.[1] ?? label),
  };
}

export const driver: Driver = {
  async use(item, { full = false } = {}) {
    await item.use({ ev: { answer: { button: full ? "multi" : "normal" } } });
  },

  async grapple(actor) {
    await actor.rollGrapple(null, { event: { answer: { button: "normal" } } });
  },

  readCard({ flags, speakerActor }) {
    const card = flags.D35E?.chatTemplateData;
    if (!card?.item) return null;
    // A spell that rolls something posts its description first.
    if (!card.attacks && speakerActor?.items.get(card.item.id)?.hasAction) return null;
    return {
      targets: Array.from(card.targets ?? [], ({ id }: Source) => id),
      // The other groups are the system's own.
      notes: [...(card.properties ?? [])].flatMap(({ header, value }) =>
        header === MODULE_TITLE ? [...value] : [],
      ),
      attacks: [...(card.attacks ?? [])].filter(({ hasAttack }) => hasAttack).map(readAttack),
    };
  },

  remaining(item) {
    const current = item.actor.items.get(item.id);
    return current.type === "spell" ? current.charges : (ammunitionFor(current)?.system.quantity ?? 0);
  },

  items,
};
