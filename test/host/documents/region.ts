import { checkShapes, outlineOf } from "../canvas/shapes.js";
import { mergeObject } from "../data/objects.js";
import type { Loose, Source } from "../types.js";
import { Document } from "./document.js";
import { OnLevels } from "./placeables.js";
import { openBounds } from "./scene.js";

/** Stored and listed; none of them does anything here. */
const CORE_TYPES =
  "adjustDarknessLevel displayScrollingText executeMacro executeScript modifyMovementCost pauseGame suppressWeather teleportToken toggleBehavior";
const CORE_TYPES_SINCE_14 = "applyActiveEffect changeLevel defineSurface";

/** api:RegionDocument */
export class Region extends OnLevels {
  static documentName = "Region";

  static cleanData(data: Source): Source {
    if (data.shapes) {
      data.shapes = data.shapes.map((shape: Source) => ({ hole: false, ...shape }));
      checkShapes(data.shapes, this.client.game.release.generation);
    }
    return super.cleanData(data);
  }

  _initialize(): void {
    super._initialize();
    this.elevation = openBounds(this._source.elevation);
    this._outline = null;
  }

  async _preCreate(): Promise<void> {
    for (const behavior of this._source.behaviors) this.client.RegionBehavior._mustKnow(behavior);
  }

  get polygonTree(): Source {
    return (this._outline ??= outlineOf(this._source.shapes, this._tab.options.foundry, this.parent?.grid));
  }

  get bounds(): Source {
    return this.polygonTree._bounds;
  }

  get polygons(): Source[] {
    return this.polygonTree._polygons;
  }

  get tokens(): Set<Loose> {
    return new Set(this.parent.tokens.filter((token: Loose) => token.testInsideRegion(this)));
  }

  /** v14 leaves out the top, unless the region is flat or says otherwise (#14299). */
  testPoint(point: Source): boolean {
    const { bottom, top, topInclusive } = this.elevation;
    const withTop = this._tab.options.foundry < 14 || topInclusive || top === bottom;
    const under = withTop ? point.elevation <= top : point.elevation < top;
    return under && point.elevation >= bottom && this.polygonTree.testPoint(point);
  }
}

/** api:RegionBehavior, kb:module-sub-types */
export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  /** A behaviour whose module is off is kept and not listed (#11234). */
  static _isKnown({ type }: Source = {}): boolean {
    const { modules, release } = this.client.game;
    const [scope, name] = type.split(".");
    if (name)
      return Boolean(modules.get(scope)?.active && modules.get(scope).documentTypes?.RegionBehavior?.[name]);
    return `${CORE_TYPES} ${release.generation >= 14 ? CORE_TYPES_SINCE_14 : ""}`.split(" ").includes(type);
  }

  /** Only a whole scene may bring a behaviour of an unknown type. Some v14 builds refused that too (#14228). */
  static _mustKnow({ type }: Source): void {
    if (!this._isKnown({ type })) throw new Error(`"${type}" is not a valid type for a RegionBehavior.`);
  }

  static cleanData(data: Source, current?: Source): Source {
    const type = data.type ?? current?.type;
    if (current) this._mustKnow({ type });
    const model = this.client.CONFIG.RegionBehavior.dataModels[type];
    if (!model || (current && !data.system)) return data;
    const system = mergeObject(current?.system ?? {}, data.system, {
      inplace: false,
      performDeletions: true,
    });
    return { ...data, system: model.cleanData(system) };
  }

  _initialize(): void {
    super._initialize();
    const model = this.client.CONFIG.RegionBehavior.dataModels[this.type];
    if (model) this.system = new model(this._source.system, { parent: this });
  }

  async _preCreate(): Promise<void> {
    this.client.RegionBehavior._mustKnow(this._source);
  }

  get region(): Loose {
    return this.parent;
  }

  get scene(): Loose {
    return this.parent?.parent ?? null;
  }

  /** On v14, hiding a region deactivates its behaviours (api:REGION_EVENTS). */
  get active(): boolean {
    return !this.disabled && !this.parent?.hidden;
  }
}
