/**
 * The fields and sections that presets gained after the first release, oldest first, as "falls.water.name" or
 * "name". Cards and macros from before lack them, so their types mark them optional.
 */
const LATER_FIELDS: readonly string[] = [
  "underwater.unconsciousHoldBreath",
  "underwater.surfaceBlocksFire",
  "falls.floating",
  "falls.spikes",
  "falls.dazedFlyersFall",
  "climbing",
  "leaping",
];

function at(data: unknown, key: string | number): unknown {
  return Reflect.get(Object(data) as object, key);
}

/** What is left out does not count. */
function agrees(given: unknown, model: unknown): boolean {
  if (given === undefined || given === model) return true;
  if (Array.isArray(model) && at(given, "length") !== model.length) return false;
  return model instanceof Object && Object.keys(model).every((key) => agrees(at(given, key), at(model, key)));
}

/** In a list, whether any row does. */
function lacks(given: unknown, path: readonly string[]): boolean {
  const [key, ...rest] = path;
  if (key === undefined) return given === undefined;
  if (typeof given !== "object" || given === null) return false;
  return Array.isArray(given) ? given.some((row) => lacks(row, path)) : lacks(at(given, key), rest);
}

/** The first model that has the field gives its value. In a list, each row gets it. */
function withField(given: unknown, path: readonly string[], models: readonly unknown[]): unknown {
  const [key, ...rest] = path;
  if (key === undefined) return given === undefined ? models.find((model) => model !== undefined) : given;
  if (typeof given !== "object" || given === null) return given;
  const under = (name: string | number): unknown[] => models.map((model) => at(model, name));
  if (Array.isArray(given))
    return given.map((row, index) => withField(row, path, [...under(index), ...under(0)]));
  return Object.create(given, { [key]: { value: withField(at(given, key), rest, under(key)) } });
}

/**
 * A missing later field comes from the preset that agrees with all, or else with its section, or else the first.
 * Name a section in `only` to leave the others as they are.
 */
export function withLaterFields(given: unknown, presets: readonly object[], only?: string): unknown {
  return LATER_FIELDS.reduce((completed, field) => {
    const [section = "", ...rest] = field.split(".");
    // Every call with a card's own numbers comes here, and comparing them is slow.
    if (section !== (only ?? section) || !lacks(given, [section, ...rest])) return completed;
    const whole = presets.filter((preset) => agrees(given, preset));
    const part = presets.filter((preset) => agrees(at(given, section), at(preset, section)));
    return withField(completed, [section, ...rest], [...whole, ...part, ...presets]);
  }, given);
}
