export { EVERYWHERE, overlaps } from "./geometry.js";
export { isAbove, isLevel } from "./heights.js";
export type * from "./model.js";
export { leadsBetween } from "./stairs.js";
export { buildTerrain } from "./terrain.js";
