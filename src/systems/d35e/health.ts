import { numberAt, textAt } from "../../foundry/data.js";
import type { Damage, Health, Points } from "../adapter.js";
import { amount, isSet } from "./bridge.js";

export const HP = "system.attributes.hp";
export const CONDITIONS = "system.attributes.conditions";

const FIELDS = { hp: `${HP}.value`, temp: `${HP}.temp`, nonlethal: `${HP}.nonlethal` };
const FLOOR = -100;
const DEATH = -10;
const UNCONSCIOUS = ["unconscious", "helpless"];

export function isCreature(actor: Actor.Implementation): boolean {
  return /^(character|npc)$/.test(actor.type);
}

export function creatureType(actor: Actor.Implementation): string {
  return textAt(actor, "system.attributes.creatureType") ?? "";
}

export function readHealth(actor: Actor.Implementation): Health | null {
  const max = numberAt(actor, `${HP}.max`);
  if (max === null || !isCreature(actor)) return null;
  const count = { min: 0, max: Infinity };
  return {
    points: Object.fromEntries(Object.entries(FIELDS).map(([field, path]) => [field, amount(actor, path)])),
    limits: { hp: { min: FLOOR, max }, temp: count, nonlethal: count },
    immuneToNonlethal: /^(undead|construct)$/.test(creatureType(actor)),
    regenerates: amount(actor, "system.traits.regen") > 0,
  };
}

/** As the system's own Apply, which spares whatever regenerates, even the undead. */
export function planDamage({ points, immuneToNonlethal, regenerates }: Health, damage: Damage): Points {
  const { hp = 0, temp = 0, nonlethal = 0 } = points;
  const lethal = regenerates ? 0 : damage.lethal;
  const absorbed = Math.max(0, Math.min(temp, lethal));
  return {
    hp: Math.max(Math.min(hp, FLOOR), hp - lethal + absorbed),
    temp: temp - absorbed,
    nonlethal: nonlethal + damage.lethal - lethal + (immuneToNonlethal ? 0 : damage.nonlethal),
  };
}

export function isKnockedOut({ points: { hp = 0, temp = 0, nonlethal = 0 } }: Health): boolean {
  return hp < 0 || nonlethal > hp + temp;
}

export function isDown(health: Health): boolean {
  return health.points.hp === 0 || isKnockedOut(health);
}

/** The system weighs non-lethal damage against the maximum, not against the points left. */
export function conditionsFrom({ points: { hp = 0, nonlethal = 0 }, limits }: Health): string[] {
  const max = limits.hp?.max ?? Infinity;
  if (hp <= DEATH) return ["dead"];
  if (hp < 0) return ["dying", ...UNCONSCIOUS];
  if (nonlethal === 0 || nonlethal < max) return [];
  return nonlethal === max ? ["staggered"] : [...UNCONSCIOUS];
}

export function planDrowning({ points }: Health, stage: 1 | 2 | 3): { points: Points; conditions: string[] } {
  const hp = Math.min(points.hp ?? 0, { 1: 0, 2: -1, 3: DEATH }[stage]);
  const state = { 1: [], 2: ["dying"], 3: ["dead"] }[stage];
  return { points: { ...points, hp, temp: 0 }, conditions: [...state, ...UNCONSCIOUS] };
}

/** The system switches these two off in any update that does not restate them. */
export function restated(actor: Actor.Implementation): Record<string, unknown> {
  const paths = ["dead", "banished"].map((id) => `${CONDITIONS}.${id}`);
  return Object.fromEntries(paths.filter((path) => isSet(actor, path)).map((path) => [path, true]));
}

export function pointsUpdate(actor: Actor.Implementation, changed: Points): Record<string, unknown> {
  const update = restated(actor);
  if (Object.keys(changed).length === 0) return update;
  for (const [field, path] of Object.entries(FIELDS)) {
    // The system's conditions depend on which fields an update names. Naming all that hold something, as
    // its own Apply does, makes them depend on the points alone; a blank stays blank.
    const stored = amount(actor, path);
    const value = changed[field] ?? stored;
    if (value !== 0 || stored !== 0) update[path] = value;
  }
  return update;
}
