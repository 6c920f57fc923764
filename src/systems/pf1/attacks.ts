import { guarded } from "../../foundry/problems.js";
import type { AttackAdjustment, ItemUse, SystemAdapter, UseWatcher } from "../adapter.js";
import { formulaLabel, noteHtml } from "../labels.js";
import { halve } from "./halving.js";
import { describe, reuseAnswers } from "./item-use.js";
import { addExtraDamage, aim, meleeWeapons, strike } from "./strike.js";
import type { ActionUse } from "./system.js";

interface Verdict {
  readonly use: ItemUse;
  readonly allowed: boolean;
  readonly adjustments: readonly AttackAdjustment[];
}

const watchers: UseWatcher[] = [];
/** The hook before a d20 is not given the use, only its roll data. */
const usesByRollData = new WeakMap<object, ActionUse>();
const verdicts = new WeakMap<ActionUse, Verdict>();

/**
 * Watchers are asked once, as late as can be: by then the dialog was not cancelled, the system has found a slot
 * to spend, and the targets are final.
 */
function verdictOn(actionUse: ActionUse | undefined): Verdict | undefined {
  if (!actionUse?.actor) return undefined;
  if (!verdicts.has(actionUse)) {
    const own = { modifiers: aim(actionUse), halved: null, notes: [] };
    const use = describe(actionUse, actionUse.actor);
    const allowed = watchers.every((watcher) => watcher.allows(use));
    const adjustments =
      allowed && use.attack ? [own, ...watchers.map((watcher) => watcher.adjusts(use))] : [];
    verdicts.set(actionUse, { use, allowed, adjustments });
  }
  return verdicts.get(actionUse);
}

function begin(actionUse: ActionUse): void {
  usesByRollData.set(actionUse.shared.rollData, actionUse);
  reuseAnswers(actionUse);
  addExtraDamage(actionUse);
}

function addModifiers(rollData: object, parts: string[]): void {
  for (const { modifiers } of verdictOn(usesByRollData.get(rollData))?.adjustments ?? []) {
    for (const { value, label } of modifiers) if (value !== 0) parts.push(`${value}[${formulaLabel(label)}]`);
  }
}

/** The dice are rolled, but nothing is shown or spent yet. False stops the use. */
function conclude(actionUse: ActionUse): boolean {
  const { allowed = true, adjustments = [] } = verdictOn(actionUse) ?? {};
  const { chatAttacks, templateData } = actionUse.shared;
  const notes = new Set(adjustments.flatMap(({ notes }) => notes));
  const halved = adjustments.find(({ halved }) => halved !== null)?.halved;
  if (typeof halved === "string" && actionUse.action.hasDamage) {
    for (const attack of chatAttacks) halve(attack, halved);
    // The label of a roll shows only in its tooltip.
    notes.add(halved);
  }
  for (const note of notes) templateData.footnotes.push({ text: noteHtml(note) });
  return allowed;
}

function complete(actionUse: ActionUse): void {
  const use = verdicts.get(actionUse)?.use;
  if (use) for (const watcher of watchers) watcher.completed(use);
}

let listening = false;

export function listen(): void {
  if (listening) return;
  listening = true;
  Hooks.on("pf1CreateActionUse", guarded("system", begin));
  Hooks.on(
    "pf1PreAttackRoll",
    guarded("system", (_action, _config, rollData, _options, parts) => addModifiers(rollData, parts)),
  );
  Hooks.on("pf1PreActionUse", guarded("system", conclude));
  Hooks.on("pf1PostActionUse", guarded("system", complete));
}

export const attacks: SystemAdapter["attacks"] = {
  watch(watcher) {
    listen();
    watchers.push(watcher);
  },
  meleeWeapons,
  strike(actor, weaponId, options) {
    listen();
    return strike(actor, weaponId, options);
  },
};
