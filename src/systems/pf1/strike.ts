import { listAt, numberAt, textAt, valueAt } from "../../foundry/data.js";
import { refuseIfDisabled } from "../../foundry/problems.js";
import type { AttackAdjustment, StrikeOptions, StrikeResult, Weapon } from "../adapter.js";
import { formulaLabel } from "../labels.js";
import { resultOf } from "./checks.js";
import { damageTypes } from "./item-use.js";
import { fromFeet, type ActionUse, type Pf1Action, type Pf1Item } from "./system.js";

/** What the system's `prone` takes from melee attacks. */
const PRONE_PENALTY = 4;

function meleeAction(item: unknown): Pf1Action | undefined {
  if (!["attack", "weapon"].includes(textAt(item, "type") ?? "")) return undefined;
  return (listAt(item, "actions") as Pf1Action[]).find(
    (each) => each.actionType === "mwak" && each.hasDamage,
  );
}

function reachOf(actor: Actor.Implementation, action: Pf1Action): number {
  const units = textAt(action, "range.units");
  const stated = units === "ft" && Number(valueAt(action, "range.value"));
  return fromFeet(
    stated || numberAt(actor, `system.traits.reach.total.${units === "reach" ? units : "melee"}`),
  );
}

/** What is in hand comes first. A weapon is left out if the sheet has an attack made from it. */
export function meleeWeapons(actor: Actor.Implementation): Weapon[] {
  const armed = actor.items.contents.flatMap((item) => {
    const action = meleeAction(item);
    return action && numberAt(item, "system.quantity") !== 0 ? { item, action } : [];
  });
  const attackNames = armed.flatMap(({ item }) => (textAt(item, "type") === "attack" ? item.name : []));
  return armed
    .filter(({ item }) => textAt(item, "type") === "attack" || !attackNames.includes(item.name))
    .sort((a, b) => Number(valueAt(b.item, "isActive")) - Number(valueAt(a.item, "isActive")))
    .map(({ item, action }) => ({
      id: item.id ?? "",
      name: item.name,
      img: item.img ?? "",
      reach: reachOf(actor, action),
    }));
}

/** By the options that were given to the system, which it keeps on the use. */
const strikes = new WeakMap<object, StrikeOptions>();

/** The `options` of the use that makes this strike. */
export function useOptionsFor(wanted: StrikeOptions): object {
  const options = { charge: wanted.charge };
  strikes.set(options, wanted);
  return options;
}

export function addExtraDamage({ action, shared }: ActionUse): void {
  const extra = strikes.get(shared.useOptions)?.extraDamage;
  if (!extra?.count) return;
  const formula = `${extra.count}d${extra.faces}[${formulaLabel(extra.label)}]`;
  (shared.conditionalPartsCommon["damage.allDamage.nonCrit"] ??= []).push([
    formula,
    damageTypes(action),
    false,
  ]);
}

/**
 * Holds a strike to one attack on its own target, keeps a hidden token's card from players, and gives the strike's
 * modifiers. Called before the first d20: with no dialog the system plans a full attack on the user's targets.
 */
export function aim({ shared }: ActionUse): AttackAdjustment["modifiers"] {
  const options = strikes.get(shared.useOptions);
  if (!options) return [];
  const { token, target, higherGround, notYetProne } = options;
  shared.attacks.splice(1);
  if (options.secret || token.hidden || target.hidden) shared.rollMode = "gmroll";
  shared.rollData.fullAttack = 0;
  const offCanvas = { document: target, actor: target.actor };
  shared.targets = [target.object ?? offCanvas];
  return [
    higherGround ? { ...higherGround, value: higherGround.value - (shared.highGround ? 1 : 0) } : [],
    notYetProne && token.actor?.statuses.has("prone") ? { label: notYetProne, value: PRONE_PENALTY } : [],
  ].flat();
}

export async function strike(
  actor: Actor.Implementation,
  weaponId: string,
  wanted: StrikeOptions,
): Promise<StrikeResult | null> {
  // Without our hooks, the system would roll a plain full attack.
  refuseIfDisabled("system");
  const item = actor.items.get(weaponId) as Pf1Item | undefined;
  const action = meleeAction(item);
  if (!item || !action) return null;
  const { token, withDialog } = wanted;
  const options = useOptionsFor(wanted);
  const use = await item.use({ actionId: action.id, token, skipDialog: !withDialog, options });
  const result = resultOf(valueAt(use, "shared.chatAttacks.0.attack"));
  return result && { ...result, againstTouch: action.touch === true };
}
