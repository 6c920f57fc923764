import type { Loose, Source } from "../../types.js";
import { modifierOf, SKILLS, sum } from "./config.js";

/*
 * The part of `updateChanges` (actor/update/actorUpdater.js) that the module can see: Dexterity, AC and
 * speeds. The system builds them up from classes and armour; here `system.standIn` holds what they would
 * be with no buff, condition or Dexterity, and other totals stay as they are stored.
 */

function dexterityToAC(system: Source, modifier: number): number {
  return Math.min(modifier, system.attributes.maxDexBonus ?? Infinity);
}

export function baseOf(system: Source): Source {
  const { ac, speed } = system.attributes;
  const dexterity = dexterityToAC(system, system.abilities.dex.mod);
  return {
    dexterity: system.abilities.dex.total,
    normal: ac.normal.total - dexterity,
    touch: ac.touch.total - dexterity,
    flatFooted: ac.flatFooted.total - Math.min(dexterity, 0),
    climb: speed.climb.total,
    fly: speed.fly.total,
    swim: speed.swim.total,
  };
}

export function recompute(system: Source, items: Loose[]): void {
  const base = (system.standIn ??= baseOf(system));
  const { ac, conditions, speed } = system.attributes;
  const buffs = items.filter((item) => item.type === "buff" && item.system.active);
  const changes: string[][] = buffs.flatMap((item) => item.system.changes ?? []);
  const losesDexterity =
    buffs.some((item) => item.system.changeFlags?.loseDexToAC) ||
    conditions.blind ||
    conditions.pinned ||
    conditions.stunned;

  const total = conditions.helpless || conditions.paralyzed ? 0 : base.dexterity;
  const mod = modifierOf(total);
  Object.assign(system.abilities.dex, { total, mod });
  const bonuses = changes.filter(
    ([, , target, type]) => target === "ac" && !(losesDexterity && type === "dodge"),
  );
  const bonus =
    sum(bonuses.map(([value]) => Number(value))) +
    (losesDexterity && mod > 0 ? 0 : dexterityToAC(system, mod));
  ac.normal.total = base.normal + bonus;
  ac.touch.total = base.touch + bonus;
  const steady = bonuses.filter(([, , , type]) => type !== "dodge").map(([value]) => Number(value));
  // A world that was saved with no such figure has the AC without Dexterity.
  ac.flatFooted = { total: (base.flatFooted ?? base.normal) + sum(steady) + Math.min(mod, 0) };

  for (const mode of ["fly", "swim", "climb"]) {
    const change = changes.find(([, , target]) => target === `${mode}Speed`);
    speed[mode].total = change ? Number(change[0]) : (base[mode] ?? speed[mode].base);
  }
}

/** `#updateAbilityRelatedFields`. */
function jumpAdjustment(system: Source): number {
  const speed = system.attributes.speed.land.total;
  if (!system.jumpSkillAdjust) return 0;
  return (speed < 30 ? -6 : 4) * Math.floor(Math.abs(speed - 30) / 10);
}

/** actor/helpers/actorPrepareSourceHelper.js. Jump's adjustment lies under a key that no roll reads. */
export function sourceDetails(system: Source): Source {
  const speed = jumpAdjustment(system);
  const details: Source = {};
  if (system.jumpSkillAdjust && speed !== 0) {
    details["system.skills.jmp.mod"] = [{ name: speed < 0 ? "Speed penalty" : "Speed bonus", value: speed }];
  }
  for (const id of Object.keys(SKILLS)) {
    const { mod, rank } = system.skills[id];
    details[`system.skills.${id}.changeBonus`] = [
      { name: "Ranks", value: rank },
      { name: "Ability Modifier", value: mod - rank - (id === "jmp" ? speed : 0) },
    ];
  }
  return details;
}
