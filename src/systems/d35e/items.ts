import { listAt, textAt, valueAt } from "../../foundry/data.js";
import type { AttackKind, ItemUse, Weapon } from "../adapter.js";
import { rangedKind } from "../weapons.js";
import { isSet } from "./bridge.js";
import { isNamed, namesOf } from "./features.js";
import { readSheet } from "./sheet.js";
import { spellOf } from "./spells.js";

const GRAPPLE = /\b(grapple|lutte)\b/;

export function itemOf(actor: Actor.Implementation, id: string | null): Item.Implementation | undefined {
  return actor.items.get(id ?? "");
}

/** An attack keeps a copy of its weapon's properties, which may be older than the weapon's own. */
function hasProperty(actor: Actor.Implementation, attack: unknown, key: string): boolean {
  const weapon = itemOf(actor, textAt(attack, "system.originalWeaponId"));
  return isSet(attack, `system.originalWeaponProperties.${key}`) || isSet(weapon, `system.properties.${key}`);
}

/** A row is `[formula, label, type id]`, with either of the last two blank. */
function deals(item: unknown, type: RegExp): boolean {
  return listAt(item, "system.damage.parts").some((row) =>
    type.test(textAt(row, "2") || (textAt(row, "1") ?? "")),
  );
}

function kindOf(actor: Actor.Implementation, item: unknown): AttackKind | null {
  const action = textAt(item, "system.actionType") ?? "";
  if (!/^[mr][ws]ak$/.test(action)) return null;
  const magic = textAt(item, "type") === "spell" || isSet(item, "system.isFromSpell");
  // The sheet's plain Ranged button also rolls a spell attack.
  const touch = isSet(item, "system.ability.vsTouchAc") || (magic && action[1] === "s");
  if (action[0] === "m") {
    if (!magic && isNamed(item, GRAPPLE)) return "grapple";
    return touch ? "meleeTouch" : "melee";
  }
  if (!magic) {
    if (isSet(item, "system.thrown") || hasProperty(actor, item, "thr")) return "thrown";
    // The system knows no firearm, its bestiary's javelins are not marked as thrown, and giants' rocks are spell attacks.
    const named = rangedKind(namesOf(item));
    if (named === "thrown" || named === "firearm") return named;
  }
  return touch ? "rangedTouch" : "ranged";
}

export function describe(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Pick<ItemUse, "attack" | "spell" | "takesAction"> {
  const kind = kindOf(actor, item);
  const activation = textAt(item, "system.activation.type");
  return {
    attack: kind && { kind, piercing: deals(item, /pierc|perfor|\bP\b/i) },
    spell: spellOf(item, deals(item, /\b(fire|feu)\b/i)),
    takesAction: activation ? /^(standard|attack|full|round|minute|hour)$/.test(activation) : kind !== null,
  };
}

/** What a use rolls: the attacks of a full-attack item, the spell cast in place of another, or the item. */
export function rolledItems(
  actor: Actor.Implementation,
  item: Item.Implementation,
  replacementId: string | null,
): Item.Implementation[] {
  if (textAt(item, "type") !== "full-attack") return [itemOf(actor, replacementId) ?? item];
  const slots = Object.values(valueAt(item, "system.attacks") ?? {});
  return slots.flatMap((slot) => itemOf(actor, textAt(slot, "id")) ?? []);
}

export function meleeWeapons(actor: Actor.Implementation): Weapon[] {
  const reach = readSheet(actor)?.reach ?? 0;
  return listAt(actor, "items")
    .filter(
      (item) =>
        textAt(item, "type") === "attack" &&
        /^melee/.test(kindOf(actor, item) ?? "") &&
        isSet(item, "system.damage.parts.length") &&
        !isSet(item, "system.melded"),
    )
    .map((item) => ({
      id: textAt(item, "id") ?? "",
      name: textAt(item, "name") ?? "",
      img: textAt(item, "img") ?? "",
      reach: hasProperty(actor, item, "rch") ? Math.max(1.5, reach * 2) : reach,
    }));
}
