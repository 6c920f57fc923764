export { objectCards, type ObjectImpactDetail } from "./card/kind.js";
export { dropObject, type DropOptions } from "./api.js";
export { ObjectStepSchema } from "./card/facts.js";
export { objectStepText, readWeight, showWeight } from "./card/text.js";
