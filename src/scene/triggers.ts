import { isRecord, valueAt } from "../foundry/data.js";
import type { SceneToken } from "../foundry/token-input.js";
import { leadsBetween, overlaps, type Box } from "../terrain/index.js";
import { areaOf, rangeOf } from "./areas.js";
import { foreignBehaviors } from "./passages.js";
import { boxOf, footprintOf, type Position } from "./positions.js";

/** As Monk's Active Tiles stores a trigger. It flags every tile whose form was saved, with no actions. */
function isTrigger(flags: unknown): boolean {
  const actions = valueAt(flags, "actions");
  return Array.isArray(actions) && actions.length > 0 && valueAt(flags, "active") !== false;
}

/** On v13 a tile's position is its corner, and it turns about its centre. On v14 both are its anchor. */
function boundsOf(tile: TileDocument): Box {
  const { x, y, width, height, rotation } = tile;
  const isAnchored = game.release.generation >= 14;
  const { anchorX, anchorY } = isAnchored ? tile.texture : { anchorX: 0.5, anchorY: 0.5 };
  const pivot = isAnchored ? { x, y } : { x: x + width / 2, y: y + height / 2 };
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const corners = [-anchorX * width, (1 - anchorX) * width].flatMap((across) =>
    [-anchorY * height, (1 - anchorY) * height].map((down) => ({
      x: pivot.x + across * cos - down * sin,
      y: pivot.y + across * sin + down * cos,
    })),
  );
  const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

function isScripted(region: RegionDocument): boolean {
  return foreignBehaviors(region).some(({ type }) => /^execute|\./.test(type));
}

/** Whether a token there stands on another module's trigger tile, or in a region that runs code. */
export function isOnTrigger(token: SceneToken, position: Position): boolean {
  const { tiles, regions } = token.parent;
  const box = boxOf(token, position);
  const footprint = footprintOf(token, position);
  return (
    tiles.some(
      (tile) =>
        isRecord(tile.flags) && Object.values(tile.flags).some(isTrigger) && overlaps(boundsOf(tile), box),
    ) ||
    regions.some(
      (region) =>
        isScripted(region) &&
        leadsBetween(rangeOf(region), position.elevation) &&
        footprint.some((point) => areaOf(region).contains(point)),
    )
  );
}
