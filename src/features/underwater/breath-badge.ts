/** The rounds of breath left, drawn on the token for those who may know them. */
import { t } from "../../foundry/i18n.js";
import { guarded } from "../../foundry/problems.js";
import { recordOf } from "./state/record.js";
import { swimmerOf } from "./state/swimmer.js";

type Placeable = foundry.canvas.placeables.Token;

const badges = new WeakMap<Placeable, foundry.canvas.containers.PreciseText>();

/** An NPC's breath would give away its Constitution. */
export function knowsBreathOf(actor: Actor.Implementation): boolean {
  return actor.isOwner || actor.hasPlayerOwner;
}

function textFor(token: TokenDocument): string {
  const swimmer = recordOf(token) && swimmerOf(token);
  if (swimmer?.breath == null || !knowsBreathOf(swimmer.actor)) return "";
  return swimmer.record.drowning === null
    ? t("Underwater.Badge.Air", { rounds: swimmer.breath })
    : t("Underwater.Badge.Drowning");
}

function drawBadge(token: Placeable): void {
  const text = textFor(token.document);
  let badge = badges.get(token);
  if (badge?.parent !== token) {
    if (!text) return;
    const { PreciseText } = foundry.canvas.containers;
    badge = token.addChild(new PreciseText(text, PreciseText.getTextStyle({ fontSize: 20 })));
    badge.anchor.set(1, 1);
    badges.set(token, badge);
  }
  const { width, height } = token.document.getSize();
  badge.text = text;
  badge.position.set(width, height);
}

/** A fault in drawing must not switch off the rules. */
const draw = guarded("breathBadge", drawBadge);

export function redrawBadge({ object }: TokenDocument): void {
  if (object) draw(object);
}

export function registerBadge(): void {
  Hooks.on("drawToken", draw);
}
