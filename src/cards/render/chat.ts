import { valueAt } from "../../foundry/data.js";
import { t } from "../../foundry/i18n.js";
import { MODULE_ID } from "../../foundry/module.js";
import { guarded, inBackground } from "../../foundry/problems.js";
import { batched } from "../../foundry/time.js";
import { RECEIPTS_FLAG, receiptsIn } from "../receipts/store.js";
import { inspect } from "../store.js";
import { listen } from "./clicks.js";
import { clearSettledNotices, draw, fill, loadTemplates, refreshNotices } from "./draw.js";
import { keepView } from "./view-state.js";

/** Puts the card in the place of the message's summary, or says under the summary why it cannot. */
function show(message: ChatMessage, html: HTMLElement): void {
  const card = message.isContentVisible ? inspect(message) : null;
  const content = html.querySelector(".message-content");
  if (card === null || !content) return;
  const root = Object.assign(document.createElement("div"), { className: MODULE_ID, tabIndex: -1 });
  const explain = (problem: string): void => {
    root.innerHTML = fill("notice", { kind: "unreadable", text: t(`Cards.Unreadable.${problem}`) });
    content.append(root);
  };
  if (typeof card === "string") {
    explain(card);
    return;
  }
  try {
    draw(root, card);
  } catch (error) {
    // One damaged card must not switch off the others.
    console.warn(error);
    explain("damaged");
    return;
  }
  root.dataset.card = card.kind.kind;
  listen(root, card.id);
  keepView(root, card.id);
  content.replaceChildren(root);
}

export function drawCardsInChat(): void {
  const onRender = guarded("cards", show);
  // Foundry awaits no hook, and may draw the log before the templates have come.
  let loading: Promise<unknown> | null = loadTemplates().then(() => (loading = null));
  inBackground(loading);
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (loading) inBackground(loading.then(() => onRender(message, html)));
    else onRender(message, html);
  });
  Hooks.on("userConnected", guarded("cards", refreshNotices));
  const clearSoon = batched<null>(20, guarded("cards", clearSettledNotices));
  Hooks.on("updateActor", (_actor, changes, options) => {
    // A restore, or an edit that crossed a card's write, leaves the sheet at odds with a card that had no notice.
    if (
      valueAt(options, "recursive") === false ||
      receiptsIn(changes, ({ crossed }) => crossed === true).length > 0
    )
      guarded("cards", refreshNotices)();
    if (valueAt(changes, RECEIPTS_FLAG) !== undefined) clearSoon(null);
  });
}
