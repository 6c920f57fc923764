import { tabOf } from "../client/tab.js";
import { deepClone, mergeObject } from "../data/objects.js";
import { unimplemented } from "../strict.js";
import type { Client, Loose, Source } from "../types.js";
import { addToPage, escapeHTML } from "./html.js";

/** A window's frame and its life (cru applications/; 5e applications/). Only dialogs draw anything inside it. */
export class ApplicationV2 extends EventTarget {
  declare static client: Client;
  static DEFAULT_OPTIONS: Source = { classes: [], window: { title: "" }, position: {}, form: {} };
  readonly options: Source;
  readonly id: string;
  element: Loose = null;

  constructor(options: Source = {}) {
    super();
    const layers = [options];
    for (let type = new.target; type.DEFAULT_OPTIONS; type = Object.getPrototypeOf(type)) {
      if (Object.hasOwn(type, "DEFAULT_OPTIONS")) layers.unshift(type.DEFAULT_OPTIONS);
    }
    this.options = layers.reduce((merged, layer) => mergeObject(merged, deepClone(layer)), {});
    this.options.classes = layers.flatMap(({ classes = [] }) => classes);
    this.id = this.options.id ?? `app-${tabOf(this._client).world.server.newId()}`;
  }

  get _client(): Client {
    return (this.constructor as typeof ApplicationV2).client;
  }

  get rendered(): boolean {
    return this.element !== null;
  }

  get title(): string {
    return this._client.game.i18n.localize(this.options.window.title);
  }

  _fill(content: HTMLElement): void {
    unimplemented(`drawing the ${content.className} of ${this.constructor.name}`);
  }

  async render(options: Source | boolean = {}): Promise<this> {
    if (!this.rendered && options !== true && !(options as Source).force) return this;
    const { Hooks, foundry } = this._client;
    await tabOf(this._client).pause();
    this.element?.remove();
    this.element = addToPage(
      this._client,
      `<dialog open id="${this.id}" class="application ${this.options.classes.join(" ")}" aria-labelledby="${this.id}-title">` +
        `<header class="window-header"><h1 class="window-title" id="${this.id}-title">${escapeHTML(this.title)}</h1>` +
        '<button type="button" class="header-control icon fa-solid fa-xmark" data-action="close" aria-label="Close"></button>' +
        '</header><section class="window-content"></section></dialog>',
    );
    const { width } = this.options.position;
    if (typeof width === "number") this.element.style.width = `${width}px`;
    this.element.querySelector(".header-control").addEventListener("click", () => this.close());
    this.element.addEventListener("keydown", ({ key }: KeyboardEvent) => key === "Escape" && this.close());
    this._fill(this.element.querySelector(".window-content"));
    foundry.applications.instances.set(this.id, this);
    Hooks.callAll(`render${this.constructor.name}`, this, this.element, {}, options);
    this.dispatchEvent(new Event("render"));
    // The first element with `autofocus` (#11278) takes the focus last, from whatever a handler gave it to (#12895).
    this.element?.querySelector("[autofocus]")?.focus();
    return this;
  }

  async close(): Promise<this> {
    const { element } = this;
    if (!element || !this._client.foundry.applications.instances.delete(this.id)) return this;
    await tabOf(this._client).pause();
    element.remove();
    this.element = null;
    this._client.Hooks.callAll(`close${this.constructor.name}`, this);
    this.dispatchEvent(new Event("close"));
    return this;
  }

  bringToFront(): void {
    this.element?.parentElement.append(this.element);
  }

  setPosition(position: Source = {}): Source {
    return Object.assign(this.options.position, position);
  }
}
