import { t } from "./i18n.js";
import { MODULE_ID, modulePath } from "./module.js";
import { explanationOf, isBadInput, report } from "./problems.js";

/** By field name. A box that is not ticked has no entry. */
export type Values = Readonly<Record<string, string | undefined>>;

interface Label {
  readonly label: string;
  readonly icon: string;
}

export interface ExtraButton<Result> extends Label {
  readonly action: string;
  /** A result closes the dialog; `undefined` leaves it open. It may refuse as `read` does. */
  run(values: Values, root: HTMLElement): Result | undefined | Promise<Result | undefined>;
}

export interface DialogOptions<Result> {
  readonly title: string;
  /** Under `templates/`, with no extension. */
  readonly template: string;
  readonly data?: object;
  readonly width?: number;
  /** The button that Enter presses. Without one, the dialog only shows things. */
  readonly confirm?: Label;
  /** A refusal or a bad measure is shown in the dialog, which stays open as it was. */
  read?(values: Values): Result | Promise<Result>;
  /** Lines of plain text, drawn anew as the user types. */
  preview?(values: Values): string | readonly string[];
  readonly buttons?: readonly ExtraButton<Result>[];
  /** For listeners of its own. After setting a field's value, call `refresh`. */
  bind?(root: HTMLElement, refresh: () => void): void;
}

type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
const INPUTS = "input[name], select[name], textarea[name]";

class FieldError extends Error {
  constructor(
    readonly field: string,
    cause: unknown,
  ) {
    super(explanationOf(cause), { cause });
  }
}

/** Null for a blank field. If `parse` refuses, the dialog names the field and puts the cursor in it. */
export function readField<Value>(values: Values, name: string, parse: (text: string) => Value): Value | null {
  const text = values[name]?.trim() ?? "";
  try {
    return text === "" ? null : parse(text);
  } catch (error) {
    throw new FieldError(name, error);
  }
}

function inputsOf(root: HTMLElement): Input[] {
  return [...root.querySelectorAll<Input>(INPUTS)];
}

/** For `bind`. A name that the dialog has no field for is skipped. */
export function setFields(root: HTMLElement, values: Readonly<Record<string, string | boolean>>): void {
  for (const input of inputsOf(root)) {
    const value = values[input.name];
    if (value !== undefined) Object.assign(input, typeof value === "string" ? { value } : { checked: value });
  }
}

function valuesOf(root: HTMLElement): Values {
  const counts = (input: Input): boolean =>
    !input.matches("[type=checkbox], [type=radio]") || input.matches(":checked");
  return Object.fromEntries(
    inputsOf(root)
      .filter(counts)
      .map(({ name, value }) => [name, value]),
  );
}

function culprit(root: HTMLElement, error: unknown): Input | undefined {
  return error instanceof FieldError ? inputsOf(root).find(({ name }) => name === error.field) : undefined;
}

function explain(root: HTMLElement, error: unknown): string {
  const cause = error instanceof FieldError ? error.cause : error;
  if (!isBadInput(cause)) report(cause);
  const field = culprit(root, error)?.closest("label")?.querySelector("span")?.textContent;
  return field ? t("Dialog.InField", { field, problem: explanationOf(cause) }) : explanationOf(cause);
}

function write(root: HTMLElement, region: string, lines: string | readonly string[]): void {
  const paragraphs = [lines]
    .flat()
    .map((line) => Object.assign(document.createElement("p"), { textContent: line }));
  root.querySelector(region)?.replaceChildren(...paragraphs);
}

function showError(root: HTMLElement, error: unknown): void {
  write(root, ".fd-error", explain(root, error));
  const input = culprit(root, error);
  input?.setAttribute("aria-invalid", "true");
  input?.closest("details")?.setAttribute("open", "");
  input?.focus();
}

function clearError(root: HTMLElement): void {
  write(root, ".fd-error", []);
  for (const input of inputsOf(root)) input.removeAttribute("aria-invalid");
}

function activate<Result>(root: HTMLElement, options: DialogOptions<Result>): void {
  const refresh = (): void => {
    clearError(root);
    try {
      write(root, ".fd-preview", options.preview?.(valuesOf(root)) ?? []);
    } catch (error) {
      write(root, ".fd-preview", explain(root, error));
    }
  };
  root.addEventListener("input", refresh);
  options.bind?.(root, refresh);
  refresh();
}

/** Resolves to what `read` or an extra button gave, or to null when the user cancels. */
export async function openDialog<Result = never>(options: DialogOptions<Result>): Promise<Result | null> {
  const { renderTemplate } = foundry.applications.handlebars;
  const body = await renderTemplate(modulePath(`templates/${options.template}.hbs`), { ...options.data });
  // Foundry strips attributes from content that is given as text. Our templates escape every value.
  const content = document.createElement("div");
  content.innerHTML = `<div class="fd-body">${body}</div>
    <div class="fd-preview" aria-live="polite"></div><div class="fd-error" role="alert"></div>`;
  // After `render`, Foundry focuses the first element so marked, which would otherwise be a button.
  if (options.confirm) inputsOf(content)[0]?.setAttribute("autofocus", "");
  let result: Result | null = null;
  let busy = false;

  const button = (
    spec: ExtraButton<Result | null>,
    index: number,
  ): foundry.applications.api.DialogV2.Button => ({
    action: spec.action,
    label: spec.label,
    icon: spec.icon,
    default: index === 0,
    async callback(_event, _button, dialog): Promise<void> {
      if (busy) return;
      busy = true;
      // The user may close the dialog during the work, and it then has no element.
      const root = dialog.element;
      try {
        clearError(root);
        const outcome = await spec.run(valuesOf(root), root);
        if (outcome === undefined) return;
        result = outcome;
        await dialog.close();
      } catch (error) {
        if (root.isConnected) showError(root, error);
        else report(error instanceof FieldError ? error.cause : error);
      } finally {
        busy = false;
      }
    },
  });

  const { confirm, buttons = [] } = options;
  const read = async (values: Values): Promise<Result | null> => (await options.read?.(values)) ?? null;
  const leave = confirm ? t("Dialog.Cancel") : t("Dialog.Close");
  const specs: ExtraButton<Result | null>[] = [
    ...(confirm ? [{ ...confirm, action: "confirm", run: read }] : []),
    ...buttons,
    { action: "cancel", label: leave, icon: "fa-solid fa-xmark", run: () => null },
  ];

  // `wait` resolves at the first click, even a refused one, so the answer comes from `close`.
  return new Promise((resolve, reject) => {
    foundry.applications.api.DialogV2.wait({
      window: { title: options.title },
      classes: [MODULE_ID, "fd-dialog"],
      position: { width: options.width ?? 440 },
      form: { closeOnSubmit: false },
      content,
      buttons: specs.map(button),
      rejectClose: false,
      render: (_event, dialog) => activate(dialog.element, options),
      close: () => resolve(result),
    }).catch(reject);
  });
}
