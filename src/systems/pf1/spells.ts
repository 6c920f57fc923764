import { listAt, numberAt, textAt } from "../../foundry/data.js";
import type { ItemUse } from "../adapter.js";
import type { ActionUse } from "./system.js";

const FIRE = /\b(fire|feu)\b/i;
const OTHER_ENERGY: readonly unknown[] = ["acid", "cold", "electric", "sonic"];

/** The first line of the spell's description, which is all that a scroll or a wand keeps of its level and descriptors. */
function headerOf(item: unknown): string {
  const html = textAt(item, "system.description.value") ?? "";
  return (html.split("</p>")[0] ?? "").replace(/<[^<>]*>|&nbsp;/g, " ");
}

export function isSpellHolder(item: unknown): boolean {
  return (
    textAt(item, "type") === "consumable" && /^(scroll|wand)$/.test(textAt(item, "system.subType") ?? "")
  );
}

/** From the DC that the system wrote for it, else from the lowest of the spell's classes. */
function heldLevel(item: unknown): number {
  const dcs = listAt(item, "system.actions").map((action) => textAt(action, "save.dc"));
  const inDC = /^10 \+ (\d)\[/m.exec(dcs.join("\n"))?.[1];
  const learned = /\b(?:level|niveau)\b([^;]*)/i.exec(headerOf(item))?.[1]?.match(/\b\d\b/g) ?? [];
  if (inDC === undefined && learned.length > 0) return Math.min(...learned.map(Number));
  return Number(inDC ?? Math.ceil((numberAt(item, "system.cl") ?? 0) / 2));
}

/** The item's own, or the least that can cast its spell. */
export function heldCasterLevel(item: unknown): number {
  return numberAt(item, "system.cl") || Math.max(1, heldLevel(item) * 2 - 1);
}

/** "Fire or cold" counts as fire, unless the action in use deals the other. */
function isFire(descriptors: readonly unknown[], { action }: ActionUse): boolean {
  const fiery = descriptors.map(String).find((text) => FIRE.test(text));
  const dealt = listAt(action, "damage.parts").flatMap((part) => listAt(part, "types"));
  const choseOther = dealt.some((type) => OTHER_ENERGY.includes(type)) && !dealt.includes("fire");
  return fiery !== undefined && !(/\b(or|ou)\b/.test(fiery) && choseOther);
}

export function spellOf(use: ActionUse): ItemUse["spell"] {
  const { item, action, shared } = use;
  if (textAt(item, "type") === "spell")
    return { level: shared.rollData.sl ?? 0, fire: isFire(listAt(item, "system.descriptors.total"), use) };
  if (!isSpellHolder(item)) return null;
  const descriptors = headerOf(item).match(/\[[^[\]]*\]/g) ?? listAt(action, "damage.parts.0.types");
  return {
    level: heldLevel(item),
    fire: isFire(descriptors, use),
    ...(textAt(item, "system.subType") === "wand" && { triggered: true }),
  };
}
