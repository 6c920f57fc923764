/** The rounds of breath left, drawn on the token for those who may know them. */
import { t } from "../../foundry/i18n.js";
import { guarded } from "../../foundry/problems.js";
import { breathLeft } from "../../rules/swim-record.js";
import { recordOf } from "./state/record.js";
import { lungsOf } from "./state/swimmer.js";

type Placeable = foundry.canvas.placeables.Token;

const badges = new WeakMap<Placeable, foundry.canvas.containers.PreciseText>();

/** An NPC's breath would give away its Constitution. */
export function knowsBreathOf(actor: Actor.Implementation): boolean {
  return actor.isOwner || actor.hasPlayerOwner;
}

function textFor(token: TokenDocument): string {
  const record = recordOf(token);
  const actor = record && token.actor;
  if (!record || !actor) return "";
  const rounds = record.holdsBreath && knowsBreathOf(actor) ? breathLeft(record, lungsOf(actor)) : null;
  if (rounds === null) return record.heldUp ? t("Underwater.States.heldUp") : "";
  return record.drowning === null ? t("Underwater.Badge.Air", { rounds }) : t("Underwater.Badge.Drowning");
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
