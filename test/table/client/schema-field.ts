import { formatNumber } from "../../../src/measures/index.js";
import { readNumeral } from "../../../src/measures/numerals.js";
import { plainSpelling } from "../../../src/measures/spelling.js";
import type { Loose } from "../../host/types.js";
import { h } from "../dom.js";
import type { Seat } from "./seat.js";

type Problem = "unreadable" | "ambiguous" | "notWhole" | "tooLow" | "tooHigh" | "blank" | "refused";
type Reading = { value: unknown } | { problem: Problem };

/** One field of a data model, as a row of a form. */
export interface FieldRow {
  readonly element: HTMLElement;
  readonly input: HTMLElement;
  /** The entry to save: none if the field is untouched, and null if it is wrong, which the row then says. */
  read(): Record<string, unknown> | null;
}

/** `<prefix>.FIELDS.<field>.label` and `.hint`, or else the field's own (api:DataModel). */
function textOf({ client }: Seat, model: Loose, name: string, part: "label" | "hint"): string {
  const { i18n } = client.game;
  const keys = model.LOCALIZATION_PREFIXES.map((prefix: string) => `${prefix}.FIELDS.${name}.${part}`);
  return i18n.localize(keys.findLast((key: string) => i18n.has(key)) ?? model.schema.fields[name][part]);
}

/** A field would round and clamp in silence, so its limits are checked first. */
function readNumber(field: Loose, text: string): Reading {
  const [, sign, digits] = /^([+-]?) ?(.*)$/.exec(plainSpelling(text))!;
  const size = readNumeral(digits);
  if (typeof size === "string") return { problem: size };
  const value = sign === "-" ? 0 - size : size;
  if (field.integer && !Number.isInteger(value)) return { problem: "notWhole" };
  if (value < (field.min ?? -Infinity)) return { problem: "tooLow" };
  if (value > (field.max ?? Infinity)) return { problem: "tooHigh" };
  return { value };
}

function readValue(field: Loose, typed: string | boolean, isNumber: boolean): Reading {
  const isBlank = String(typed).trim() === "" && !field.blank;
  if (isBlank) return field.nullable ? { value: null } : { problem: "blank" };
  const reading = isNumber ? readNumber(field, String(typed)) : { value: typed };
  return "value" in reading && field.problem(field.clean(reading.value)) ? { problem: "refused" } : reading;
}

function inputOf({ client }: Seat, field: Loose, value: Loose): HTMLElement {
  const { i18n } = client.game;
  if (field instanceof client.foundry.data.fields.BooleanField)
    return h("input", { type: "checkbox", checked: value === true });
  const choices = typeof field.choices === "function" ? field.choices() : field.choices;
  // An input of type "number" reads a comma by the browser's language, and hides what it cannot read.
  if (!choices)
    return h("input", {
      type: "text",
      value: typeof value === "number" ? formatNumber(value, i18n.lang) : (value ?? ""),
    });
  const entries = Array.isArray(choices) ? choices.map((key) => [key, key]) : Object.entries(choices);
  const options = [...(field.blank || field.nullable ? [["", ""]] : []), ...entries].map(([key, label]) =>
    h("option", { value: key, selected: String(key) === String(value ?? "") }, i18n.localize(String(label))),
  );
  return h("select", {}, ...options);
}

export function fieldRow(seat: Seat, model: Loose, name: string, value: unknown, id: string): FieldRow {
  const field = model.schema.fields[name];
  const label = textOf(seat, model, name, "label") || name;
  const input: Loose = Object.assign(inputOf(seat, field, value), { id, name });
  const message = h("p.problem", { id: `${id}-problem`, role: "alert" });
  const hint = h("p.hint", { id: `${id}-hint` }, textOf(seat, model, name, "hint"));
  input.setAttribute("aria-describedby", `${message.id} ${hint.id}`);
  const typed = (): string | boolean => (input.type === "checkbox" ? input.checked : input.value);
  const first = typed();
  return {
    element: h("div.form-group", {}, h("label", { for: id }, label), input, message, hint),
    input,
    read() {
      const isNumber = field instanceof seat.client.foundry.data.fields.NumberField;
      const reading = typed() === first ? null : readValue(field, typed(), isNumber);
      const problem = reading && "problem" in reading && reading.problem;
      const limit = (problem === "tooLow" ? field.min : field.max) ?? 0;
      const data = { label, text: input.value, limit: formatNumber(limit, seat.client.game.i18n.lang) };
      message.textContent = problem ? `${seat.t(`field.${problem}`, data)} ${seat.t("notSaved")}` : "";
      input.ariaInvalid = String(Boolean(problem));
      if (!reading) return {};
      return "value" in reading ? { [name]: reading.value } : null;
    },
  };
}
