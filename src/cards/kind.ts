/** What a feature declares about a kind of card. See docs/adding-a-card.md. */
import type * as v from "valibot";
import type { Spot } from "../foundry/movement.js";
import type { Test, TestOptions } from "../systems/index.js";
import type { DiceCup } from "./dice.js";
import type { Claim } from "./receipts/receipt.js";
import type { CardRow, Subject } from "./row.js";

/** Foundry merges objects into stored flags, so a key outside any array is never left out: it is set to null. */
export interface Facts {
  rows: CardRow[];
}
export type RowOf<F extends Facts> = F["rows"][number];

/** The card being written, in the referee's tab. */
export interface Writing {
  readonly id: string;
  readonly cup: DiceCup;
}

export interface Editing<F extends Facts = Facts> extends Writing {
  readonly user: User;
  readonly facts: F;
}

/** A button was clicked, or a field changed, in this user's tab. */
export interface Click<F extends Facts = Facts> {
  readonly id: string;
  readonly facts: F;
  /** The facts as they are now, for a click that takes several steps. */
  readonly latest: () => F | null;
  /** From the nearest `data-row`. */
  readonly row: number | null;
  /** The control's `data-check`. */
  readonly check: string;
  /** A field's value; empty for a button. */
  readonly text: string;
  readonly shift: boolean;
}

export interface Button {
  readonly label: string;
  readonly primary?: boolean;
  /** For a button that switches something on and off. */
  readonly pressed?: boolean;
  /** It goes among the GM's corrections. */
  readonly folded?: boolean;
}

/** A control with `data-fd-action`. Its target is one row, or the card's facts. */
export interface Action<F extends Facts, Target, Value = unknown> {
  readonly by: "gm" | "owner";
  /** Its button is drawn, and its edit made, only while this holds. */
  when?(target: Target, facts: F, user: User): boolean;
  /** The key of the message for an edit that comes too late. With none, such an edit changes nothing. */
  readonly refusal?: string;
  /** Left out for a control that the template draws. */
  button?(target: Target, facts: F): Button;
  /** The key of the label of the GM's button that does it to every row. */
  readonly forAll?: string;
  /** Its place among the buttons: Apply is 10, Undo 30, and the default 20. */
  readonly order?: number;
  /** In the user's tab. It gives the edit's value; undefined sends no edit. */
  click?(click: Click<F>, target: Target): Value | undefined | Promise<Value | undefined>;
  readonly value?: v.GenericSchema<unknown, Value>;
  /** In the referee's tab, once the user's right to it is checked. */
  edit?(target: Target, value: Value, editing: Editing<F>): Target | Promise<Target>;
}

export interface Check {
  readonly id: string;
  readonly dc: number;
  /** With no actor, the usual test. Null when the actor may roll none. */
  test(actor: Actor.Implementation | null): Test | null;
  /** For the system's roll. */
  readonly options?: TestOptions;
  /** It can change nothing now, so only a result that it has is shown. */
  readonly isPointless?: boolean;
  /** What it is for, where the test's name does not say. */
  readonly title?: string;
  /** What passing would save. */
  hint?(): string;
  /** It is asked for, and not just offered: everyone sees its button, and no one takes 10. */
  readonly isOwed?: boolean;
  failsBadly?(total: number): boolean;
}

export interface Harm<F extends Facts> {
  /** What the row deals while it is applied; null for nothing yet. */
  of(row: RowOf<F>, facts: F): Partial<Pick<Claim, "damage" | "drowning">> | null;
  /** The row only asks the GM, and Apply says yes. */
  isOffer?(row: RowOf<F>): boolean;
  /** What else Apply and Undo need, beyond the row's state. */
  allows?(action: "apply" | "undo", row: RowOf<F>, facts: F, user: User): boolean;
  button?(action: "apply" | "undo", row: RowOf<F>): Partial<Button>;
  /** The row once it is applied, where more than its state changes. */
  applied?(row: RowOf<F>): RowOf<F>;
}

export interface Placement {
  readonly subject: Subject;
  /** Where the token was before the card moved it. */
  readonly origin: Spot;
  readonly spot: Spot;
}

/** What a card wants of a creature that has no row on it, such as the target of a blow. */
export interface SideEffect {
  readonly subject: Subject;
  readonly claim: Partial<Claim>;
}

/** Takes the stored facts of one format to the next. They are unchecked: if it throws, the card is damaged. */
export type Upgrade = (facts: never) => unknown;

export interface CardKind<F extends Facts = Facts, View = unknown, RowView = unknown> {
  /** The card's `data-card`. Its template is `templates/cards/<kind>.hbs`. */
  readonly kind: string;
  /** More templates in that folder, each usable as the partial `fd-<name>`. */
  readonly partials?: readonly string[];
  readonly facts: v.GenericSchema<unknown, F>;
  /** From format 1 on. The kind's format is one more than their number. */
  readonly upgrades?: readonly Upgrade[];
  /** A reason to keep it to GMs, other than a hidden creature. The card becomes public when this turns false. */
  gmOnly?(facts: F): boolean;

  /** In the order in which they are rolled. */
  checks?(row: RowOf<F>, facts: F): readonly Check[];
  /** All that follows from a row's other fields. It runs after each change to the row. */
  resolve?(row: RowOf<F>, facts: F, card: string): RowOf<F>;
  /** Draws the dice that a row lacks, once its automatic checks are in. */
  drawDice?(row: RowOf<F>, cup: DiceCup): Promise<RowOf<F>>;
  /** All that follows from the rows, for the card's other fields. It runs last, after each change to the card. */
  conclude?(facts: F, before: F | null, cup: DiceCup): Promise<F>;
  readonly harm?: Harm<F>;
  /** Only a GM's edit may add one: it makes that GM the card's author. */
  sideEffects?(facts: F): readonly SideEffect[];
  conditions?(row: RowOf<F>, facts: F): readonly string[];
  /** The card moves only a token that is still where the card last had it. */
  placements?(facts: F): readonly Placement[];

  readonly rowActions?: Readonly<Record<string, Action<F, RowOf<F>>>>;
  readonly cardActions?: Readonly<Record<string, Action<F, F>>>;
  /** The key of a message that says why a row takes no action but Undo any more. */
  lock?(row: RowOf<F>, facts: F): string | null;
  /** In the referee's tab, once the card and, unless the lease has passed on, its actors are written. `before` is null for a new card. */
  written?(facts: F, before: F | null, id: string): void | Promise<void>;

  /** The template's data, for this user. The engine adds `rows` and the buttons. */
  view(facts: F): View;
  /** The engine adds the name, the checks and the buttons. Null leaves the row out. */
  rowView?(row: RowOf<F>, facts: F): RowView | null;
  /** Lines of plain text that outlive the module. Everyone who gets the message may read them. */
  summary(facts: F): readonly string[];
}
