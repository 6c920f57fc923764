import { listAt, numberAt, textAt, valueAt } from "../../foundry/data.js";
import { plainName } from "../abilities.js";
import type { AttackKind, ItemUse } from "../adapter.js";
import { rangedKind } from "../weapons.js";
import { candidate } from "./abilities.js";
import { spellOf } from "./spells.js";
import type { ActionUse, Pf1Action } from "./system.js";

const GRAPPLE_NAMES = /\b(grappl\w+|grab|pin|constrict\w*|lutte|agripper|etreinte|cmb|bmo)\b/;

/** `action` is the unchained economy's. */
const LONG_ACTIONS = ["standard", "full", "attack", "round", "minute", "hour", "action"];

export function damageTypes(action: Pf1Action): unknown[] {
  return listAt(action, "damage.parts.0.types");
}

/** All manoeuvres have one action type, so only a name tells. The sheet's own CMB button uses an unsaved item. */
function isGrapple({ item, action }: ActionUse): boolean {
  if (action.actionType !== "mcman" || textAt(item, "type") === "spell") return false;
  const names = [...candidate(item).names, textAt(action, "name") ?? ""];
  return !item.id || names.some((name) => GRAPPLE_NAMES.test(plainName(name)));
}

/** A manoeuvre fares as a touch does, unless it is a blow with a weapon, as a sunder is. */
function isBare({ item, action }: ActionUse): boolean {
  const isBlow = action.hasDamage && ["attack", "weapon"].includes(textAt(item, "type") ?? "");
  return action.actionType.endsWith("sak") || (action.actionType.endsWith("cman") && !isBlow);
}

function kindOf(use: ActionUse): AttackKind {
  const { action } = use;
  const { actionType, touch } = action;
  if (isGrapple(use)) return "grapple";
  if (actionType.startsWith("m")) return isBare(use) || touch ? "meleeTouch" : "melee";
  if (isBare(use)) return "rangedTouch";
  return shotKind(use);
}

/** The sheet's data first. Older monsters have only plain ranged attacks, in no weapon group, so names decide. */
function shotKind({ item, action }: ActionUse): AttackKind {
  const groups = listAt(item, "system.weaponGroups.total");
  // A prepared action has inherited its item's ammunition, unless it says "none".
  const ammunition = textAt(action, "ammo.type");
  if (/^(gun|dragoon)Bullet$/.test(ammunition ?? "")) return "firearm";
  // A technological gun runs on its own charges, and has no powder to wet.
  if (groups.includes("firearms")) return textAt(item, "system.uses.per") ? "ranged" : "firearm";
  const named = rangedKind(candidate(item).names);
  const isThrown =
    action.actionType === "twak" ||
    groups.includes("thrown") ||
    valueAt(item, "system.properties.thr") === true;
  // The system calls slings thrown too. A dart is its own ammunition, or an atlatl's.
  const isShot = ammunition && (ammunition !== "dart" || named === "ranged");
  if (isThrown && !isShot) return "thrown";
  if (!isShot && (named === "thrown" || named === "firearm")) return named;
  return action.touch ? "rangedTouch" : "ranged";
}

/** The stopped use that the next one repeats. Both have the same options, by which a strike is known too. */
const repeats = new WeakMap<object, ActionUse>();

async function repeat(stopped: ActionUse): Promise<void> {
  const { item, action, token, shared } = stopped;
  const { skipDialog, rollMode, chatMessage, dice, cost, useOptions: options } = shared;
  repeats.set(options, stopped);
  try {
    await item.use({ actionId: action.id, token, skipDialog, rollMode, chatMessage, dice, cost, options });
  } finally {
    repeats.delete(options);
  }
}

/** A repeated use takes the answers that its dialog was given the first time, and does not ask again. */
export function reuseAnswers(use: ActionUse): void {
  const first = repeats.get(use.shared.useOptions)?.shared;
  if (!first) return;
  use.createAttackDialog = () => {
    const { rollData } = use.shared;
    for (const level of ["cl", "sl"] as const) {
      const offset = Number(first.formData?.[`${level}-offset`]);
      if (offset) rollData[level] = (rollData[level] ?? 0) + offset;
    }
    use.shared.attacks = first.attacks;
    return Promise.resolve(first.formData);
  };
}

async function waste({ item, action, shared }: ActionUse): Promise<void> {
  const cost = shared.rollData.chargeCost ?? 0;
  if (cost > 0) await item.addCharges(-cost);
  if (action.isSelfCharged) {
    await action.update({ "uses.self.value": (numberAt(action, "uses.self.value") ?? 1) - 1 });
  }
}

export function describe(use: ActionUse, actor: Actor.Implementation): ItemUse {
  const { item, action, shared } = use;
  return {
    actor,
    token: use.token ?? null,
    item,
    targets: shared.targets.map(({ document }) => document),
    attack: action.hasAttack
      ? { kind: kindOf(use), piercing: damageTypes(action).includes("piercing") }
      : null,
    spell: spellOf(use),
    takesAction: LONG_ACTIONS.includes(textAt(action, "activation.type") ?? ""),
    repeat: () => repeat(use),
    waste: () => waste(use),
  };
}
