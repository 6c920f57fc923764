import { t } from "../foundry/i18n.js";
import type { Spot } from "../foundry/movement.js";
import type { SceneToken } from "../foundry/token-input.js";
import { GROUND_TYPE } from "./behaviors.js";
import { boxOf, footprintOf, positionOf } from "./positions.js";
import { terrainOf } from "./terrain-cache.js";

/** Draws stairs on the token's space at `top`, down to `bottom`. They lie on the floor there, and add none. */
export async function drawLadder(token: SceneToken, top: Spot, bottom: number): Promise<void> {
  const position = { ...positionOf(token), x: top.x, y: top.y };
  const box = boxOf(token, position);
  const floor = terrainOf(token.parent).floorUnder(footprintOf(token, position), bottom);
  const name = t("Terrain.Ladder");
  const region: object = {
    name,
    shapes: [
      {
        type: "rectangle",
        x: box.left,
        y: box.top,
        width: box.right - box.left,
        height: box.bottom - box.top,
      },
    ],
    elevation: { bottom, top: top.elevation },
    behaviors: [
      { name, type: GROUND_TYPE, system: { kind: "stairs", elevation: floor?.elevation ?? bottom } },
    ],
  };
  await token.parent.createEmbeddedDocuments("Region", [region as RegionDocument.CreateData]);
}
