import { createGrid } from "../canvas/grid.js";
import { onlyOptions } from "../strict.js";
import type { Loose, Source } from "../types.js";
import { Document } from "./document.js";

/** Open bounds are null in the source and infinite on the document (#11851). */
export function openBounds({ bottom, top, ...rest }: Source): Source {
  return { ...rest, bottom: bottom ?? -Infinity, top: top ?? Infinity };
}

/** api:Scene */
export class Scene extends Document {
  static documentName = "Scene";

  _initialize(): void {
    super._initialize();
    this.grid = createGrid(this._source.grid);
  }

  /** v14 only. */
  get getSurfaces(): Loose {
    return this._tab.options.foundry >= 14 ? (filter: Source = {}) => surfacesOf(this, filter) : undefined;
  }

  get isView(): boolean {
    return this.client.canvas.scene === this;
  }

  get dimensions(): Source {
    const { size, distance, units } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map(
      (side) => Math.ceil((side * this.padding) / size) * size,
    );
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    const inner = { sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height };
    return { ...inner, width, height, size, distance, units, distancePixels: size / distance };
  }

  async view(options: Source = {}): Promise<Loose> {
    await this.client.canvas._view(this, options);
    return this;
  }

  async activate(): Promise<Loose> {
    const others = this.collection.filter((scene) => scene.active && scene !== this);
    const updates = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    await this.client.Scene.updateDocuments(updates);
    return this;
  }

  _announce(fireHooks: () => void, { action, entry }: Source = {}): void {
    if (action === "delete" && this.isView) this.client.canvas.draw(null);
    fireHooks();
    if (entry.active) this._tab.guard(() => this.view());
  }
}

/** The floors that Define Surface behaviours make, lowest first (#13848; cru documents/token). */
function surfacesOf(scene: Loose, { type, level, ...rest }: Source): Source[] {
  onlyOptions("getSurfaces", rest, "");
  const inLevel = (region: Loose): boolean => !level || region._isOn(level.id ?? level);
  const surfaces = scene.regions.filter(inLevel).flatMap((region: Loose) =>
    region.behaviors
      .filter((behavior: Loose) => behavior.type === "defineSurface" && behavior.active)
      .flatMap(({ system: { placement = "bottom", ...blocks } }: Loose) =>
        (placement === "both" ? ["bottom", "top"] : [placement]).map((side) => ({
          ...{ light: true, move: true, sight: true, sound: true, ...blocks },
          region,
          elevation: region.elevation[side],
        })),
      ),
  );
  return surfaces
    .filter((surface: Source) => !type || surface[type])
    .sort((a: Source, b: Source) => a.elevation - b.elevation);
}

/** v14 only (cru documents/token). */
export class Level extends Document {
  static documentName = "Level";

  _initialize(): void {
    super._initialize();
    const { bottom, top } = openBounds(this._source.elevation);
    this.elevation = { bottom, top, base: Number.isFinite(bottom) ? bottom : Math.min(top, 0) };
  }
}
