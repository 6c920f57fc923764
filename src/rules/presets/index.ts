import { oneOf, record, shape, withDefault, type Reader } from "../input.js";
import { house } from "./house.js";
import { withLaterFields } from "./later-fields.js";
import type { Preset, WholePreset } from "./model.js";
import { pf1 } from "./pf1.js";
import { SECTIONS } from "./schema.js";
import { srd35 } from "./srd35.js";

/** Presets share their parts and macros can reach them, so none may be edited in place. */
function frozen<T>(data: T): T {
  if (data instanceof Object) Object.values(data).forEach(frozen);
  return Object.freeze(data);
}

export const PRESETS = frozen({ house, srd35, pf1 } as const);
export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = frozen(Object.keys(PRESETS) as readonly PresetName[]);

/** A name, or a preset's own numbers. Only the section that a function reads has to be there. */
export type PresetFor<Name extends keyof Preset> = PresetName | Pick<Preset, Name>;

const readName = withDefault(oneOf(PRESET_NAMES), "house");
const readPreset = shape<WholePreset>(SECTIONS);
const completed = (preset: unknown, only?: keyof Preset): unknown =>
  withLaterFields(preset, Object.values(PRESETS), only);

/** The numbers of a named preset, or a checked copy of a preset's own object. */
export function presetOf(preset?: unknown): WholePreset {
  return typeof preset === "object"
    ? readPreset(completed(preset), "preset")
    : PRESETS[readName(preset, "preset")];
}

/** Reads a `preset` field as one section's numbers. */
export function section<Name extends keyof Preset>(name: Name): Reader<WholePreset[Name]> {
  return (preset, field) =>
    typeof preset === "object"
      ? SECTIONS[name](record(completed(preset, name), field)[name], `${field}.${name}`)
      : presetOf(preset)[name];
}
