import type { Client, Loose } from "../host/types.js";
import { mustFind, press, settle } from "./page.js";

export { press, textOf } from "./page.js";

export interface ButtonChoice {
  /** The newest card unless set. */
  readonly card?: Element;
  readonly check?: string;
  /** Which of the matching buttons, on a card that has one for each creature. */
  readonly row?: number;
  readonly shift?: boolean;
}

/** The module's cards in this client's log, oldest first. Each drawing makes new elements. */
export function cards(client: Client, kind?: string): HTMLElement[] {
  const selector = `.falls-and-depths[data-card${kind ? `="${kind}"` : ""}]`;
  return [...(client.ui.chat.element as HTMLElement).querySelectorAll<HTMLElement>(selector)];
}

export function lastCard(client: Client, kind?: string): HTMLElement {
  const card = cards(client, kind).at(-1);
  if (!card) throw new Error(`${client.name} sees no ${kind ?? "such"} card.`);
  return card;
}

export function messageOf(client: Client, card: Element = lastCard(client)): Loose {
  return client.game.messages.get(card.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);
}

/** The enabled buttons, as `undo` or `check:tumble`. */
export function actions(card: Element): string[] {
  const buttons = [...card.querySelectorAll<HTMLElement>("[data-fd-action]:not([disabled])")];
  return buttons.map(({ dataset: { fdAction, check } }) => (check ? `${fdAction}:${check}` : fdAction!));
}

export function button(client: Client, action: string, { card, check, row }: ButtonChoice = {}): HTMLElement {
  const selector = `[data-fd-action="${action}"]${check ? `[data-check="${check}"]` : ""}`;
  return mustFind(card ?? lastCard(client), selector, row);
}

/** Clicks a card's button and waits until the world is at rest. */
export function click(client: Client, action: string, choice: ButtonChoice = {}): Promise<void> {
  press(client, button(client, action, choice), choice);
  return settle(client);
}
