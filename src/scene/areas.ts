import type { Area, Span } from "../terrain/index.js";

// Foundry makes a new tree when a shape changes, so an unchanged region keeps its area and what is known of it.
const areas = new WeakMap<object, Area>();

/** The region's outline as it is now: later edits do not reach the area. */
export function areaOf(region: RegionDocument): Area {
  const tree = region.polygonTree;
  const known = areas.get(tree);
  if (known) return known;

  // The tree has no bounds of its own in v13.
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { points } of region.polygons) {
    points.forEach((value, index) => {
      const [low, high] = index % 2 ? (["top", "bottom"] as const) : (["left", "right"] as const);
      bounds[low] = Math.min(bounds[low], value);
      bounds[high] = Math.max(bounds[high], value);
    });
  }
  const area: Area = {
    bounds: bounds.left > bounds.right ? { left: 0, top: 0, right: 0, bottom: 0 } : bounds,
    contains: (point) => tree.testPoint(point),
  };
  areas.set(tree, area);
  return area;
}

/** The elevation range. An open end is infinite. */
export function rangeOf({ elevation }: RegionDocument | LevelDocument): Span {
  return { bottom: elevation.bottom ?? -Infinity, top: elevation.top ?? Infinity };
}
