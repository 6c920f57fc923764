import * as v from "valibot";
import { arrivalOf, Drawn, isUnseen, withAudience } from "../../cards/index.js";
import { t } from "../../foundry/i18n.js";
import { succeeds } from "../../rules/index.js";
import { adapter, creatureOf, type StrikeOptions } from "../../systems/index.js";
import { isProne } from "../falling/index.js";
import { manoeuvreOf, type Attack, type Blow } from "./card/facts.js";
import type { Encounter } from "./plan.js";

function optionsFor(
  { attacker, target, fall, declared }: Encounter,
  { intent, bonus, extra }: Attack,
): StrikeOptions {
  const hasExtra = extra.count > 0 && manoeuvreOf(intent) === null;
  return {
    token: attacker,
    target,
    higherGround: bonus === 0 ? null : { label: t("Plunge.HigherGround"), value: bonus },
    charge: intent.manoeuvre === "charge",
    extraDamage: hasExtra ? { label: t("Plunge.Title"), ...extra } : null,
    secret: isUnseen(attacker) || isUnseen(target),
    // The fall's card has dealt its landing already, though the blow comes first.
    notYetProne: fall && !declared && isProne(fall) ? t("Plunge.NotYetProne") : null,
    withDialog: intent.withDialog,
  };
}

/** The system's own roll, of the weapon or of the manoeuvre. Null if cancelled. */
export async function rollBlow(encounter: Encounter, attack: Attack): Promise<Blow | null> {
  const { attacks, blows } = adapter();
  const [{ actor }, { weapon }] = [encounter.attacker, attack.intent];
  const [manoeuvre, options] = [manoeuvreOf(attack.intent), optionsFor(encounter, attack)];
  const byHand = { roll: null, secret: false, message: null, dice: [] };
  if (!actor || !attacks || !blows) return byHand;
  if (manoeuvre) {
    const [roll, shownTo] = await withAudience(() => blows.manoeuvre(actor, manoeuvre, options));
    return roll && { ...byHand, roll: { ...roll, againstTouch: false }, secret: shownTo !== "all" };
  }
  if (weapon === null) return byHand;
  const cards: string[] = [];
  const hook = Hooks.on("createChatMessage", (created) => {
    if (created.isAuthor && blows.isAttackCard(created)) cards.push(created.id ?? "");
  });
  try {
    const [roll, shownTo] = await withAudience(() => attacks.strike(actor, weapon, options));
    // The label is in this user's language, so the referee could not find the dice by it.
    const card = game.messages.get(cards.at(-1) ?? "");
    const dice = card ? v.parse(Drawn, blows.extraDice(card, t("Plunge.Title"))) : [];
    return roll && { roll, secret: shownTo !== "all", message: card?.id ?? null, dice };
  } finally {
    Hooks.off("createChatMessage", hook);
  }
}

type Verdict = Partial<
  Pick<Attack, "hit" | "floors" | "critical" | "chances" | "message" | "dice" | "rolled">
>;

/** Neither system decides a hit as it rolls, so this is a proposal from the target's sheet. */
export async function judgeBlow(
  { attacker, target, user }: Encounter,
  { intent }: Attack,
  { roll, message, dice }: Blow,
): Promise<Verdict> {
  const { blows } = adapter();
  const manoeuvre = manoeuvreOf(intent);
  if (!roll || !blows || !attacker.actor) return {};
  const { total, natural, againstTouch } = roll;
  const dc = creatureOf(target.actor)?.armorClass?.[againstTouch ? "touch" : "normal"];
  // With no AC, only a result that holds against any does tell.
  const hit =
    dc !== undefined || natural === 1 || natural === 20 ? succeeds({ total, natural, dc: dc ?? 0 }) : null;
  if (manoeuvre) {
    if (!target.actor || dc === undefined) return {};
    const contest = await blows.contest(attacker.actor, target.actor, manoeuvre, roll);
    return { hit: contest.succeeds, floors: contest.floors };
  }
  const card = await arrivalOf(message);
  // The id is the sender's word.
  if (card?.author !== user || !blows.isAttackCard(card)) return { hit };
  const chances = (await blows.drawChances?.()) ?? null;
  return {
    hit,
    message,
    dice,
    critical: target.actor && blows.confirms(card, target.actor, dc ?? 0, chances),
    chances,
    rolled: dice.length,
  };
}
