import { listAt, textAt, valueAt } from "../../foundry/data.js";
import { inBackground } from "../../foundry/problems.js";
import { inTurn } from "../../foundry/queue.js";
import type { OwnCondition } from "../adapter.js";
import { addStatuses } from "../generic/statuses.js";
import { afterOwnWrites } from "../own-writes.js";
import { invoke, isSet, listen } from "./bridge.js";
import { CONDITIONS, restated } from "./health.js";

/*
 * One of our conditions is a status effect. Only an item can take Dexterity from AC in this system, so a
 * buff with no icon of its own, tagged with the condition's id, comes and goes with that effect.
 */
let own: readonly OwnCondition[] = [];

/** Each update submits a copy of the whole actor, so two at once can undo each other. */
function queue(actor: Actor.Implementation, work: () => Promise<void>): Promise<void> {
  return inTurn(`conditions.${textAt(actor, "uuid") ?? ""}`, work);
}

const isIconOf = (id: string, effect: unknown): boolean => listAt(effect, "statuses").includes(id);
const isBuffOf = (id: string, item: unknown): boolean => textAt(item, "system.customTag") === id;
const isActiveBuff = (item: unknown): boolean => isSet(item, "system.active");

/** Leaves one working document, or none. True if anything was written. */
async function keepOne(
  actor: Actor.Implementation,
  type: "ActiveEffect" | "Item",
  found: unknown[],
  data: object | false,
): Promise<boolean> {
  const kept = data && found.find((one) => (type === "Item" ? isActiveBuff(one) : !isSet(one, "disabled")));
  const surplus = found.filter((one) => one !== kept).map((one) => textAt(one, "id"));
  // Without this option the system refreshes the actor by an empty update, which raises the dead.
  if (surplus.length > 0)
    await invoke(actor, "deleteEmbeddedDocuments", type, surplus, { stopUpdates: true });
  if (kept === undefined) await invoke(actor, "createEmbeddedDocuments", type, [data], { stopUpdates: true });
  return surplus.length > 0 || kept === undefined;
}

async function setOwn(actor: Actor.Implementation, condition: OwnCondition, active: boolean): Promise<void> {
  const { id, img } = condition;
  const name = game.i18n.localize(condition.name);
  const icons = listAt(actor, "effects").filter((effect) => isIconOf(id, effect));
  await keepOne(actor, "ActiveEffect", icons, active && { name, img, statuses: [id] });
  if (!condition.losesDexToAC) return;

  const changeFlags = { loseDexToAC: true };
  const system = { active, buffType: "temp", customTag: id, hideFromToken: true, changes: [], changeFlags };
  const buffs = listAt(actor, "items").filter((item) => isBuffOf(id, item));
  const loses = active && !condition.keepsDex?.(actor);
  if (await keepOne(actor, "Item", buffs, loses && { name, img, type: "buff", system })) {
    await actor.update(restated(actor));
  }
}

/** The system keeps icons in step with conditions only for tokens on the scene that this tab views. */
async function mirrorIcons(actor: Actor.Implementation, ids: string[]): Promise<void> {
  if (actor.isToken || actor.getActiveTokens().length > 0) return;
  for (const id of ids) {
    const status = CONFIG.statusEffects.find((known) => known.id === id);
    if (status === undefined) continue;
    const icon = { name: game.i18n.localize(status.name), img: status.img, statuses: [id] };
    const icons = listAt(actor, "effects").filter((effect) => isIconOf(id, effect));
    await keepOne(actor, "ActiveEffect", icons, hasCondition(actor, id) && icon);
  }
}

export function hasCondition(actor: Actor.Implementation, id: string): boolean {
  const stored = valueAt(actor, `${CONDITIONS}.${id}`);
  return typeof stored === "boolean" ? stored : actor.statuses.has(id);
}

export function setConditions(
  actor: Actor.Implementation,
  wanted: Readonly<Record<string, boolean>>,
): Promise<void> {
  return queue(actor, async () => {
    const theirs = Object.entries(wanted).filter(([id]) => !own.some((condition) => condition.id === id));
    // `dying` brings `unconscious` and `helpless` with it; a second update takes back those not wanted.
    for (let pass = 0; pass < 2; pass++) {
      const wrong = theirs.filter(([id, active]) => hasCondition(actor, id) !== active);
      if (wrong.length === 0) break;
      const changes = wrong.map(([id, active]) => [`${CONDITIONS}.${id}`, active] as const);
      await actor.update({ ...restated(actor), ...Object.fromEntries(changes) });
    }
    await mirrorIcons(
      actor,
      theirs.map(([id]) => id),
    );
    for (const condition of own) {
      const active = wanted[condition.id];
      if (active !== undefined) await setOwn(actor, condition, active);
    }
  });
}

/** When someone adds or removes one half of a condition by hand, the other half follows. */
function follow(
  type: "ActiveEffect" | "Item",
  condition: OwnCondition,
  isPart: (id: string, document: unknown) => boolean,
  isOn: (actor: Actor.Implementation) => boolean,
): void {
  // Hooks before a write fire in the writing tab alone, so no other tab of the same user repeats the work.
  const touched = new Set<string | null>();
  for (const verb of ["Create", "Update", "Delete"]) {
    listen(`pre${verb}${type}`, (document: unknown) => {
      if (isPart(condition.id, document)) touched.add(textAt(document, "parent.uuid"));
    });
    listen(`${verb.toLowerCase()}${type}`, (document: { parent: Actor.Implementation | null }) => {
      const actor = document.parent;
      if (actor && isPart(condition.id, document) && touched.delete(actor.uuid)) {
        const work = async (): Promise<void> => {
          await setOwn(actor, condition, isOn(actor));
          // `item.delete()` goes round the actor's own method, which is what recomputes AC.
          if (type === "Item" && verb === "Delete") await actor.update(restated(actor));
        };
        inBackground(queue(actor, work));
      }
    });
  }
}

export function setupConditions(conditions: readonly OwnCondition[]): void {
  own = conditions;
  addStatuses(conditions);
  for (const condition of conditions.filter(({ losesDexToAC }) => losesDexToAC)) {
    const { id, keepsDex } = condition;
    follow("ActiveEffect", condition, isIconOf, (actor) => actor.statuses.has(id));
    follow("Item", condition, isBuffOf, (actor) =>
      keepsDex?.(actor)
        ? actor.statuses.has(id)
        : listAt(actor, "items").some((item) => isBuffOf(id, item) && isActiveBuff(item)),
    );
    if (keepsDex)
      afterOwnWrites(id, (actor) =>
        inBackground(queue(actor, () => setOwn(actor, condition, actor.statuses.has(id)))),
      );
  }
}
