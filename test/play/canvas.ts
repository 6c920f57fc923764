import type { Mesh } from "../host/canvas/primary.js";
import type { Client, Loose } from "../host/types.js";

/** Paints one frame, and names what this user sees in it, lowest first: `background`, and the ids of tiles and tokens. */
export function drawOrder({ canvas }: Client): string[] {
  for (const token of canvas.tokens.placeables) if (token.document._animation) token._refresh();
  canvas.primary.sortChildren();
  return canvas.primary.children
    .filter(({ object }: Mesh) => object?.visible !== false)
    .map(({ object }: Loose) => object?.id ?? "background");
}
