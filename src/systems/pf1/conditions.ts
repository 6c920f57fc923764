import { allTokens } from "../../foundry/documents.js";
import { guarded, inBackground } from "../../foundry/problems.js";
import { inTurn } from "../../foundry/queue.js";
import type { OwnCondition } from "../adapter.js";
import { afterOwnWrites } from "../own-writes.js";
import { hideNoDex, NO_DEX, register } from "./registry.js";
import { pf1 } from "./system.js";

let own: readonly OwnCondition[] = [];

/** If our script missed the registry's hook, this does what the system has done since with its other conditions. */
function registerLate(conditions: readonly OwnCondition[]): void {
  const registry = pf1().registry.conditions;
  for (const condition of conditions.filter(({ id }) => !registry.has(id))) {
    register(registry, { ...condition, name: game.i18n.localize(condition.name) });
    for (const id of condition.keepsDex ? [condition.id, NO_DEX] : [condition.id])
      CONFIG.statusEffects.push(registry.get(id).toStatusEffect());
    const tokenActors = allTokens().map(({ actor }) => actor);
    for (const actor of [...game.actors, ...tokenActors])
      if (actor?.statuses.has(condition.id)) actor.reset();
  }
}

export function setup(conditions: readonly OwnCondition[]): void {
  own = conditions;
  registerLate(conditions);
  Hooks.on("renderTokenHUD", guarded("system", hideNoDex));
  for (const { id } of conditions.filter(({ keepsDex }) => keepsDex))
    afterOwnWrites(id, (actor) => inBackground(setConditions(actor, {})));
}

export function hasCondition(actor: Actor.Implementation, id: string): boolean {
  return actor.statuses.has(id);
}

/** The system adds up what each status takes from CMD, so only one may take Dexterity. */
async function alignDexterity(actor: Actor.Implementation): Promise<void> {
  const held = own.filter(({ id, losesDexToAC }) => losesDexToAC && hasCondition(actor, id));
  const isLostAlready = held.some(({ keepsDex }) => !keepsDex);
  for (const { id, keepsDex } of held) {
    const effect = actor.effects.find(({ statuses, disabled }) => statuses.has(id) && !disabled);
    if (!keepsDex || !effect) continue;
    const loses = !isLostAlready && !keepsDex(actor);
    if (loses === effect.statuses.has(NO_DEX)) continue;
    const others = [...effect.statuses].filter((status) => status !== NO_DEX);
    await effect.update({ statuses: loses ? [...others, NO_DEX] : others });
  }
}

async function change(actor: Actor.Implementation, wanted: Readonly<Record<string, boolean>>): Promise<void> {
  for (const [id, active] of Object.entries(wanted)) {
    if (active) {
      if (!hasCondition(actor, id)) await actor.toggleStatusEffect(id, { active });
      continue;
    }
    // The system's own call would also end a Sleep or a Petrified, which list `unconscious` after their own id.
    const ids = actor.effects
      .filter(({ statuses, disabled }) => [...statuses][0] === id && !disabled)
      .flatMap((effect) => effect.id ?? []);
    if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids);
  }
  await alignDexterity(actor);
}

/** Calls take turns, since two that overlap would each create an effect. */
export function setConditions(
  actor: Actor.Implementation,
  wanted: Readonly<Record<string, boolean>>,
): Promise<void> {
  return inTurn(`${actor.uuid} conditions`, () => change(actor, wanted));
}
