import { textAt } from "../../foundry/data.js";
import { openDialog } from "../../foundry/dialog.js";
import { t } from "../../foundry/i18n.js";
import { Refusal } from "../../foundry/problems.js";
import { underUserMode } from "../../foundry/roll-mode.js";
import type { RollOptions, Test, TestResult } from "../adapter.js";

function askModifier(title: string): Promise<number | null> {
  return openDialog({
    title,
    template: "dialogs/modifier",
    confirm: { label: t("Systems.Roll"), icon: "fa-solid fa-dice-d20" },
    read({ modifier = "" }) {
      const typed = modifier.replace(/\s/g, "").replace("−", "-");
      if (!/^([+-]?\d{1,3})?$/.test(typed)) throw new Refusal("Systems.BadModifier", { text: modifier });
      return Number(typed);
    },
  });
}

/** A bare d20, since the sheet's modifiers cannot be read; the dialog asks for one. */
export async function roll(
  actor: Actor.Implementation,
  test: Test,
  { dc, withDialog, token }: RollOptions,
): Promise<TestResult | null> {
  const title = t("Systems.Check", { test: t(`Tests.${test}`), dc });
  const modifier = withDialog ? await askModifier(title) : 0;
  if (modifier === null) return null;

  const formula = modifier === 0 ? "1d20" : `1d20 ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
  const dice = new Roll(formula);
  const { total } = await dice.evaluate();
  // Even a whispered roll shows players a placeholder, which would betray a hidden token.
  if (token?.hidden !== true) {
    const speaker = { actor: actor.id, token: token?.id, scene: textAt(token, "parent.id") };
    const alias = token?.name ?? actor.name;
    await ChatMessage.create(underUserMode({ flavor: title, speaker: { ...speaker, alias }, rolls: [dice] }));
  }
  return { total, natural: total - modifier };
}
