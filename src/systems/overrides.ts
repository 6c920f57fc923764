import * as v from "valibot";
import { VersionedFlag } from "../foundry/flags.js";
import { inTurn } from "../foundry/queue.js";
import { SIZES } from "../measures/index.js";
import { adapter } from "./choice.js";

const measure = v.pipe(v.number(), v.finite(), v.minValue(0));

/** A value that cannot be read gives way to the sheet, and takes no other value with it. */
function orSheet<Value>(schema: v.GenericSchema<Value>): v.GenericSchema<unknown, Value | null> {
  return v.fallback(v.nullish(schema, null), null);
}

const schema = v.object({
  ignoredHeight: orSheet(measure),
  fewerDice: orSheet(v.pipe(measure, v.integer())),
  leastDamage: orSheet(v.boolean()),
  landsStanding: orSheet(v.boolean()),
  catsFall: orSheet(v.boolean()),
  /** The body alone. */
  weight: orSheet(measure),
  gearWeight: orSheet(measure),
  size: orSheet(v.picklist(SIZES)),
  constitution: orSheet(v.pipe(measure, v.integer())),
  flight: orSheet(v.boolean()),
  swimSpeed: orSheet(measure),
  climbSpeed: orSheet(measure),
  breathing: orSheet(v.picklist(["air", "water", "none"])),
  holdBreath: orSheet(v.pipe(measure, v.integer())),
  freedomOfMovement: orSheet(v.boolean()),
});

/** What an actor's form says in place of its sheet, in metres and kilograms; null reads the sheet. */
export type Overrides = Readonly<v.InferOutput<typeof schema>>;

export const NO_OVERRIDES: Overrides = v.parse(schema, {});

const flag = new VersionedFlag("creature", schema, "Systems.NewerOverrides");

export function overridesOf(actor: Actor.Implementation): Overrides {
  return flag.readOr(actor, NO_OVERRIDES);
}

/** Writes only what changes, so that an unlinked token goes on inheriting the rest from its actor. */
export function setOverrides(actor: Actor.Implementation, wanted: Partial<Overrides>): Promise<void> {
  return inTurn(actor.uuid, async () => {
    flag.refuseIfNewer(actor);
    const current: Record<string, unknown> = overridesOf(actor);
    const changes = Object.entries(wanted).filter(([field, value]) => value !== current[field]);
    if (changes.length === 0) return;
    const update = flag.update(actor, Object.fromEntries(changes));
    await actor.update({ ...adapter().pointsUpdate(actor, {}), ...update });
  });
}
