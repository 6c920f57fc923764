import type { Loose } from "../../host/types.js";
import { fill, h } from "../dom.js";
import { bindPawn, type Stage } from "./gestures.js";
import { paintPawn, placePawn } from "./pawn.js";
import { sceneryOf } from "./scenery.js";
import { ACTOR_HOOKS, COMBAT_HOOKS, keepDrawn, writesTo, type Seat } from "./seat.js";
import { sectionOf } from "./section.js";

const TOKEN_HOOKS = [...writesTo("Token"), "controlToken", "targetToken", "refreshToken"];

/** In squares: what stays in view on each side of a selected token that moves. */
const [BEHIND, AHEAD] = [5, 9];

function keepInView(view: HTMLElement, column: number, columns: number): void {
  const square = view.scrollWidth / columns;
  const least = (column + AHEAD) * square - view.clientWidth;
  view.scrollLeft = Math.min(Math.max(view.scrollLeft, least), (column - BEHIND) * square);
}

export function sideView(seat: Seat): HTMLElement {
  const { canvas, game, Hooks } = seat.client;
  const scenery = h("div.scenery", { onpointerdown: () => canvas.tokens.releaseAll() });
  const element = h("div.stage", {}, scenery);
  const stage: Stage = { element, section: { columns: [], places: [] } };
  const pawns = new Map<Loose, HTMLElement>();
  let frame = 0;

  const follow = (): void => {
    cancelAnimationFrame(frame);
    for (const [token, pawn] of pawns) placePawn(pawn, token, stage.section.columns.length);
    if ([...pawns.keys()].some((token) => token._animation)) frame = requestAnimationFrame(follow);
  };

  const pawnOf = (token: Loose): HTMLElement => {
    const pawn = h("button.pawn", { type: "button", "data-token-id": token.id });
    bindPawn(seat, stage, pawn, token);
    pawns.set(token, element.appendChild(pawn));
    return pawn;
  };

  keepDrawn(seat, writesTo("Region", "RegionBehavior"), () => {
    stage.section = canvas.scene ? sectionOf(canvas.scene, game.user.isGM) : { columns: [], places: [] };
    element.style.setProperty("--columns", String(stage.section.columns.length));
    fill(scenery, ...sceneryOf(seat, stage.section));
    follow();
  });

  keepDrawn(seat, [...TOKEN_HOOKS, ...ACTOR_HOOKS, ...COMBAT_HOOKS], () => {
    const seen = canvas.tokens.placeables
      .filter(({ visible }: Loose) => visible)
      .map(({ document }: Loose) => document);
    for (const [token, pawn] of pawns) {
      if (seen.includes(token)) continue;
      pawn.remove();
      pawns.delete(token);
    }
    for (const token of seen) paintPawn(seat, pawns.get(token) ?? pawnOf(token), token);
    follow();
  });
  const view = h("section.view", { "aria-label": seat.t("view") }, element);
  Hooks.on("updateToken", (token: Loose, { x }: Loose) => {
    if (x !== undefined && token.object?.controlled)
      keepInView(view, x / token.parent.grid.size, stage.section.columns.length);
  });
  return view;
}
