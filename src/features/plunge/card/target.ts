/** What a plunge does to its target. */
import { isCancelled, sum, type SideEffect } from "../../../cards/index.js";
import { actorAt } from "../../../foundry/documents.js";
import { Refusal } from "../../../foundry/problems.js";
import { adapter, type Damage } from "../../../systems/index.js";
import { manoeuvreOf, type Attack, type PlungeFacts } from "./facts.js";

/** The blow was struck, and has not been undone with its fall. */
export function stands({ rows, attack }: PlungeFacts): boolean {
  const row = rows[attack.row];
  return attack.stage === "struck" && row !== undefined && !isCancelled(row);
}

/** A card from before the module kept track of the system's card cannot tell the weapon's damage. */
export function lacksWeaponDamage({ weaponName, message }: Attack): boolean {
  return weaponName !== null && message === null;
}

export function mayApply(facts: PlungeFacts): boolean {
  const { hit, dealt, target, message, extra, intent, isUpheld } = facts.attack;
  const hasEffect = message !== null || extra.count > 0 || (manoeuvreOf(intent) !== null && !isUpheld);
  const isOpen = stands(facts) && hit !== false && dealt === null;
  return isOpen && hasEffect && target.actor !== null && !lacksWeaponDamage(facts.attack);
}

/** After the target's reductions. A corrected height adds dice to those of the system's card, or takes some off. */
export function damageOf({ target, message, critical, chances, dice, rolled, extra }: Attack): Damage {
  const actor = actorAt(target.actor);
  const card = game.messages.get(message ?? "") ?? null;
  if (!actor) throw new Refusal("Cards.State.gone");
  if (message !== null && !card) throw new Refusal("Plunge.RollDeleted");
  const points = sum(dice.slice(0, extra.count)) - sum(dice.slice(0, rolled));
  const { blows } = adapter();
  return blows && (card || points > 0)
    ? blows.damageTo(actor, { card, critical: critical === true, extra: points, chances })
    : { lethal: points, nonlethal: 0 };
}

/** A blow that is applied follows each change to the attack. */
export function withDamage(attack: Attack): Attack {
  return { ...attack, dealt: attack.dealt && attack.hit !== false ? damageOf(attack) : null };
}

/** The manoeuvre that has worked. A system with no adapter may lack its conditions. */
export function manoeuvreWon(facts: PlungeFacts): ReturnType<typeof manoeuvreOf> {
  const { hit, isUpheld, intent } = facts.attack;
  return stands(facts) && hit === true && isUpheld && adapter().blows ? manoeuvreOf(intent) : null;
}

export function targetEffects(facts: PlungeFacts): SideEffect[] {
  const { target, isUpheld, dealt, floors } = facts.attack;
  const won = manoeuvreWon(facts);
  const conditions = won === "grapple" ? ["grappled"] : won && floors ? ["prone"] : [];
  return isUpheld
    ? [{ subject: target, claim: { conditions, ...(dealt && stands(facts) && { damage: dealt }) } }]
    : [];
}
