import { textAt } from "../../../foundry/data.js";
import { DOUBLE_CLICK } from "../../../foundry/double-click.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { pause } from "../../../foundry/time.js";
import { expectSoon, waitFor } from "./expect.js";
import { quiet } from "./quiet.js";
import type { Stage } from "./stage.js";

type Kind = "fall" | "object" | "plunge" | "swim" | "climb" | "leap";

function control(action: string, check?: string): string {
  return `[data-fd-action=${action}]${check ? `[data-check=${check}]` : ""}`;
}

const drawings = new WeakMap<ChatMessage.Implementation, { flags: string; html: HTMLElement }>();

/** Once for each revision. Until the module has put its card there, a drawing is not kept. */
async function drawn(message: ChatMessage.Implementation): Promise<HTMLElement> {
  const flags = JSON.stringify(message.flags);
  const known = drawings.get(message);
  const html = known?.flags === flags ? known.html : await message.renderHTML();
  if (html.querySelector("[data-card]")) drawings.set(message, { flags, html });
  return html;
}

/** A card, read and used as a GM does: through what Foundry draws of its message. */
export class Card {
  constructor(
    readonly message: ChatMessage.Implementation,
    private readonly scope: string = "",
  ) {}

  /** For a card that has dice and buttons in several places. */
  part(selector: string): Card {
    return new Card(this.message, selector);
  }

  async #all<Found extends HTMLElement>(selector: string): Promise<Found[]> {
    const html = await drawn(this.message);
    return [...html.querySelectorAll<Found>(`.${MODULE_ID}[data-card] ${this.scope} ${selector}`)];
  }

  #find<Found extends HTMLElement>(selector: string): Promise<Found> {
    return waitFor(selector, async () => (await this.#all<Found>(selector))[0]);
  }

  async has(action: string, check?: string): Promise<boolean> {
    return (await this.#all(control(action, check))).length > 0;
  }

  /** Waits for the card to be revised, since a busy referee may take longer than any fixed pause. */
  async #revise(subject: string, gesture: () => void): Promise<void> {
    const stored = (): string => JSON.stringify(this.message.flags);
    const before = stored();
    gesture();
    await expectSoon(`${subject}.revised`, () => stored() !== before, true);
    await quiet();
  }

  async click(action: string, check?: string): Promise<void> {
    // Sooner after the last one, it would be the second of a double click.
    await pause(DOUBLE_CLICK);
    const button = await this.#find(control(action, check));
    await this.#revise(control(action, check), () => button.click());
  }

  /** Gives a check a total as if from real dice, so that what follows does not depend on luck. */
  async enter(check: string, total: number): Promise<void> {
    if (await this.has("reopen", check)) await this.click("reopen", check);
    const field = await this.#find<HTMLInputElement>(control("total", check));
    field.value = String(total);
    await this.#revise(control("total", check), () =>
      field.dispatchEvent(new Event("change", { bubbles: true })),
    );
  }

  /** Creatures with no player roll their checks by themselves. This takes back those rolls, or the ones named. */
  async reopenChecks(only?: readonly string[]): Promise<void> {
    const rolled = (await this.#all(control("reopen"))).map(({ dataset }) => dataset.check);
    for (const check of only ?? rolled)
      if (await this.has("reopen", check)) await this.click("reopen", check);
  }

  /** Damage waits for this click in `ask` mode. */
  async applyIfAsked(): Promise<void> {
    if (game.settings.get(MODULE_ID, "mode") === "ask" && (await this.has("apply")))
      await this.click("apply");
  }

  /** For a card on which one check has been rolled. */
  async passed(): Promise<boolean> {
    return (await this.#find("[data-outcome]")).dataset.outcome === "passed";
  }

  async dice(kind: "lethal" | "nonlethal"): Promise<number[]> {
    return (await this.#all(`[data-dice=${kind}] .fd-die`)).map(({ textContent }) => Number(textContent));
  }
}

export function cardsOn(stage: Stage, kind: Kind): Card[] {
  const ofKind = stage
    .messages()
    .filter((message) => textAt(message, `flags.${MODULE_ID}.card.kind`) === kind);
  return ofKind.map((message) => new Card(message));
}

/** Waits for a card of this kind, and fails if a second one follows. */
export async function onlyCard(stage: Stage, kind: Kind): Promise<Card> {
  const card = await waitFor(`[data-card=${kind}]`, () => cardsOn(stage, kind)[0]);
  await quiet();
  await expectSoon(`[data-card=${kind}].length`, () => cardsOn(stage, kind).length, 1);
  return card;
}
