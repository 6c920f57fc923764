import { t } from "../../foundry/i18n.js";
import { sizeRank } from "../../measures/index.js";
import type { Contest, Manoeuvre, StrikeOptions, TestResult } from "../adapter.js";
import { amount, invoke, rollMode } from "./bridge.js";
import { withBonus } from "./grapple.js";
import { resultOf } from "./rolls.js";
import { readSheet } from "./sheet.js";

/** In an overrun, for each size category away from Medium. */
const PER_SIZE = 4;

/**
 * A grapple check has the total that `rollGrapple` adds. The system has no overrun, which the SRD makes a Strength
 * check against the better of Strength and Dexterity.
 */
function modifierOf(actor: Actor.Implementation, kind: Manoeuvre, resists: boolean): number {
  const read = (path: string): number => amount(actor, `system.${path}`);
  const drain = Math.abs(read("attributes.energyDrain"));
  if (kind === "grapple") return read("attributes.cmb.total") - drain;
  const check = (id: string): number => read(`abilities.${id}.mod`) + read(`abilities.${id}.checkMod`);
  const size = PER_SIZE * sizeRank(readSheet(actor)?.size ?? "medium");
  return Math.max(check("str"), resists ? check("dex") : -Infinity) + size - drain;
}

function d20(bonus: number): Roll {
  return new Roll(`1d20 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
}

/** `rollGrapple` cannot do without its dialog, so it is called only when that is asked for. */
export async function manoeuvre(
  actor: Actor.Implementation,
  kind: Manoeuvre,
  { token, higherGround, withDialog, secret }: StrikeOptions,
): Promise<TestResult | null> {
  const bonus = higherGround?.value ?? 0;
  if (kind === "grapple" && withDialog && !secret) {
    const start = async (): Promise<unknown> =>
      await invoke(actor, "rollGrapple", null, { rollMode: rollMode() });
    return resultOf(await withBonus(actor, bonus, start));
  }
  const dice = await d20(modifierOf(actor, kind, false) + bonus).evaluate();
  // Even a whispered roll shows players a placeholder.
  if (!secret) {
    const speaker = ChatMessage.getSpeaker({ actor, token });
    await dice.toMessage({ flavor: t(`Plunge.Manoeuvre.${kind}`), speaker });
  }
  return resultOf(dice);
}

/** An opposed check. A tie goes to the higher modifier, and else is rolled again, which is an even chance. */
export async function contest(
  actor: Actor.Implementation,
  target: Actor.Implementation,
  kind: Manoeuvre,
  { total }: TestResult,
): Promise<Contest> {
  const quietly = async (roll: Roll): Promise<number> =>
    amount(await roll.evaluate({ allowInteractive: false }), "total");
  const theirs = modifierOf(target, kind, true);
  const lead =
    total - (await quietly(d20(theirs))) ||
    modifierOf(actor, kind, false) - theirs ||
    (await quietly(d20(0))) - 10;
  return { succeeds: lead > 0, floors: kind === "overrun" };
}
