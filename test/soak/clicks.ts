/** The steps in which a user works on a card, fairly or not. */
import { idOf, MODULE_ID, type Client, type Loose } from "../host/index.js";
import { cards, messageOf, press } from "../play/cards.js";
import { dialog, dialogs } from "../play/dialogs.js";
import { api } from "../play/tokens.js";
import { cardsOf, FORGER, isGM, rowsOf } from "./records.js";
import { pickFrom, type Performers } from "./run.js";

const TYPED = ["0", "1", "12", "25", "6 m", "20 ft", "x", ""];
/** What the GM's copy of a card may offer. */
const GM_BUTTONS = [
  "apply",
  "undo",
  "notAFall",
  "byRounds",
  "land",
  "end",
  "prone",
  "featherFall",
  "jumped",
  "reopen",
  "check",
];

/** `age` 0 is the newest. */
function cardIn(client: Client, age: number): HTMLElement | undefined {
  return pickFrom(cards(client).reverse(), age);
}

function buttonsOn(card: Element | null | undefined): HTMLElement[] {
  return [...(card?.querySelectorAll<HTMLElement>("button[data-fd-action]:not([disabled])") ?? [])];
}

export const CLICKS: Performers<"click" | "doubleClick" | "correct" | "meddle" | "deleteCard"> = {
  click(run, { tab, card, control, twice }) {
    const isLate = (form: HTMLElement): boolean => [...run.unanswered].some((late) => late.form === form);
    const asked = run.tabs.find((client) => dialogs(client).length > 0 && !isLate(dialog(client)));
    if (asked) {
      run.clicked(asked, "a dialog's first button");
      for (const expect of run.outcomes.get(asked) ?? []) expect();
      dialog(asked).querySelector<HTMLElement>(".form-footer button")?.click();
      return;
    }
    const buttonsIn = (client: Client): HTMLElement[] => buttonsOn(cardIn(client, card));
    const able = run.tabs.filter((client) => buttonsIn(client).length > 0);
    const client = pickFrom(able, tab);
    if (!client) return;
    const button = pickFrom(buttonsIn(client), control)!;
    const { fdAction, check } = button.dataset;
    const same = (other: Client): Loose =>
      buttonsIn(other).find(({ dataset }) => dataset.fdAction === fdAction && dataset.check === check);
    for (const clicker of twice ? [...able, client] : [client]) {
      const found = clicker === client ? button : same(clicker);
      if (!found) continue;
      run.clicked(clicker, fdAction!);
      press(clicker, found);
    }
  },

  /** The second click lands on whatever has been drawn in that place. A browser may or may not count it as the second. */
  async doubleClick(run, { tab, card, control, gap, isCounted }) {
    await run.rest();
    // An earlier click must not make a double click of the first.
    await run.world.advance(1000);
    const client = pickFrom(
      run.tabs.filter((able) => buttonsOn(cardIn(able, card)).length > 0),
      tab,
    );
    if (!client) return;
    const { id } = messageOf(client, cardIn(client, card));
    const buttons = (): HTMLElement[] =>
      buttonsOn(cards(client).find((root) => messageOf(client, root).id === id));
    const stored = (): Loose => cardsOf(run.world).find((known) => known.id === id)?.card;
    const answered = (): string[] => stored()?.requests ?? [];
    const hasStruck = (): boolean => (stored()?.facts.attack?.stage ?? "pending") !== "pending";
    const wasToStrike = stored()?.facts.rows?.[stored().facts.attack?.row]?.stage === "air" && !hasStruck();
    const [before, place] = [answered(), control % buttons().length];
    // This button rolls each check that is open.
    const most =
      buttons()[place].dataset.fdAction === "rollAll"
        ? buttons().filter(({ dataset }) => dataset.check).length
        : 1;
    for (const detail of [1, isCounted ? 2 : 1]) {
      const button = run.table.isOpen(client) && (buttons()[place] ?? buttons().at(-1));
      if (!button) break;
      run.clicked(client, button.dataset.fdAction!);
      button.dispatchEvent(
        new client.MouseEvent("click", { bubbles: true, detail, clientX: 40, clientY: 40 }),
      );
      await run.world.advance(gap);
    }
    await run.rest();
    run.model.count("double clicks");
    const edits = answered().filter((request) => !before.includes(request)).length;
    // A plunge that the click lands goes on to strike, by an edit of its own.
    if (edits > most + Number(wasToStrike && hasStruck()))
      run.model.fail("one click", `A double click made ${edits} edits`);
  },

  correct(run, { tab, card, control, value }) {
    const client = run.gm(tab);
    const fields =
      client &&
      cardIn(client, card)?.querySelectorAll<Loose>("input[data-fd-action], select[data-fd-action]");
    const field = pickFrom([...(fields ?? [])], control);
    if (!client || !field) return;
    const options = [...field.querySelectorAll("option")].map((option) => option.value);
    field.value = pickFrom(options.length > 0 ? options : TYPED, value);
    run.clicked(client, field.dataset.fdAction);
    field.dispatchEvent(new client.Event("change", { bubbles: true }));
  },

  /** A player tries, from their console, what their page does not offer. */
  async meddle(run, { tab, card, control, how }) {
    await run.rest();
    const client = pickFrom(
      run.tabs.filter(({ name }) => !isGM(name)),
      tab,
    );
    if (!client) return;
    run.actedIn(client);
    const goblin = run.tokenIn(client, "goblin");
    const row = cardIn(client, card)?.querySelector("[data-row]");
    const original = pickFrom(cardsOf(run.world), card);
    if (how === "button" && row) {
      const action = pickFrom(GM_BUTTONS, control)!;
      row.insertAdjacentHTML(
        "beforeend",
        `<button data-fd-action="${action}" data-check="cushion"></button>`,
      );
      const button = row.lastElementChild!;
      run.clicked(client, "forged");
      press(client, button);
      button.remove();
    } else if (how === "message" && original && goblin) {
      const copy = structuredClone(original.card);
      const subject = {
        token: goblin.uuid,
        actor: goblin.actor.uuid,
        name: "Goblin",
        hidden: false,
        nameless: false,
      };
      const text = rowsOf(copy.facts).reduce(
        (all, row) => all.replaceAll(JSON.stringify(row.subject), JSON.stringify(subject)),
        JSON.stringify(copy),
      );
      if (text.includes(idOf("lurker"))) return;
      const flags = { [MODULE_ID]: { card: JSON.parse(text) } };
      const message = await run.attempt(
        client.ChatMessage.create({ speaker: { alias: FORGER }, content: "…", flags }),
      );
      const envelope = {
        id: run.world.server.newId(),
        name: "revise",
        to: client.game.users.activeGM?.id,
        body: { card: message?.id, edit: null },
      };
      client.game.socket.emit(`module.${MODULE_ID}`, { topic: "request", body: envelope });
    } else if (goblin) {
      run.start(api(client).fall(goblin, { height: 9 }));
    }
    await run.rest();
  },

  deleteCard(run, { tab, card }) {
    const client = run.gm(tab);
    const id = pickFrom(cardsOf(run.world).reverse(), card)?.id;
    run.start(client?.game.messages.get(id ?? "")?.delete());
  },
};
