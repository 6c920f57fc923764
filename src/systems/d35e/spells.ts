import { listAt, textAt } from "../../foundry/data.js";
import type { ItemUse } from "../adapter.js";
import { amount, isSet } from "./bridge.js";
import { isNamed } from "./features.js";

const FIRE = /\b(fire|feu)\b/i;
/** The spells of the SRD that have the fire descriptor, which a scroll or a wand does not keep. */
const FIRE_SPELLS =
  /\b(burning hands|scorching ray|fireball|(wall|rain) of fire|fire (seeds|shield|storm|trap)|flame (arrow|blade|strike)|flaming sphere|produce flame|heat metal|incendiary cloud|meteor swarm|hellball|dragon (knight|strike)|mains brulantes|rayon ardent|(boule|mur|pluie|germes|bouclier|tempete|piege|lame|colonne|sphere) (de|a) feu|fleches? enflammees?|flammes|metal brulant|nuage incendiaire|nuee de meteores)\b/;
/** A force spell, whose damage the compendium stores as fire. */
const RUNES = /\b(explosive runes|runes explosives)\b/;

/** Monsters' spells are often left at level 0. The lowest of its classes stands in, as on the system's scrolls. */
function levelOf(spell: unknown): number {
  const learned = listAt(spell, "system.learnedAt.class").map((row) => amount(row, "1"));
  const level = amount(spell, "system.level") || (learned.length > 0 ? Math.min(...learned) : 0);
  return Math.max(0, level + amount(spell, "system.slOffset"));
}

/** `dealsFire` tells of a spell that is known by nothing else. */
export function spellOf(item: unknown, dealsFire: boolean): ItemUse["spell"] {
  if (textAt(item, "type") === "spell")
    return { level: levelOf(item), fire: FIRE.test(textAt(item, "system.types") ?? "") };
  const holder = textAt(item, "system.consumableType");
  if (!isSet(item, "system.isFromSpell") || (holder !== "scroll" && holder !== "wand")) return null;
  return {
    // It keeps no level; its DC is 10 + 1.5 × level, rounded down.
    level: Math.max(0, Math.ceil((amount(item, "system.save.dc") - 10) / 1.5)),
    fire: isNamed(item, FIRE_SPELLS) || (dealsFire && !isNamed(item, RUNES)),
    ...(holder === "wand" && { triggered: true }),
  };
}
