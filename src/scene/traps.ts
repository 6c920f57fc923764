import { t } from "../foundry/i18n.js";
import { notify } from "../foundry/problems.js";
import { isAbove } from "../terrain/index.js";
import { isGround } from "./behaviors.js";
import { activeBehaviors } from "./passages.js";
import { planOf } from "./plan.js";
import { footprintOf, positionOf } from "./positions.js";

/** Opens a trap, by the id of its ground, or shuts it again. A trap that has been deleted is left alone. */
export async function setTrapSprung(id: string, sprung: boolean): Promise<void> {
  const trap = await fromUuid<RegionBehavior>(id);
  if (!trap || !isGround(trap) || trap.system.trap === !sprung) return;
  const scene = trap.parent?.parent;
  // A blank elevation means a depth only while the trap is set, so that depth is written down as it opens.
  const ground = sprung && scene ? planOf(scene).grounds.find((known) => known.id === id) : undefined;
  await trap.update({ system: { trap: !sprung, ...(ground && { elevation: ground.elevation }) } });
}

/** Whether a token is down in this trap, between its lid and its bottom. */
export function isTrapOccupied(scene: Scene, id: string, lid: number): boolean {
  const pit = planOf(scene).grounds.find((ground) => ground.id === id);
  return scene.tokens.some((token) => {
    const { elevation } = positionOf(token);
    const isDown = pit !== undefined && isAbove(lid, elevation) && !isAbove(pit.elevation, elevation);
    return isDown && footprintOf(token).some((point) => pit.area.contains(point));
  });
}

/** By default only GMs see a region. In v14, any ownership lists it for that player. */
function playersCanSee(region: RegionDocument): boolean {
  if (region.visibility === CONST.REGION_VISIBILITY.ALWAYS) return true;
  return Object.entries(region.ownership ?? {}).some(
    ([id, level]) => level > 0 && (id === "default" || game.users.get(id)?.isGM === false),
  );
}

/** The GM may be showing a trap that the party has found, so this warns and changes nothing. */
export function warnOfVisibleTrap(region: RegionDocument, userId: string): void {
  if (userId !== game.user.id || !game.user.isGM || !region.parent?.regions.has(region.id ?? "")) return;
  const hasTrap = activeBehaviors(region).some((behavior) => isGround(behavior) && behavior.system.trap);
  if (hasTrap && playersCanSee(region)) notify("warn", t("Terrain.VisibleTrap", { region: region.name }));
}
