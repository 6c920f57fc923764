import { numberAt, textAt } from "../../foundry/data.js";
import type { Probe } from "../../systems/index.js";
import { registerDrawOrder } from "./draw-order.js";
import { registerFollowing } from "./follow.js";

/** In `init`. */
export function registerSight(): void {
  registerDrawOrder();
  registerFollowing();
}

/** For "Check my setup". These members exist only while a scene and a token are drawn. */
export function sightProbes(): Probe[] {
  const token = canvas.ready ? canvas.tokens?.placeables[0] : undefined;
  if (!token) return [];
  const mesh = { subject: "Token#mesh.elevation", found: numberAt(token, "mesh.elevation") !== null };
  if (game.release.generation < 14) return [mesh];
  return [mesh, { subject: "canvas.level", found: textAt(canvas, "level.id") !== null }];
}
