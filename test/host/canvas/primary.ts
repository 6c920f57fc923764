import type { Client, Loose, Source } from "../types.js";

/** At one elevation: the background, then tiles, then tokens (kb:canvas-layers; #8995, #14281). */
export const SORT_LAYERS = { SCENE: 0, TILES: 1, TOKENS: 2 };

/** What is drawn of a background, a tile or a token (api:PrimaryCanvasGroup). `object` is null for a background. */
export interface Mesh {
  readonly object: Loose;
  readonly sortLayer: number;
  elevation: number;
  sort: number;
}

/** By elevation, then layer, then sort (fantasycalendar/FoundryVTT-Sequencer#246). */
function lowestFirst(a: Mesh, b: Mesh): number {
  return a.elevation - b.elevation || a.sortLayer - b.sortLayer || a.sort - b.sort;
}

/** On v14, a tile that names no level is in all of them (cru documents/token). */
export function createTileLayer(client: Client): Source {
  const drawn = new WeakMap<object, Source>();
  const isShown = ({ _source: { levels = [] } }: Loose): boolean =>
    levels.length === 0 || levels.includes(client.canvas.level.id);
  const placeableOf = (document: Loose): Source => {
    const tile = drawn.get(document) ?? { id: document.id, document };
    tile.mesh ??= { object: tile, sortLayer: SORT_LAYERS.TILES };
    Object.assign(tile.mesh, { elevation: document.elevation, sort: document.sort });
    drawn.set(document, tile);
    return tile;
  };
  return {
    get placeables(): Source[] {
      return client.canvas.scene?.tiles.filter(isShown).map(placeableOf) ?? [];
    },
    get(id: string): Source | undefined {
      return this.placeables.find((tile: Source) => tile.id === id);
    },
  };
}

/**
 * `canvas.primary`, made anew for each view. The background is at 0 on v13 (foundryvtt/pf2e#8256), and at the
 * foot of its level on v14 (#13838; theripper93/Levels scripts/migration). Other levels' images are left out.
 */
export function createPrimary({ canvas }: Client): Source {
  const elevation = canvas.level?.elevation.base ?? 0;
  const background: Mesh = { object: null, sortLayer: SORT_LAYERS.SCENE, elevation, sort: 0 };
  return {
    background,
    /** In the order of the last `sortChildren`, which Foundry calls before it paints. */
    children: [background],
    sortChildren(): void {
      const placeables = [...canvas.tiles.placeables, ...canvas.tokens.placeables];
      this.children = [background, ...placeables.map(({ mesh }) => mesh)].sort(lowestFirst);
    },
  };
}
