export { objectCards, type ObjectImpactDetail } from "./card.js";
export { dropObject, type DropOptions } from "./drop.js";
export { ObjectStepSchema } from "./facts.js";
export { objectStepText, readWeight, showWeight } from "./words.js";
