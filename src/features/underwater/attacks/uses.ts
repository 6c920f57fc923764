/** What happens when a creature attacks or casts from its sheet. It runs on the acting client. */
import { isUnseen, rollQuietly, testLabel } from "../../../cards/index.js";
import { t } from "../../../foundry/i18n.js";
import { guarded, inBackground, notify, Refusal } from "../../../foundry/problems.js";
import { presetName } from "../../../foundry/settings.js";
import { pause } from "../../../foundry/time.js";
import { actionCostsBreath, underwaterSpell } from "../../../rules/index.js";
import { adapter, type ItemUse } from "../../../systems/index.js";
import { rollOwedSwim, spendBreath } from "../api.js";
import { isOn } from "../settings.js";
import { recordOf } from "../state/record.js";
import { swimmerOf } from "../state/swimmer.js";
import { adjustmentOf, isFireBlocked, refusalOf, UNCHANGED } from "./adjust.js";
import {
  cardThatAllows,
  isAllowed,
  itemKey,
  notePermission,
  postStopped,
  spendPermission,
} from "./stopped-card.js";

const POLL = 100;
const LONGEST_WAIT = 15_000;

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
    const rolled =
      token && isUnseen(token)
        ? await rollQuietly(actor, check, { spell })
        : await adapter().roll(actor, check, { dc, withDialog: false, token, spell });
    if (!rolled) return false;
    if (rolled.total < dc) {
      await use.waste();
      const name = token?.name ?? actor.name;
      notify("warn", t("Underwater.Spell.Lost", { name, test: testLabel(check), dc, spell: spell.name }));
      await postStopped(use, "lost", { check, dc });
      return false;
    }
  }
  return true;
}

function owesSwim({ token, attack, spell }: ItemUse): boolean {
  return (attack ?? spell) !== null && token !== null && recordOf(token)?.swim?.outcome === null;
}

/** The referee's answer may come before its write does. */
async function settleSwim(use: ItemUse): Promise<void> {
  await rollOwedSwim(use.token?.uuid ?? "");
  for (let waited = 0; owesSwim(use); waited += POLL) {
    if (waited > LONGEST_WAIT) throw new Refusal("Referee.Silent");
    await pause(POLL);
  }
}

/** `allowedOn` is the card on which the GM has let this attack through. */
export async function intercept(use: ItemUse, allowedOn = cardThatAllows(use)): Promise<void> {
  const key = holdKey(use);
  heldUses.set(key, "held");
  try {
    if (owesSwim(use)) await settleSwim(use);
    const refusal = refusalOf(use);
    if (refusal && !(allowedOn && (await spendPermission(allowedOn)))) {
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
  if (heldUses.delete(key) || (!owesSwim(use) && !refusalOf(use) && checksFor(use).length === 0)) return true;
  inBackground(intercept(use));
  return false;
}

function completed(use: ItemUse): void {
  const { token, takesAction, attack } = use;
  // With an attack, the note is on the system's card.
  if (!attack && isFireBlocked(use)) inBackground(postStopped(use, "fire"));
  if (token && takesAction && recordOf(token)?.holdsBreath && actionCostsBreath({ preset: presetName() })) {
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
  const resume = ({ id }: ChatMessage): void => {
    notePermission(id ?? "");
    resumeIfAllowed(id ?? "");
  };
  Hooks.on("updateChatMessage", guarded("underwater", resume));
}
