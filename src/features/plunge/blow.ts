import { withAudience } from "../../cards/index.js";
import { t } from "../../foundry/i18n.js";
import { succeeds } from "../../rules/index.js";
import { adapter, creatureOf } from "../../systems/index.js";
import type { Attack, Blow } from "./card/facts.js";
import type { Encounter } from "./plan.js";

/** The system's own roll, whose card alone deals the weapon's damage and the extra dice. Null if cancelled. */
export async function rollBlow(
  { attacker, target }: Encounter,
  { intent, bonus, extra }: Attack,
): Promise<Blow | null> {
  const { attacks } = adapter();
  const [{ actor }, { weapon }] = [attacker, intent];
  if (weapon === null || !attacks || !actor) return { roll: null, secret: false };
  const [roll, shownTo] = await withAudience(() =>
    attacks.strike(actor, weapon, {
      token: attacker,
      target,
      higherGround: bonus === 0 ? null : { label: t("Plunge.HigherGround"), value: bonus },
      charge: intent.manoeuvre === "charge",
      extraDamage: extra.count === 0 ? null : { label: t("Plunge.Title"), ...extra },
      withDialog: intent.withDialog,
    }),
  );
  return roll && { roll, secret: shownTo !== "all" };
}

/** Neither system decides a hit as it rolls, so this is a proposal from the sheet's AC. */
export function proposeHit({ roll }: Blow, target: TokenDocument): boolean | null {
  if (!roll) return null;
  const { total, natural, againstTouch } = roll;
  const dc = creatureOf(target.actor)?.armorClass?.[againstTouch ? "touch" : "normal"];
  if (dc !== undefined) return succeeds({ total, natural, dc });
  // With no AC, only a result that holds against any does tell.
  return natural === 1 || natural === 20 ? succeeds({ total, natural, dc: 0 }) : null;
}
