import type { Loose, Source } from "../../types.js";
import { sum } from "./config.js";

const DR_TYPES: Source = { bludgeoning: /bludg/, piercing: /piercing/, slashing: /slashing/ };

/** actor/helpers/actorDamageHelper.js, with DR by weapon type or `any`. Materials and energy are left out. */
export const ActorDamageHelper = {
  calculateDamageToActor(actor: Loose, parts: Source[], ...[, , , nonLethal]: Loose[]): Source {
    const isEnergy = ({ damageTypeUid }: Source) => damageTypeUid?.startsWith("energy") === true;
    const total = (list: Source[]) => sum(list.map(({ roll }) => roll.total));
    const physical = parts.filter((part) => !isEnergy(part));
    const { any = 0, types = [] } = actor.system.combinedDR ?? {};
    const isBypassed = ({ uid }: Source) => physical.some((part) => DR_TYPES[uid]?.test(part.damageTypeUid));
    const reduction = Math.max(any, ...types.map((dr: Source) => (isBypassed(dr) ? 0 : dr.value)));
    const left = physical.length > 0 ? Math.max(0, Math.max(1, total(physical)) - reduction) : 0;
    const energy = Math.max(0, total(parts.filter(isEnergy)));
    return { damage: energy + (nonLethal ? 0 : left), nonLethalDamage: nonLethal ? left : 0 };
  },
};
