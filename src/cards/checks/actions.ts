/** The controls of every saving check: roll it, roll them all, type a total, reopen it. */
import * as v from "valibot";
import { actorAt } from "../../foundry/documents.js";
import { t } from "../../foundry/i18n.js";
import { Refusal } from "../../foundry/problems.js";
import { withValue } from "../actions.js";
import type { Action, CardKind, Check, Click, Facts } from "../kind.js";
import type { CardRow } from "../row.js";
import { kindOf } from "../store.js";
import { revise } from "../write.js";
import { Rolled } from "./result.js";
import { isOpen, rollCheck, withResult } from "./roll.js";

const Result = v.object({ check: v.string(), rolled: Rolled });

/** By card, row and check: "Roll all" and a check's own button must not both roll it. */
const rolling = new Set<string>();

/** A total that the GM rolled with real dice. */
function typedTotal(text: string): Rolled {
  const digits = text.replace(/\s/g, "").replace("−", "-");
  if (!/^[+-]?\d{1,3}$/.test(digits)) throw new Refusal("Cards.BadTotal", { text: text.slice(0, 60) });
  return { total: Number(digits), natural: null, shownTo: "all" };
}

export function checkActions(kind: CardKind): Record<string, Action<Facts, CardRow>> {
  const checksOf = (row: CardRow, facts: Facts): readonly Check[] => kind.checks?.(row, facts) ?? [];
  const rollable = (row: CardRow, facts: Facts): Check[] =>
    checksOf(row, facts).filter((check) => isOpen(row, check) && check.test(actorAt(row.subject.actor)));

  /** Resolves to false if the user cancels. */
  async function roll({ id, latest, row: index, shift }: Click, name: string): Promise<boolean> {
    const key = [id, index, name].join();
    const facts = latest();
    const row = facts?.rows[index ?? -1];
    const check = facts && row && rollable(row, facts).find((open) => open.id === name);
    const test = check?.test(actorAt(row?.subject.actor ?? null));
    if (!row || !check || !test || rolling.has(key)) return true;
    rolling.add(key);
    let posted: ChatMessage | undefined;
    const hook = Hooks.on("createChatMessage", (message) => {
      const isOwnRoll = message.isAuthor && message.speaker.actor === actorAt(row.subject.actor)?.id;
      if (isOwnRoll && kindOf(message) === null && !row.subject.hidden) posted = message;
    });
    try {
      const rolled = await rollCheck(row.subject, test, check, shift).finally(() =>
        Hooks.off("createChatMessage", hook),
      );
      if (rolled) await revise(id, { type: "check", row: index, value: { check: name, rolled } });
      return rolled !== null;
    } catch (error) {
      // Someone else's roll got there first, so the chat keeps only the one that counts.
      if (error instanceof Refusal && error.key === "Cards.CheckClosed")
        await posted?.delete().catch(console.warn);
      throw error;
    } finally {
      rolling.delete(key);
    }
  }

  return {
    check: withValue(Result, {
      by: "owner",
      click: (click) => roll(click, click.check).then(() => undefined),
      edit(row, { check: name, rolled }, { facts }) {
        const check = checksOf(row, facts).find(({ id }) => id === name);
        if (!check || !isOpen(row, check)) throw new Refusal("Cards.CheckClosed");
        if (check.isOwed && rolled.natural === null) throw new Refusal("Cards.NoTaking10");
        return withResult(row, check, rolled);
      },
    }),
    rollAll: {
      by: "owner",
      order: 0,
      when: (row, facts) => rollable(row, facts).filter(({ isOwed }) => !isOwed).length > 1,
      button: () => ({ label: t("Cards.RollAll") }),
      async click(click, row) {
        for (const { id } of checksOf(row, click.facts)) if (!(await roll(click, id))) return;
      },
    },
    total: withValue(Result, {
      by: "gm",
      click: ({ check, text }) => (text.trim() ? { check, rolled: typedTotal(text) } : undefined),
      edit(row, { check: name, rolled }, { facts }) {
        const check = checksOf(row, facts).find(({ id }) => id === name);
        if (!check) throw new Refusal("Cards.CheckClosed");
        return withResult(row, check, rolled);
      },
    }),
    reopen: withValue(v.string(), {
      by: "gm",
      click: ({ check }) => check,
      // Left automatic, it would roll again at once.
      edit: (row, name) =>
        row.checks[name] ? { ...row, automatic: false, checks: { ...row.checks, [name]: null } } : row,
    }),
  };
}
