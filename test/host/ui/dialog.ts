import { tabOf } from "../client/tab.js";
import type { Loose, Source } from "../types.js";
import { ApplicationV2 } from "./application.js";
import { escapeHTML } from "./html.js";

/** Under flat keys (#9894). */
function formValues(form: HTMLFormElement): Source {
  const fields = [...form.querySelectorAll<Loose>("input[name], select[name], textarea[name]")];
  const read = ({ type, value, checked }: Loose): unknown => {
    if (type === "number") return value === "" ? null : Number(value);
    return type === "checkbox" ? checked : value;
  };
  const counted = fields.filter(({ type, checked, disabled }) => !disabled && (type !== "radio" || checked));
  return Object.fromEntries(counted.map((field) => [field.name, read(field)]));
}

/** Text is cleaned and an element is not (api:DialogV2Configuration). Unverified: what cleaning drops. */
function markupOf(content: Loose): string {
  if (typeof content === "string") return content.replace(/ (autocomplete|inputmode)="\w+"/g, "");
  // Drowbe/coffee-pub-blacksmith, wiki/api-dialog
  if (content.tagName !== "DIV" || content.attributes.length > 0)
    throw new Error("A dialog's content must be a div with no attributes.");
  return content.innerHTML;
}

/** api:DialogV2Configuration, api:DialogV2WaitOptions */
export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS: Source = { classes: ["dialog"], form: { closeOnSubmit: true } };

  /** Resolves at the first click, or to null when dismissed (#11763, #9894). */
  static wait({ rejectClose = false, close, render, submit, ...options }: Source = {}): Promise<Loose> {
    const tab = tabOf(this.client);
    return new Promise((resolve, reject) => {
      const onSubmit = async (result: unknown): Promise<void> => {
        await submit?.(result, dialog);
        resolve(result);
      };
      const dialog: DialogV2 = new this({ ...options, submit: onSubmit });
      dialog.addEventListener("render", (event) => void tab.guard(() => render?.(event, dialog)));
      dialog.addEventListener("close", (event) => {
        const result = tab.guard(() => close?.(event, dialog));
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: Source = {}): Promise<Loose> {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: Source = {}): Promise<Loose> {
    return this.wait({
      ...options,
      buttons: [{ action: "ok", label: "Confirm", default: true, ...ok }, ...buttons],
    });
  }

  static input({ ok, ...options }: Source = {}): Promise<Loose> {
    const callback = (_event: Event, { form }: Loose): Source => formValues(form);
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  _fill(content: Loose): void {
    const { buttons = [], content: body = "" } = this.options;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    // One button always has `autofocus` (#12895).
    const first = Math.max(
      0,
      buttons.findIndex((button: Source) => button.default),
    );
    const drawn = buttons.map(({ action, label, icon, type = "submit", disabled }: Source, index: number) => {
      const text = `<span>${escapeHTML(this._client.game.i18n.localize(label))}</span>`;
      const state = `${index === first ? " autofocus" : ""}${disabled ? " disabled" : ""}`;
      return `<button type="${type}" data-action="${action}"${state}>${icon ? `<i class="${icon}" inert></i>` : ""}${text}</button>`;
    });
    content.innerHTML =
      `<form class="dialog-form standard-form" autocomplete="off"><div class="dialog-content standard-form">${markupOf(body)}</div>` +
      `<footer class="form-footer">${drawn.join("")}</footer></form>`;
    const press = (event: Event, button: Loose): void => {
      event.preventDefault();
      tabOf(this._client).guard(() => this.#submit(event, button));
    };
    // From the keyboard, the default button is the one pressed (api:DialogV2ButtonCallback).
    const byDefault = content.querySelector(".form-footer [autofocus]");
    content.querySelector("form").addEventListener("submit", (event: Event) => press(event, byDefault));
    for (const button of content.querySelectorAll(".form-footer button")) {
      button.addEventListener("click", (event: Event) => press(event, button));
    }
  }

  /** A callback gets the event, the button and the application (#12525). */
  async #submit(event: Event, element: Loose): Promise<void> {
    const button = this.options.buttons.find(({ action }: Source) => action === element?.dataset.action);
    const result = (await button?.callback?.(event, element, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close();
  }
}
