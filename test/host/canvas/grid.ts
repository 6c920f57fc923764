import { lacking } from "../strict.js";
import type { Loose, Source } from "../types.js";

const HEX_LENGTH = 2 / Math.sqrt(3);
const AROUND = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => ({ i, j })));

/** api:BaseGrid, in two dimensions. `i` is the row and `j` the column. By itself it is the gridless grid. */
class Grid {
  [field: string]: Loose;

  constructor(source: Source) {
    const { type, size } = source;
    const kind = { isGridless: type === 0, isSquare: type === 1, isHexagonal: type > 1 };
    Object.assign(this, source, kind, { sizeX: size, sizeY: size });
  }

  getOffset({ x, y, i = Math.floor(y), j = Math.floor(x) }: Source): Source {
    return { i, j };
  }

  getCenterPoint({ i, j, x = j, y = i }: Source): Source {
    return { x, y };
  }

  getTopLeftPoint(coordinates: Source): Source {
    const { x, y } = this.getCenterPoint(coordinates);
    return this.isGridless ? { x, y } : { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getAdjacentOffsets(coordinates: Source): Source[] {
    if (this.isGridless) return [];
    const from = this.getOffset(coordinates);
    const around = AROUND.map(({ i, j }) => ({ i: from.i + i, j: from.j + j }));
    return around.filter((to) => this._spacesBetween(from, to) === 1);
  }

  /** The spaces of a shortest path, both ends included. Unverified: which of two equally direct ones. */
  getDirectPath(waypoints: Source[]): Source[] {
    const offsets = waypoints.map((waypoint) => this.getOffset(waypoint));
    if (this.isGridless) return offsets;
    return offsets.flatMap((offset, index) => {
      if (index === 0) return [offset];
      const [from, to] = [offsets[index - 1], offset].map((end) => this.getCenterPoint(end));
      const steps = this._spacesBetween(from, to);
      return Array.from({ length: steps }, (_, step) => {
        const at = (key: string): number => from[key] + ((to[key] - from[key]) * (step + 1)) / steps;
        return this.getOffset({ x: at("x"), y: at("y") });
      });
    });
  }

  /** Every diagonal counts as one space, which is Foundry's default rule. */
  measurePath(waypoints: Source[]): Source {
    let squares = 0;
    for (const [index, to] of waypoints.slice(1).entries()) {
      const from = waypoints[index];
      const rise = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
      const run = this._spacesBetween(from, to);
      squares += this.isGridless ? Math.hypot(run, rise) : Math.max(run, rise);
    }
    const distance = squares * this.distance;
    return { distance, cost: distance, spaces: this.isGridless ? 0 : Math.round(squares), diagonals: 0 };
  }

  _spacesBetween(from: Source, to: Source): number {
    return Math.hypot(to.x - from.x, to.y - from.y) / this.size;
  }

  _tokenSize(width: number, height: number): Source {
    return { width: width * this.size, height: height * this.size };
  }

  _cornersOf(offset: Source): Source[] {
    const { x, y } = this.getCenterPoint(offset);
    const count = this.isSquare ? 4 : 6;
    const reach = this.size / 2 / Math.cos(Math.PI / count);
    return Array.from({ length: count }, (_, at) => {
      const angle = ((2 * at + (this.columns ? 0 : 1)) * Math.PI) / count;
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)].map((part) => Number((part * reach).toFixed(6)));
      return { x: x + dx, y: y + dy };
    });
  }

  /** The spaces whose centres lie under a token's box, or else the one under its centre. */
  _spacesUnder({ x, y, width, height }: Source): Source[] {
    if (this.isGridless) return [];
    const [first, last] = [this.getOffset({ x, y }), this.getOffset({ x: x + width, y: y + height })];
    const spaces: Source[] = [];
    for (let i = first.i - 1; i <= last.i + 1; i++) {
      for (let j = first.j - 1; j <= last.j + 1; j++) {
        const centre = this.getCenterPoint({ i, j });
        const [across, down] = [(2 * (centre.x - x)) / width - 1, (2 * (centre.y - y)) / height - 1];
        const inBox = across > -1 && across <= 1 && down > -1 && down <= 1;
        if (this.isSquare ? inBox : Math.hypot(across, down) < 0.95) spaces.push({ i, j });
      }
    }
    return spaces.length > 0 ? spaces : [this.getOffset({ x: x + width / 2, y: y + height / 2 })];
  }
}

