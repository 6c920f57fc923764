export { atLeast, exceeds, fullSteps, stepsToCover, tidy } from "./compare.js";
export { MAX_MEASURE_TEXT, MEASURE_PROBLEMS, MeasureError, type MeasureProblem } from "./error.js";
export { formatLength, formatNumber, formatWeight } from "./format.js";
export { parseLength, parseWeight } from "./parse.js";
export { SIZES, sizeRank, type Size } from "./sizes.js";
export {
  fromKilograms,
  fromMetres,
  LENGTH_UNITS,
  readLengthUnit,
  toKilograms,
  toMetres,
  weightUnitFor,
  type LengthUnit,
  type WeightUnit,
} from "./units.js";
