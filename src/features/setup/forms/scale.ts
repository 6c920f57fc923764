import { language } from "../../../foundry/i18n.js";
import { explanationOf } from "../../../foundry/problems.js";
import { scaleOf, type Scale } from "../../../scene/index.js";

/** The forms open on a scene whose unit is unknown too, since that is where detection gets switched off. */
export function tryScale(
  scene: Scene,
): { scale: Scale; problem?: never } | { scale?: never; problem: string } {
  try {
    return { scale: scaleOf(scene) };
  } catch (error) {
    return { problem: explanationOf(error) };
  }
}

/** Metres or feet, as the viewed scene measures; failing that, as people who read this language do. */
export function usualUnit(): "m" | "ft" {
  const scene = game.scenes.viewed;
  const unit = scene && tryScale(scene).scale?.unit;
  return (unit ? unit.endsWith("m") : language().startsWith("fr")) ? "m" : "ft";
}
