/** Two other modules for Pathfinder apply some of the same rules. Where one does, this module stands back. */
import { isRecord, numberAt, textAt, valueAt } from "../../foundry/data.js";
import { t } from "../../foundry/i18n.js";
import { MODULE_ID } from "../../foundry/module.js";
import { guarded, notify } from "../../foundry/problems.js";
import type { ItemUse } from "../../systems/index.js";

const ENGINE = "pf1-automation-engine";
const WATERS = "pf1-waters";

const ENGINE_RULES = {
  melee: { setting: "autoUnderwaterMelee", preview: "underwaterMelee.preview" },
  ranged: { setting: "autoUnderwaterRangedPenalty", preview: "underwaterRanged.measureActionUse" },
};
type EngineRule = keyof typeof ENGINE_RULES;

/** The engine's previews take the system's own record of a use. */
const systemUses = new WeakMap<object, unknown>();

function isActive(id: string): boolean {
  return game.system.id === "pf1" && valueAt(game.modules.get(id), "active") === true;
}

/** Undefined when this version of the module has no such call, or when the call fails. */
function ask(id: string, path: string, subject: unknown): unknown {
  const call = valueAt(game.modules.get(id), `api.${path}`);
  try {
    return typeof call === "function"
      ? ((call as (subject: unknown) => unknown)(subject) ?? null)
      : undefined;
  } catch {
    return undefined;
  }
}

function engineHas(rule: EngineRule): boolean {
  const settings = game.settings as unknown as { get(scope: string, key: string): unknown };
  try {
    return (
      isActive(ENGINE) &&
      ["genericEnabled", ENGINE_RULES[rule].setting].every((key) => settings.get(ENGINE, key) === true)
    );
  } catch {
    // A version from before that rule has no such setting.
    return false;
  }
}

/** The engine has its own idea of where the water is, so it is asked about each attack. */
export function engineApplies(rule: EngineRule, { item }: ItemUse): boolean {
  if (!engineHas(rule)) return false;
  const use = systemUses.get(item);
  // It measures the water for any attack, but adds its penalty to shots and rays alone.
  if (rule === "ranged" && /^(twak|rcman)$/.test(textAt(use, "action.actionType") ?? "")) return false;
  const preview = ask(ENGINE, ENGINE_RULES[rule].preview, use);
  return preview === undefined || (numberAt(preview, "penalty") ?? 0) < 0;
}

/** That module makes the Swim checks and counts the breath of every token in its own water. */
export function watersHandles(token: TokenDocument): boolean {
  return isActive(WATERS) && valueAt(ask(WATERS, "getTokenWaterState", token), "inWater") !== false;
}

/** One line for each rule that is left to another module. */
export function peerNotices(): { id: string; text: string }[] {
  const found = { melee: engineHas("melee"), ranged: engineHas("ranged"), waters: isActive(WATERS) };
  return Object.entries(found).flatMap(([id, present]) =>
    present ? [{ id, text: t(`Underwater.Peers.${id}`) }] : [],
  );
}

export async function tellOfPeers(): Promise<void> {
  if (!game.user.isGM) return;
  const shown = game.settings.get(MODULE_ID, "peersTold").split(" ");
  const news = peerNotices().filter(({ id }) => !shown.includes(id));
  if (news.length === 0) return;
  notify("warn", news.map(({ text }) => text).join(" "));
  await game.settings.set(MODULE_ID, "peersTold", [...shown, ...news.map(({ id }) => id)].join(" "));
}

export function watchPeers(): void {
  const remember = (use: unknown): void => {
    const item = valueAt(use, "item");
    if (isRecord(item)) systemUses.set(item, use);
  };
  if (isActive(ENGINE)) Hooks.on("pf1CreateActionUse", guarded("underwater", remember));
}
