import { tabOf } from "../client/tab.js";
import { typeElevation } from "../movement/gestures.js";
import type { Client, Loose } from "../types.js";
import { addToPage } from "./html.js";

/** `renderTokenHUD` passes an element, and `object` is the Token (5e documents/active-effect). */
export class TokenHUD {
  object: Loose = null;
  element: Loose = null;
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  get document(): Loose {
    return this.object?.document;
  }

  get actor(): Loose {
    return this.document?.actor;
  }

  get rendered(): boolean {
    return this.element !== null;
  }

  async bind(token: Loose): Promise<void> {
    if (!token.isOwner) throw new Error("Only a token's owner can open its HUD.");
    this.object = token;
    await this.render();
  }

  /** The ids of the statuses that it offers (api:StatusEffectConfig). */
  get choices(): string[] {
    return [...this.#client.CONFIG.statusEffects].filter(({ hud }) => hud !== false).map(({ id }) => id);
  }

  async render(): Promise<this> {
    if (!this.object) return this;
    const { document: token } = this;
    const field = `<input type="number" step="any" name="elevation" aria-label="Elevation" value="${token._source.elevation}">`;
    // Marked as in 5e documents/active-effect. The palette is never opened.
    const palette = this.choices.map((id) => `<span class="effect-control" data-status-id="${id}"></span>`);
    this.element?.remove();
    this.element = addToPage(
      this.#client,
      `<form id="token-hud" class="placeable-hud"><div class="col left"><div class="attribute elevation">${field}</div></div>` +
        `<div class="col middle"></div><div class="col right"></div><div hidden>${palette.join("")}</div></form>`,
    );
    this.element.addEventListener("submit", (event: Event) => event.preventDefault());
    this.element.querySelector("input").addEventListener("change", ({ target }: Loose) => {
      if (target.value !== "") tabOf(this.#client).guard(() => typeElevation(token, Number(target.value)));
    });
    this.#client.Hooks.callAll("renderTokenHUD", this, this.element, token.toObject(), {});
    return this;
  }

  async close(): Promise<void> {
    const { element } = this;
    this.element = this.object = null;
    element?.remove();
  }
}
