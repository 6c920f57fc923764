import type { Loose } from "../../host/types.js";
import { fill, h, icon } from "../dom.js";
import { ACTOR_HOOKS, attempt, keepDrawn, statusesOf, type Seat } from "./seat.js";

function figure(name: string, label: string, value: string | number): HTMLElement {
  return h("span", {}, `${label} `, h("b", { "data-figure": name }, String(value)));
}

function conditions(seat: Seat, actor: Loose): HTMLElement[] {
  const { t } = seat;
  const toggle = (id: string, active: boolean): Promise<void> =>
    attempt(seat, () => actor.toggleStatusEffect(id, { active }));
  const all = statusesOf(seat);
  const chips = all
    .filter(({ id }) => actor.statuses.has(id))
    .map(({ id, name }) => {
      const title = t("removeCondition", { name });
      const attributes = { type: "button", title, "data-status": id, onclick: () => toggle(id, false) };
      return h("button.chip", attributes, name, icon("xmark"));
    });
  const options = all
    .filter(({ id, isOffered }) => isOffered && !actor.statuses.has(id))
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ id, name }) => h("option", { value: id }, name));
  const onchange = ({ target }: Loose): Promise<void> => toggle(target.value, true);
  const attributes = { "data-table": "addCondition", "aria-label": t("addCondition"), onchange };
  return [...chips, h("select", attributes, h("option", { value: "" }, t("addCondition")), ...options)];
}

/** Foundry has this choice on the token's HUD. Drags and keys then use it. */
function movementChoice(seat: Seat, token: Loose): HTMLElement {
  const options = (["walk", "climb", "jump"] as const).map((action) =>
    h("option", { value: action, selected: token.movementAction === action }, seat.t(`movement.${action}`)),
  );
  const onchange = ({ target }: Loose): Promise<void> =>
    attempt(seat, () => token.update({ movementAction: target.value }));
  const label = seat.t("movement");
  return h("select", { "data-table": "movement", title: label, "aria-label": label, onchange }, ...options);
}

function rowsOf(seat: Seat, name: string, actor: Loose, token?: Loose): HTMLElement[] {
  const { system, t } = seat;
  const { hp, maxHp, temp, nonlethal, armorClass, usable } = system.summary(actor);
  const items = usable.map((item) => {
    const onclick = (): Promise<void> => attempt(seat, () => system.useItem(actor, item));
    const picture = icon(item.type === "spell" ? "wand-sparkles" : "dice-d20");
    return h("button", { type: "button", "data-table": item.id, onclick }, picture, item.name);
  });
  return [
    h(
      "div.figures",
      {},
      h("strong", {}, name),
      figure("hp", t("hp"), `${hp}/${maxHp}`),
      temp > 0 && figure("temp", t("temp"), temp),
      figure("nonlethal", t("nonlethal"), nonlethal),
      figure("armorClass", t("armorClass"), armorClass),
    ),
    h("div.uses", {}, token && movementChoice(seat, token), ...conditions(seat, actor), ...items),
  ];
}

/** The selected token's actor, or else the user's own character. */
export function miniSheet(seat: Seat): HTMLElement {
  const { canvas, game } = seat.client;
  const element = h("div.mini-sheet");
  keepDrawn(seat, [...ACTOR_HOOKS, "controlToken", "updateToken"], () => {
    const token = canvas.tokens.controlled.at(-1);
    const actor = token ? token.actor : game.user.character;
    fill(
      element,
      ...(actor
        ? rowsOf(seat, (token ?? actor).name, actor, token?.document ?? token)
        : [h("p.quiet", {}, seat.t("selectToken"))]),
    );
  });
  return element;
}
