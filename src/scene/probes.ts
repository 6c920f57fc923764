import { isRecord, numberAt, valueAt } from "../foundry/data.js";
import { GROUND_TYPE, WATER_TYPE } from "./behaviors.js";
import { wallDirectionsName } from "./walls.js";

interface Probe {
  readonly subject: string;
  readonly found: boolean;
}

const MEMBERS = {
  Region: ["polygonTree", "polygons"],
  Token: ["getSize", "getCenterPoint", "getOccupiedGridSpaceOffsets", "getSnappedPosition"],
};

/** Asks with `in`, because a getter cannot be read on a prototype. */
function member(documentName: string, name: string): Probe {
  const documentClass = valueAt(CONFIG, `${documentName}.documentClass`);
  const members: unknown = typeof documentClass === "function" ? documentClass.prototype : null;
  return { subject: `${documentName}#${name}`, found: isRecord(members) && name in members };
}

/** Each facility of Foundry that terrain relies on, for "Check my setup". */
export function terrainProbes(): Probe[] {
  const members = game.release.generation >= 14 ? { ...MEMBERS, Scene: ["getSurfaces"] } : MEMBERS;
  return [
    ...[GROUND_TYPE, WATER_TYPE].map((type) => ({
      subject: `RegionBehavior ${type}`,
      found: type in CONFIG.RegionBehavior.dataModels,
    })),
    ...["REGION_VISIBILITY.ALWAYS", `${wallDirectionsName()}.LEFT`].map((path) => ({
      subject: `CONST.${path}`,
      found: numberAt(CONST, path) !== null,
    })),
    ...Object.entries(members).flatMap(([documentName, names]) =>
      names.map((name) => member(documentName, name)),
    ),
  ];
}