lacking("grid", Grid.prototype, "getSnappedPoint getVertices getShiftedPoint getOffsetRange");

class SquareGrid extends Grid {
  getOffset({ x, y, i = Math.floor(y / this.size), j = Math.floor(x / this.size) }: Source): Source {
    return { i, j };
  }

  getCenterPoint(coordinates: Source): Source {
    const { i, j } = this.getOffset(coordinates);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  _spacesBetween(from: Source, to: Source): number {
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    return Math.max(Math.abs(a.i - b.i), Math.abs(a.j - b.j));
  }

  /** A token smaller than a square has nine places in it (#10266). */
  _snapToken({ x, y, width, height }: Source): Source {
    const snap = (at: number, squares: number): number => {
      if (squares >= 1) return Math.round(at / this.size) * this.size;
      const edge = Math.floor(at / this.size + squares / 2) * this.size;
      const step = ((1 - squares) * this.size) / 2;
      return edge + Math.min(Math.max(Math.round((at - edge) / step), 0), 2) * step;
    };
    return { x: snap(x, width), y: snap(y, height) };
  }
}

/** api:HexagonalGrid. Types 2 and 3 are rows of pointed hexes; 4 and 5 are columns of flat ones. */
class HexagonalGrid extends Grid {
  constructor(source: Source) {
    super(source);
    this.columns = source.type >= 4;
    this.even = source.type % 2 === 1;
    this[this.columns ? "sizeX" : "sizeY"] *= HEX_LENGTH;
  }

  getOffset(coordinates: Source): Source {
    const { x, y, i, j } = coordinates;
    if (i !== undefined) return { i, j };
    const row = Math.floor(y / (this.columns ? this.sizeY : this.sizeY * 0.75));
    const column = Math.floor(x / (this.columns ? this.sizeX * 0.75 : this.sizeX));
    const away = (offset: Source): number => {
      const centre = this.getCenterPoint(offset);
      return Math.hypot(centre.x - x, centre.y - y);
    };
    return AROUND.map((step) => ({ i: row + step.i, j: column + step.j })).sort(
      (a, b) => away(a) - away(b),
    )[0];
  }

  getCenterPoint(coordinates: Source): Source {
    const { i, j } = this.getOffset(coordinates);
    const [line, place] = this.columns ? [j, i] : [i, j];
    const along = (place + ((line % 2 === 0) === this.even ? 0.5 : 0)) * this.size;
    const across = (line * 0.75 + 0.5) * this.size * HEX_LENGTH;
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  _spacesBetween(from: Source, to: Source): number {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    const [dx, dy] = [Math.abs(a.x - b.x) / this.size, Math.abs(a.y - b.y) / this.size];
    const [lines, along] = this.columns ? [dx / (HEX_LENGTH * 0.75), dy] : [dy / (HEX_LENGTH * 0.75), dx];
    return Math.round(lines + Math.max(along - lines / 2, 0));
  }

  /** By the first hex of its longest line, as in pf2e#15912. Unverified: small tokens, and other shapes. */
  _snapToken({ x, y, width, height }: Source): Source {
    const box = this._tokenSize(Math.min(width, 1), Math.min(height, 1));
    const linesBefore = Math.max(Math.floor(((this.columns ? width : height) - 1) / 2), 0);
    const dx = box.width / 2 + (this.columns ? 0.75 * linesBefore * this.sizeX : 0);
    const dy = box.height / 2 + (this.columns ? 0 : 0.75 * linesBefore * this.sizeY);
    const centre = this.getCenterPoint({ x: x + dx, y: y + dy });
    return { x: centre.x - dx, y: centre.y - dy };
  }

  _tokenSize(width: number, height: number): Source {
    const packed = (count: number): number => (count < 1 ? count : 0.75 * count + 0.25);
    return {
      width: (this.columns ? packed(width) : width) * this.sizeX,
      height: (this.columns ? height : packed(height)) * this.sizeY,
    };
  }
}

export function createGrid(source: Source): Source {
  return new ([Grid, SquareGrid][source.type] ?? HexagonalGrid)(source);
}
