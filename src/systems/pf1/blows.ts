import { listAt, numberAt, textAt, valueAt } from "../../foundry/data.js";
import { refuseIfDisabled } from "../../foundry/problems.js";
import type { Blows, Damage, Hit } from "../adapter.js";
import { formulaLabel } from "../labels.js";
import { facesIn, reachesDefence } from "../rolls.js";
import { listen } from "./attacks.js";
import { resultOf } from "./checks.js";
import { useOptionsFor } from "./strike.js";
import { pf1, type DamagePart, type Pf1Actor } from "./system.js";

const ATTACK = "systemRolls.attacks.0";

/** An overrun that beats CMD by this much knocks the target prone. */
const FLOORING_MARGIN = 5;

function part(types: unknown[], value: number): DamagePart {
  return Object.assign(new (pf1().models.action.DamagePartModel)({ types }), { value });
}

/** As the Apply button of the system's card gathers them. A critical's rolls come on top of the normal ones. */
function partsOf({ card, critical, extra }: Hit): DamagePart[] {
  const rolls = [
    ...listAt(card, `${ATTACK}.damage`),
    ...(critical ? listAt(card, `${ATTACK}.critDamage`) : []),
  ];
  const typesOf = (roll: unknown): unknown[] => listAt(roll, "options.damageType");
  return [
    ...rolls.map((roll) => part(typesOf(roll), numberAt(roll, "total") ?? 0)),
    part(rolls.length > 0 ? typesOf(rolls[0]) : ["bludgeoning"], extra),
  ];
}

/** The system's damage dialog works out immunities, DR, resistances and hardness as it is built, undrawn. */
function damageTo(target: Actor.Implementation, hit: Hit): Damage {
  const parts = partsOf(hit);
  const total = parts.reduce((sum, { value }) => sum + value, 0);
  // The system's own minimum: a hit that comes to less than 1 deals 1 non-lethal.
  const instances = total < 1 ? [part([...(parts[0]?.types ?? [])], 1)] : parts;
  const action = valueAt(hit.card, "actionSource");
  const asNonlethal =
    total < 1 ||
    valueAt(hit.card, "system.config.nonlethal") === true ||
    // The card's data leaves out the weapon's own property, which its button has.
    valueAt(action, "item.system.properties.nnl") === true ||
    [...(parts[0]?.types ?? [])].includes("nonlethal");
  const value = Math.max(1, total);
  const dialog = new (pf1().applications.ApplyDamage)({
    value,
    instances,
    action,
    asNonlethal,
    targets: [target],
  });
  const left = Math.max(0, value - (numberAt(dialog.targets.get(target.uuid), "reduction.total") ?? 0));
  return asNonlethal ? { lethal: 0, nonlethal: left } : { lethal: left, nonlethal: 0 };
}

export const blows: Blows = {
  isAttackCard: (message) => textAt(message, "type") === "action",
  // The system turns `system.rolls` into live rolls, in place.
  extraDice: (card, label) =>
    facesIn(
      listAt(card, "_source.system.rolls.attacks.0.damage").find((roll) =>
        textAt(roll, "formula")?.includes(`[${formulaLabel(label)}]`),
      ),
    ),
  confirms(card, _target, armorClass) {
    const roll = resultOf(valueAt(card, `${ATTACK}.critConfirm`));
    return roll && reachesDefence(roll.total, roll.natural, armorClass);
  },
  damageTo,
  async manoeuvre(actor, _kind, wanted) {
    refuseIfDisabled("system");
    listen();
    const { token, withDialog } = wanted;
    const options = useOptionsFor(wanted);
    const use = await (actor as Pf1Actor).rollAttack({
      maneuver: true,
      token,
      skipDialog: !withDialog,
      options,
    });
    return resultOf(valueAt(use, "shared.chatAttacks.0.attack"));
  },
  contest(_actor, target, kind, { total, natural }) {
    const defence = numberAt(target, "system.attributes.cmd.total") ?? 10;
    const succeeds = reachesDefence(total, natural, defence);
    return Promise.resolve({ succeeds, floors: kind === "overrun" && total >= defence + FLOORING_MARGIN });
  },
};
