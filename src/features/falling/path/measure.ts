import { spotOf, type Spot } from "../../../foundry/movement.js";
import type { SceneToken } from "../../../foundry/token-input.js";
import { tidy } from "../../../measures/index.js";
import {
  footprintOf,
  levelFor,
  positionOf,
  scaleOf,
  terrainOf,
  vesselUnder,
  withinLimit,
} from "../../../scene/index.js";
import { isAbove, isLevel, type Footprint, type Landing, type Terrain } from "../../../terrain/index.js";
import type { Row } from "../card/facts.js";

/** What the map says of a fall. */
export type MeasuredFall = Pick<
  Row,
  "height" | "surface" | "depth" | "spikes" | "spikeAttack" | "wall" | "besideWall"
> & {
  readonly bottom: Spot;
};

export function footprintAt(token: TokenDocument, { x, y }: Spot): Footprint {
  return footprintOf(token, { ...positionOf(token), x, y });
}

function landingFor(
  terrain: Terrain,
  footprint: Footprint,
  top: number,
  lowest: number | null,
): Landing | null {
  // Asked from the lower end, a token that was put under a bridge does not land on it.
  const landing = terrain.landingUnder(footprint, lowest ?? top);
  if (!landing || lowest === null) return landing;
  if (landing.water && !isAbove(lowest, landing.water.surface)) {
    return { ...landing, elevation: Math.min(top, landing.water.surface) };
  }
  return isAbove(lowest, landing.elevation) ? null : landing;
}

/** A boat's deck is hard ground. */
function onBoat(token: SceneToken, top: Spot, landing: Landing): Landing {
  const boat = vesselUnder(
    token,
    { ...positionOf(token), ...top },
    landing.water?.surface ?? landing.elevation,
  );
  if (!boat) return landing;
  const { elevation } = spotOf(boat);
  return { elevation, floor: { elevation, ground: null }, water: null, depth: 0 };
}

/**
 * A fall from `top` to the first floor or water. With `lowest`, it goes down to that elevation, on ground
 * that nobody drew, unless it meets water or solid ground first.
 */
export function measureFall(
  token: SceneToken,
  top: Spot = spotOf(token),
  lowest: number | null = null,
  terrain: Terrain = terrainOf(token.parent),
): MeasuredFall {
  const scale = scaleOf(token.parent);
  const footprint = footprintAt(token, top);
  const found = landingFor(terrain, footprint, top.elevation, lowest);
  const landing = found?.water ? onBoat(token, top, found) : found;
  const elevation = Math.min(top.elevation, landing?.elevation ?? lowest ?? top.elevation);
  const ground = landing?.floor.ground;
  const level = isLevel(elevation, top.elevation)
    ? undefined
    : levelFor(token, landing?.floor ?? null, elevation);
  const face = terrain.faceBeside(footprint, (top.elevation + elevation) / 2, token.parent.grid.size);
  const bonus = landing?.water ? null : (ground?.spikeAttack ?? null);
  const rim = ground && bonus !== null ? terrain.rimOf(ground, footprint) : elevation;
  const pitDepth = isAbove(rim, elevation) ? tidy(scale.toMetres(rim - elevation)) : null;
  return {
    height: withinLimit(tidy(scale.toMetres(top.elevation - elevation)), scale.unit),
    surface: landing?.water ? "water" : ground?.soft ? "soft" : "hard",
    depth: tidy(scale.toMetres(landing?.depth ?? 0)),
    spikes: landing?.water ? 0 : (ground?.spikes ?? 0),
    spikeAttack: bonus === null ? null : { bonus, depth: pitDepth },
    wall: face?.wall ?? null,
    besideWall: face !== null,
    bottom: { ...top, elevation, ...(level !== undefined && { level }) },
  };
}
