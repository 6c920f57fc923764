import { spotOf } from "../foundry/movement.js";
import { isAbove, type Floor, type Span } from "../terrain/index.js";
import { rangeOf } from "./areas.js";

/** A level of a v14 scene; v13 has none. */
export interface Level extends Span {
  readonly id: string;
  readonly uuid: string;
  readonly base: number | null;
}

export function levelsOf(scene: Scene): Level[] {
  return Array.from(scene.levels ?? [], (level) => {
    const { base } = level.elevation;
    return { id: level.id, uuid: level.uuid, ...rangeOf(level), base: Number.isFinite(base) ? base : null };
  });
}

/** A region that names no level, or only deleted ones, is in all of them. */
export function levelsHolding(
  region: RegionDocument | undefined,
  levels: readonly Level[],
): readonly Level[] {
  const ids = [...(region?.levels ?? [])];
  const named = levels.filter(({ id }) => ids.includes(id));
  return named.length ? named : levels;
}

export function spanOf(holding: readonly Level[], levels: readonly Level[]): Span | undefined {
  if (holding.length === levels.length) return undefined;
  const lowest = Math.min(...holding.map(({ bottom }) => bottom));
  return {
    // The lowest level has rock under it.
    bottom: levels.some(({ bottom }) => isAbove(lowest, bottom)) ? lowest : -Infinity,
    top: Math.max(...holding.map(({ top }) => top)),
  };
}

/**
 * The level that a move to this elevation must name, since Foundry never changes it unasked. Undefined when
 * the token stays in its own, and when several levels could claim it.
 */
export function levelFor(token: TokenDocument, floor: Floor | null, elevation: number): string | undefined {
  const scene = token.parent;
  const levels = scene ? levelsOf(scene) : [];
  if (!scene || levels.length < 2) return undefined;

  const id = floor?.ground?.id ?? "";
  const region = scene.regions.find(({ uuid }) => id === uuid || id.startsWith(`${uuid}.`));
  const own = levels.filter(({ uuid }) => uuid === id);
  const named = own.length ? own : levelsHolding(region, levels);
  // A roof is often drawn only in the levels that it covers, and is stood on from the one above them.
  const candidates = named.some(({ top }) => isAbove(top, elevation)) ? named : levels;
  // The bottom of a pit may be below every level, and then belongs to the lowest.
  const height = Math.max(elevation, Math.min(...candidates.map(({ bottom }) => bottom)));
  const [home, rival] = candidates.filter(
    ({ bottom, top }) => !isAbove(bottom, height) && isAbove(top, height),
  );
  return home && !rival && home.id !== spotOf(token).level ? home.id : undefined;
}
