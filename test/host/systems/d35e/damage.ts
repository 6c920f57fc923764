import type { Loose, Source } from "../../types.js";
import { sum } from "./config.js";

const DR_TYPES: Source = { bludgeoning: /bludg/, piercing: /piercing/, slashing: /slashing/ };

/** actor/helpers/actorDamageHelper.js, with DR by weapon type, `incorporeal` or `any`. Materials and energy are left out. */
export const ActorDamageHelper = {
  calculateDamageToActor(actor: Loose, given: Source[], ...rest: Loose[]): Source {
    const [, , enh, nonLethal, noPrecision, incorporeal] = rest;
    const bypassedDr = new Set(incorporeal ? ["incorporeal"] : []);
    actor.client.Hooks.call("D35E.DamageRoll.preCalculateDamage", actor, { bypassedDr });
    // `mergeDamageTypes` adds to the first part of each type, in place.
    const parts: Source[] = [];
    for (const part of given) {
      const first = parts.find(({ damageTypeUid: uid }) => uid && uid === part.damageTypeUid);
      if (first) first.roll.total += part.roll.total;
      else if (!noPrecision || part.damageTypeUid !== "damage-precision") parts.push(part);
    }
    const isEnergy = ({ damageTypeUid }: Source) => damageTypeUid?.startsWith("energy") === true;
    const total = (list: Source[]) => sum(list.map(({ roll }) => roll.total));
    const physical = parts.filter((part) => !isEnergy(part));
    const { any = 0, types = [] } = actor.system.combinedDR ?? {};
    const isBypassed = ({ uid }: Source) =>
      bypassedDr.has(uid) || physical.some((part) => DR_TYPES[uid]?.test(part.damageTypeUid));
    const reduction = Math.max(any, ...types.map((dr: Source) => (isBypassed(dr) ? 0 : dr.value)));
    const left = physical.length > 0 ? Math.max(0, Math.max(1, total(physical)) - reduction) : 0;
    const energy = Math.max(0, total(parts.filter(isEnergy)));
    const incorporealRolled = Boolean(actor.system.traits.incorporeal) && !incorporeal;
    if (incorporealRolled && (Math.random() < 0.5 || enh < 1)) {
      return { damage: 0, nonLethalDamage: 0, incorporealRolled };
    }
    return {
      damage: energy + (nonLethal ? 0 : left),
      nonLethalDamage: nonLethal ? left : 0,
      incorporealRolled,
    };
  },
};
