/** Who may use a card's controls: the same rule draws a button and admits its edit. */
import * as v from "valibot";
import { t } from "../foundry/i18n.js";
import { Refusal } from "../foundry/problems.js";
import type { Action, Button, CardKind, Editing, Facts } from "./kind.js";
import { controls, isCancelled, type CardRow } from "./row.js";
import { Amount } from "./schemas.js";

/** For an action on rows, a `row` of null is every row that it suits. */
export const Edit = v.object({ type: v.string(), row: v.nullable(Amount), value: v.optional(v.unknown()) });
export type Edit = v.InferOutput<typeof Edit>;

export type ButtonView = Button & { readonly action: string; readonly isToggle?: boolean };

/** An action whose edit carries a value, which this types. */
export function withValue<F extends Facts, Target, Value>(
  value: v.GenericSchema<unknown, Value>,
  action: Action<F, Target, NoInfer<Value>>,
): Action<F, Target> {
  return { ...action, value };
}

/** An edit's `type` is the sender's word, so it must not reach what every object inherits. */
export function actionNamed<Found>(
  actions: Readonly<Record<string, Found>> = {},
  name: string,
): Found | undefined {
  return Object.hasOwn(actions, name) ? actions[name] : undefined;
}

/** What was dealt can always be taken back. */
export function lockOn(kind: CardKind, name: string, row: CardRow, facts: Facts): string | null {
  return (name === "undo" ? null : kind.lock?.(row, facts)) ?? null;
}

/** The key of the message that says why this user may not do it to these rows. */
export function refusalOf(
  kind: CardKind,
  name: string,
  { by }: Pick<Action<Facts, never>, "by">,
  row: CardRow | null,
  facts: Facts,
  user: User,
): string | null {
  const owns = (row ? [row] : facts.rows).some(({ subject }) => controls(user, subject));
  if (!user.isGM && !owns) return "Cards.NotYours";
  if (!user.isGM && by === "gm") return "Cards.GMOnly";
  return row && lockOn(kind, name, row, facts);
}

function allows<Target>(
  kind: CardKind,
  name: string,
  action: Action<Facts, Target>,
  target: Target,
  row: CardRow | null,
  facts: Facts,
  user: User,
): boolean {
  return !refusalOf(kind, name, action, row, facts, user) && (action.when?.(target, facts, user) ?? true);
}

export async function applyEdit(
  kind: CardKind,
  { type, row: index, value }: Edit,
  editing: Editing,
): Promise<Facts> {
  const { facts, user } = editing;
  async function edited<Target>(
    action: Action<Facts, Target> | undefined,
    target: Target,
    row: CardRow | null,
  ): Promise<Target> {
    const refusal = action && refusalOf(kind, type, action, row, facts, user);
    if (refusal) throw new Refusal(refusal);
    const read = v.safeParse(action?.value ?? v.unknown(), value);
    if (!action?.edit || !read.success) throw new Refusal("Referee.Unreadable");
    if (action.when?.(target, facts, user) ?? true) return action.edit(target, read.output, editing);
    if (action.refusal) throw new Refusal(action.refusal);
    return target;
  }

  const onRows = actionNamed(kind.rowActions, type);
  if (!onRows || (index === null && !onRows.forAll))
    return edited(actionNamed(kind.cardActions, type), facts, null);
  const rows: CardRow[] = [];
  for (const [place, row] of facts.rows.entries()) {
    const isMeant =
      index === null
        ? !isCancelled(row) && allows(kind, type, onRows, row, row, facts, user)
        : place === index;
    rows.push(isMeant ? await edited(onRows, row, row) : row);
  }
  return { ...facts, rows };
}

function inOrder<Found extends { readonly order?: number }>(
  actions: Readonly<Record<string, Found>> = {},
): [string, Found][] {
  return Object.entries(actions).sort(([, a], [, b]) => (a.order ?? 20) - (b.order ?? 20));
}

/** This user's buttons for a row, or for the card: those in view, and those among the corrections. */
export function buttonsFor<Target>(
  kind: CardKind,
  actions: Readonly<Record<string, Action<Facts, Target>>> | undefined,
  target: Target,
  row: CardRow | null,
  facts: Facts,
): { buttons: ButtonView[]; folded: ButtonView[] } {
  const all = inOrder(actions).flatMap(([name, action]): ButtonView[] => {
    if (!action.button || !allows(kind, name, action, target, row, facts, game.user)) return [];
    const button = action.button(target, facts);
    return [{ ...button, action: name, isToggle: button.pressed !== undefined }];
  });
  return { buttons: all.filter(({ folded }) => !folded), folded: all.filter(({ folded }) => folded) };
}

/** The GM's buttons for a card on which several rows could use one. */
export function buttonsForAll(kind: CardKind, facts: Facts): ButtonView[] {
  if (!game.user.isGM || facts.rows.length < 2) return [];
  const live = facts.rows.filter((row) => !isCancelled(row));
  const suited = inOrder(kind.rowActions).flatMap(([name, action]) => {
    const rows = action.forAll
      ? live.filter((row) => allows(kind, name, action, row, row, facts, game.user))
      : [];
    return rows.length > 0 ? [{ name, label: t(action.forAll ?? ""), rows }] : [];
  });
  if (new Set(suited.flatMap(({ rows }) => rows)).size < 2) return [];
  return suited.map(({ name, label }) => ({ action: name, label, primary: name === "apply" }));
}
