import { MODULE_ID } from "../foundry/module.js";

export const GROUND_TYPE = `${MODULE_ID}.ground`;
export const WATER_TYPE = `${MODULE_ID}.water`;

export const GROUND_KINDS = ["solid", "platform", "stairs"] as const;
export const DEFAULT_SWIM_DC = 10;
const MAX_SPIKES = 20;

const BLANK = { required: true, nullable: true, initial: null } as const;

/* eslint-disable @typescript-eslint/explicit-function-return-type -- The fields' types are inferred from these. */
function groundSchema() {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  const choices = Object.fromEntries(GROUND_KINDS.map((kind) => [kind, `FALLS.Terrain.Kinds.${kind}`]));
  return {
    elevation: new NumberField(BLANK),
    kind: new StringField({ required: true, initial: "solid", choices }),
    soft: new BooleanField(),
    dry: new BooleanField(),
    wallDC: new NumberField({ ...BLANK, min: 0, integer: true }),
    slope: new BooleanField(),
    trap: new BooleanField(),
    reflexDC: new NumberField({ ...BLANK, min: 0, integer: true }),
    spikes: new NumberField({ required: true, initial: 0, min: 0, max: MAX_SPIKES, integer: true }),
    spikeAttack: new NumberField({ ...BLANK, integer: true }),
  };
}

function waterSchema() {
  const { BooleanField, NumberField } = foundry.data.fields;
  return {
    surface: new NumberField({ required: true, initial: 0 }),
    depth: new NumberField({ ...BLANK, min: 0 }),
    dc: new NumberField({ required: true, initial: DEFAULT_SWIM_DC, min: 0, integer: true }),
    flooded: new BooleanField(),
    current: new NumberField({ required: true, initial: 0, min: 0 }),
    direction: new NumberField({ required: true, initial: 0 }),
  };
}
/* eslint-enable */

type GroundSchema = ReturnType<typeof groundSchema>;
type WaterSchema = ReturnType<typeof waterSchema>;

/** The `system` of each behaviour. Foundry has validated it against the schema. */
export type GroundFields = foundry.data.fields.SchemaField.InitializedData<GroundSchema>;
export type WaterFields = foundry.data.fields.SchemaField.InitializedData<WaterSchema>;

export function isGround(behavior: RegionBehavior): behavior is RegionBehavior & { system: GroundFields } {
  return (behavior.type as string) === GROUND_TYPE;
}

export function isWater(behavior: RegionBehavior): behavior is RegionBehavior & { system: WaterFields } {
  return (behavior.type as string) === WATER_TYPE;
}

/** Neither behaviour subscribes to a region event: Foundry would split every move at its border. */
export function registerBehaviors(): void {
  const { RegionBehaviorType } = foundry.data.regionBehaviors;

  class GroundBehavior extends RegionBehaviorType<GroundSchema> {
    static override LOCALIZATION_PREFIXES = ["FALLS.Terrain.Ground"];
    static override defineSchema = groundSchema;
  }

  class WaterBehavior extends RegionBehaviorType<WaterSchema> {
    static override LOCALIZATION_PREFIXES = ["FALLS.Terrain.Water"];
    static override defineSchema = waterSchema;
  }

  const { dataModels, typeIcons } = CONFIG.RegionBehavior;
  Object.assign(dataModels, { [GROUND_TYPE]: GroundBehavior, [WATER_TYPE]: WaterBehavior });
  Object.assign(typeIcons, { [GROUND_TYPE]: "fa-solid fa-mountain", [WATER_TYPE]: "fa-solid fa-water" });
}
