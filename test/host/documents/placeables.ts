import type { Source } from "../types.js";
import { Document } from "./document.js";

/** On v14 it has a Set of level ids, and an empty one means every level (cru documents/token). */
export class OnLevels extends Document {
  static cleanData(data: Source): Source {
    if (data.levels) data.levels = [...data.levels];
    return super.cleanData(data);
  }

  _initialize(): void {
    super._initialize();
    if (this.levels) this.levels = new Set(this.levels);
  }

  _isOn(levelId?: string): boolean {
    return !this.levels?.size || this.levels.has(levelId);
  }
}

/** api:TileData */
export class TileDocument extends OnLevels {
  static documentName = "Tile";
}

/** api:WallData */
export class WallDocument extends OnLevels {
  static documentName = "Wall";

  static cleanData(data: Source): Source {
    const { c } = data;
    if (c && (c.length !== 4 || !c.every(Number.isFinite)))
      throw new Error("Wall validation errors: c must be four finite numbers.");
    return super.cleanData(data);
  }
}
