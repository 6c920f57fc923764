import { listAt, valueAt } from "../../foundry/data.js";
import { actorAt, tokenAt } from "../../foundry/documents.js";
import { Refusal } from "../../foundry/problems.js";
import { underUserMode } from "../../foundry/roll-mode.js";
import { succeeds } from "../../rules/index.js";
import { adapter, type Test, type TestOptions } from "../../systems/index.js";
import type { Check } from "../kind.js";
import { isUnseen, type CardRow, type Subject } from "../row.js";
import { kindOf } from "../store.js";
import { passes, SHOWN_TO, type Rolled } from "./result.js";

export function isOpen({ subject, checks }: CardRow, { id, dc, isPointless }: Check): boolean {
  return !isPointless && subject.actor !== null && passes(checks[id], dc) === null;
}

export function withResult<Row extends CardRow>(row: Row, check: Check, rolled: Rolled): Row {
  const { id, dc } = check;
  const { total, natural, shownTo } = rolled;
  const passed = succeeds({ total, dc, natural: check.test(null) === "reflex" ? natural : null });
  const badly = !passed && (check.failsBadly?.(total) ?? false);
  const isKept = actorAt(row.subject.actor)?.hasPlayerOwner ?? false;
  const result = { dc, passed, badly, total: isKept ? total : null, shownTo };
  return { ...row, checks: { ...row.checks, [id]: result } };
}

/** A plain roll with the sheet's modifier. It posts nothing. */
export async function rollQuietly(
  actor: Actor.Implementation,
  test: Test,
  options?: TestOptions,
): Promise<Rolled> {
  const roll = new Roll("1d20 + @modifier", { modifier: adapter().modifier(actor, test, options) });
  await roll.evaluate({ allowInteractive: false });
  return { total: roll.total ?? 0, natural: roll.dice[0]?.total ?? null, shownTo: "all" };
}

function audienceOf(message: unknown): Rolled["shownTo"] {
  if (listAt(message, "whisper").length === 0) return "all";
  return valueAt(message, "blind") === true || game.user.isGM ? "gm" : "owners";
}

/** Who may see a roll of the system's. Its dialog can override the user's mode, so its message is watched too. */
export async function withAudience<Result>(
  roll: () => Promise<Result>,
): Promise<[Result, Rolled["shownTo"]]> {
  const seen = [audienceOf(underUserMode({}))];
  const hook = Hooks.on("preCreateChatMessage", (message) => {
    if (kindOf(message) === null) seen.push(audienceOf(message));
  });
  try {
    return [await roll(), SHOWN_TO.findLast((audience) => seen.includes(audience)) ?? "all"];
  } finally {
    Hooks.off("preCreateChatMessage", hook);
  }
}

/** For a click: the system's own roll, unless its message would betray an unseen creature. Null if cancelled. */
export async function rollCheck(
  subject: Subject,
  test: Test,
  { dc, options }: Check,
  withDialog: boolean,
): Promise<Rolled | null> {
  const actor = actorAt(subject.actor);
  const token = tokenAt(subject.token);
  if (!actor) throw new Refusal("Cards.NoActor");
  if (subject.hidden || (token && isUnseen(token))) return rollQuietly(actor, test, options);
  const [result, shownTo] = await withAudience(() =>
    adapter().roll(actor, test, { ...options, dc, withDialog, token }),
  );
  return result && { total: result.total, natural: result.natural, shownTo };
}
