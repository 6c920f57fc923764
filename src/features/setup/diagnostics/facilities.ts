import type { Probe } from "../../../systems/index.js";

/** What the module calls in Foundry, from the global object. A test holds this list to the source. */
export const FACILITIES = {
  both: [
    "CONFIG.Actor.documentClass#toggleStatusEffect",
    "CONFIG.RegionBehavior",
    "CONFIG.TextEditor.enrichers",
    "CONFIG.Token.documentClass#move",
    "CONFIG.Token.movement.actions",
    "CONFIG.statusEffects",
    "CONST.DOCUMENT_OWNERSHIP_LEVELS",
    "CONST.REGION_VISIBILITY",
    "CONST.TOKEN_DISPLAY_MODES",
    "CONST.TOKEN_DISPOSITIONS",
    "CONST.WALL_DOOR_STATES",
    "CONST.WALL_DOOR_TYPES",
    "CONST.WALL_MOVEMENT_TYPES",
    "ChatMessage.create",
    "Hooks.call",
    "Hooks.callAll",
    "Hooks.off",
    "Hooks.on",
    "Hooks.once",
    "Macro.create",
    "Roll#evaluate",
    "Scene.create",
    "foundry.applications.api.ApplicationV2",
    "foundry.applications.api.DialogV2.wait",
    "foundry.applications.handlebars",
    "foundry.canvas.containers",
    "foundry.applications.ux.TextEditor",
    "foundry.data.fields",
    "foundry.data.regionBehaviors",
    "foundry.utils.escapeHTML",
    "foundry.utils.lineSegmentIntersects",
    "foundry.utils.orient2dFast",
    "foundry.utils.randomID",
    "fromUuid",
    "fromUuidSync",
    "game.actors",
    "game.clipboard.copyPlainText",
    "game.combats",
    "game.i18n",
    "game.keybindings.register",
    "game.macros",
    "game.messages",
    "game.modules",
    "game.packs",
    "game.ready",
    "game.release.generation",
    "game.scenes",
    "game.settings",
    "game.socket",
    "game.system",
    "game.user",
    "game.user.assignHotbarMacro",
    "game.users",
    "game.users.activeGM",
    "game.version",
    "ui.chat",
    "ui.controls",
    "ui.notifications",
  ],
  13: ["ChatMessage.applyRollMode"],
  14: ["ChatMessage.applyMode", "foundry.applications.detached.querySelectorAll"],
};

/** `#` stands for a prototype, where a getter can be found but not read. */
function exists(path: string): boolean {
  const keys = path.replace("#", ".prototype.").split(".");
  const last = keys.pop() ?? "";
  try {
    const holder = keys.reduce<object>((object, key) => Reflect.get(object, key) as object, globalThis);
    return path.includes("#") ? last in holder : Reflect.get(holder, last) !== undefined;
  } catch {
    return false;
  }
}

export function foundryProbes(): Probe[] {
  const paths = [...FACILITIES.both, ...FACILITIES[game.release.generation < 14 ? 13 : 14]];
  return paths.map((subject) => ({ subject, found: exists(subject) }));
}
