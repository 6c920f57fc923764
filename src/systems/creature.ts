import { valueAt } from "../foundry/data.js";
import { isVehicle } from "../foundry/documents.js";
import type { Sheet } from "./adapter.js";
import { USUAL_BODY } from "./bodies.js";
import { adapter } from "./choice.js";
import { overridesOf, type Overrides } from "./overrides.js";
import { effectsOf } from "./softeners.js";

const PILE_FLAG = "flags.item-piles.data";
const TRADERS: readonly unknown[] = ["merchant", "auctioneer", "banker"];

/** A sheet, completed by defaults and corrected by the actor's own form. Metres and kilograms. */
export interface Creature extends Sheet {
  /** Body and gear. */
  readonly weight: number;
  /** Neither the sheet nor the form gives a body weight, so it is the usual one for the size. */
  readonly weightIsDefault: boolean;
  readonly height: number;
  /** It stays in the air: it has flight and is able to use it, or it is incorporeal. */
  readonly canFly: boolean;
  /** Taken off every fall, unlike `slowFall`, which needs a wall. */
  readonly ignoredHeight: number;
  /** What else its `softeners` and its form do to a fall. */
  readonly fewerDice: number;
  readonly leastDamage: boolean;
  readonly landsStanding: boolean;
  readonly catsFall: boolean;
}

export function withOverrides(sheet: Sheet, overrides: Overrides): Creature {
  const size = overrides.size ?? sheet.size;
  const usual = USUAL_BODY[size];
  const bodyWeight = overrides.weight ?? sheet.bodyWeight;
  const gearWeight = overrides.gearWeight ?? sheet.gearWeight;
  const hasFlight = overrides.flight ?? sheet.hasFlight;
  const softening = effectsOf(sheet.softeners);
  return {
    ...sheet,
    size,
    bodyWeight,
    gearWeight,
    hasFlight,
    onlyFlyingStatus: overrides.flight === null && sheet.onlyFlyingStatus,
    reach: size === sheet.size ? sheet.reach : usual.reach,
    constitution: overrides.constitution ?? sheet.constitution,
    swimSpeed: overrides.swimSpeed ?? sheet.swimSpeed,
    climbSpeed: overrides.climbSpeed ?? sheet.climbSpeed,
    breathing: overrides.breathing ?? sheet.breathing,
    holdBreath: overrides.holdBreath ?? sheet.holdBreath,
    freedomOfMovement: overrides.freedomOfMovement ?? sheet.freedomOfMovement,
    weight: (bodyWeight ?? usual.weight) + gearWeight,
    weightIsDefault: bodyWeight === null,
    height: usual.height,
    canFly: sheet.incorporeal || (hasFlight && !sheet.helpless),
    ignoredHeight: overrides.ignoredHeight ?? softening.ignoredHeight,
    fewerDice: overrides.fewerDice ?? softening.fewerDice,
    leastDamage: overrides.leastDamage ?? softening.leastDamage,
    landsStanding: overrides.landsStanding ?? softening.landsStanding,
    catsFall: overrides.catsFall ?? softening.catsFall,
  };
}

/** Item Piles flags a linked pile's actor, and an unlinked one's token. Its merchants are people. */
function isLootPile(actor: Actor.Implementation): boolean {
  const flag = (name: string): unknown => valueAt(actor.token ?? actor, `${PILE_FLAG}.${name}`);
  return flag("enabled") === true && !TRADERS.includes(flag("type")) && flag("isMerchant") !== true;
}

/** Null for no actor, and for one that is no creature, such as a vehicle or a loot pile. */
export function creatureOf(actor: Actor.Implementation | null | undefined): Creature | null {
  if (!actor || isVehicle(actor) || isLootPile(actor)) return null;
  const sheet = adapter().readSheet(actor);
  return sheet ? withOverrides(sheet, overridesOf(actor)) : null;
}
