/**
 * Foundry draws by elevation, so the map hides whatever is below it. The picture of a token in a pit or in
 * water is raised to the map's own elevation: there it is above the background and the floor tiles, and under
 * all that is higher. The token's document, and with it vision and who may see it, stay as they are.
 * The method is that of delnwyr-rgb/BBTTCC, in tableau.canvas.js.
 */
import { guarded } from "../../foundry/problems.js";
import { onTerrainChange, positionOf, type Position } from "../../scene/index.js";
import { isInHollow, mapElevation } from "./hollows.js";

type Placeable = foundry.canvas.placeables.Token;

/** Depth outweighs a token's own sort value, so that a swimmer stays under a boat. */
const SORT_PER_UNIT = 1e6;

const raised = new WeakSet<Placeable>();

/** Null for a token that Foundry draws where it should. */
function raisedElevation(token: TokenDocument): number | null {
  const { parent: scene, x, y, elevation } = token;
  if (!scene) return null;
  const map = mapElevation(token, scene);
  if (elevation >= map) return null;

  const stored = positionOf(token);
  const isInSight = (place: Position): boolean =>
    place.elevation >= map || isInHollow(token, scene, place, map);
  if (isInSight({ ...stored, x, y, elevation })) return map;
  // The straight line into a pit, or out of it, goes through the rock of its edge.
  const isMoving = x !== stored.x || y !== stored.y || elevation !== stored.elevation;
  return isMoving && isInSight(stored) && isInSight(token.movement.origin) ? map : null;
}

function arrange(token: Placeable): void {
  const { mesh, document } = token;
  if (!mesh) return;
  const elevation = raisedElevation(document);
  if (elevation !== null) {
    raised.add(token);
    mesh.elevation = elevation;
    mesh.sort = document.sort - (elevation - document.elevation) * SORT_PER_UNIT;
  } else if (raised.delete(token)) {
    mesh.elevation = document.elevation;
    mesh.sort = document.sort;
  }
}

export function registerDrawOrder(): void {
  const arrangeSafely = guarded("sight", arrange);
  // It fires at each frame of a move, after Foundry has set the mesh.
  Hooks.on("refreshToken", arrangeSafely);
  // The underwater switch is a flag, for which Foundry has nothing to refresh.
  Hooks.on("updateToken", (token, changes) => {
    if ("flags" in changes && token.object) arrangeSafely(token.object);
  });
  onTerrainChange(({ scene }) => {
    if (scene.isView) for (const token of canvas.tokens?.placeables ?? []) arrangeSafely(token);
  });
}
