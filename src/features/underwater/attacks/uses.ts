/** What happens when a creature attacks or casts from its sheet. It runs on the acting client. */
import { rollQuietly, testLabel } from "../../../cards/index.js";
import { t } from "../../../foundry/i18n.js";
import { guarded, inBackground, notify } from "../../../foundry/problems.js";
import { presetName } from "../../../foundry/settings.js";
import { actionCostsBreath, underwaterSpell } from "../../../rules/index.js";
import { adapter, type ItemUse } from "../../../systems/index.js";
import { spendBreath } from "../api.js";
import { isOn } from "../settings.js";
import { swimmerOf } from "../state/swimmer.js";
import { adjustmentOf, refusalOf, UNCHANGED } from "./adjust.js";
import { cardThatAllows, isAllowed, itemKey, markRolled, postStopped } from "./stopped-card.js";

/** The systems' hooks cannot wait for a check or a GM, so a use is stopped, then started anew once cleared. */
export const heldUses = new Map<string, "held" | "cleared">();

export function holdKey(use: ItemUse): string {
  return `${use.actor.uuid}.${itemKey(use)}`;
}

/** Those that a spell needs before it takes effect. */
export function checksFor({ spell, token }: ItemUse): ReturnType<typeof underwaterSpell> {
  const caster = spell && isOn("waterSpells") ? swimmerOf(token) : null;
  if (!spell || !caster) return [];
  const { creature, submerged } = caster;
  return underwaterSpell({
    preset: presetName(),
    ...spell,
    breathesWater: creature.breathing !== "air",
    submerged,
  });
}

/** The uses that this tab has stopped, by card. */
const waiting = new Map<string, ItemUse>();

/** Whether the spell goes on. A failed check loses it; a roll that was cancelled spends nothing. */
async function passesChecks(use: ItemUse): Promise<boolean> {
  const { actor, token, item: spell } = use;
  for (const { check, dc } of checksFor(use)) {
    const rolled = token?.hidden
      ? await rollQuietly(actor, check, { spell })
      : await adapter().roll(actor, check, { dc, withDialog: false, token, spell });
    if (!rolled) return false;
    if (rolled.total < dc) {
      await use.waste();
      const name = token?.name ?? actor.name;
      notify("warn", t("Underwater.Spell.Lost", { name, test: testLabel(check), dc, spell: spell.name }));
      return false;
    }
  }
  return true;
}

/** `leave` is the card on which the GM has let this attack through. */
export async function intercept(use: ItemUse, leave = cardThatAllows(use)): Promise<void> {
  const key = holdKey(use);
  heldUses.set(key, "held");
  try {
    const refusal = refusalOf(use);
    if (leave !== undefined) await markRolled(leave);
    else if (refusal) {
      notify("warn", t(`Underwater.Stopped.Reasons.${refusal}`));
      waiting.set(await postStopped(use, refusal), use);
      return;
    }
    if (!(await passesChecks(use))) return;
    heldUses.set(key, "cleared");
    await use.repeat();
  } finally {
    heldUses.delete(key);
  }
}

export function resumeIfAllowed(card: string): void {
  const use = waiting.get(card);
  if (!use || !isAllowed(card)) return;
  waiting.delete(card);
  inBackground(intercept(use, card));
}

function allows(use: ItemUse): boolean {
  const key = holdKey(use);
  if (heldUses.get(key) === "held") return false;
  if (heldUses.delete(key) || (!refusalOf(use) && checksFor(use).length === 0)) return true;
  inBackground(intercept(use));
  return false;
}

function completed({ token, takesAction }: ItemUse): void {
  if (token && takesAction && swimmerOf(token)?.breath && actionCostsBreath({ preset: presetName() })) {
    inBackground(spendBreath(token.uuid));
  }
}

/** After a fault of ours, every use goes through as it would on land. */
export function watchUses(): void {
  const [mayUse, adjust] = [guarded("underwater", allows), guarded("underwater", adjustmentOf)];
  adapter().attacks?.watch({
    allows: (use) => mayUse(use) ?? true,
    adjusts: (use) => adjust(use) ?? UNCHANGED,
    completed: guarded("underwater", completed),
  });
  const resume = ({ id }: ChatMessage): void => resumeIfAllowed(id ?? "");
  Hooks.on("updateChatMessage", guarded("underwater", resume));
}
