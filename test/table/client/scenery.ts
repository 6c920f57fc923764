import { DEMO_PLACES } from "../../../src/features/setup/welcome/demo-terrain.js";
import { h, isDrag } from "../dom.js";
import type { Word } from "../text.js";
import { editPlace } from "./place-form.js";
import { attempt, lengthText, type Seat } from "./seat.js";
import { shareOf, type Column, type Place, type Section } from "./section.js";

export const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;

/** A block of one column's width, between two heights. */
function block(kind: string, at: number, from: number, to: number): HTMLElement {
  const [bottom, top] = [shareOf(from), shareOf(to)];
  return h(`div.block.${kind}`, {
    style: `--at:${at};bottom:${percent(Math.min(bottom, top))};height:${percent(Math.abs(top - bottom))}`,
  });
}

function blocksOf({ ground, stairs, trap, water, decks }: Column, at: number): HTMLElement[] {
  const top = stairs ? Math.min(0, ground) : ground;
  return [
    ground < 0 && water === null && block(trap ? "hollow.trap" : "hollow", at, ground, 0),
    water !== null && block("water", at, ground, water),
    ...decks.map((deck) => block("bridge", at, ground, deck)),
    // The module gives stairs one elevation: it is drawn as the middle of the flight.
    stairs && block("stairs", at, 0, Math.max(ground, ground * 2)),
    block(top < 0 ? "rock.bare" : "rock.grassy", at, -Infinity, top),
  ].filter((drawn) => drawn !== false);
}

/** Its label. For a GM that is a button, and a click on the place itself presses it. */
function placeOf(seat: Seat, { name, behavior, first, count, level, measure, reach }: Place): HTMLElement[] {
  const title = name in DEMO_PLACES ? seat.t(name as Word) : name;
  const length = lengthText(seat, measure);
  const style = `--at:${first + count / 2};--top:${percent(1 - shareOf(level))}`;
  const words = [h("b", {}, title), ` ${length}`];
  if (!seat.client.game.user.isGM) return [h("div.place", { style }, ...words)];

  const edit = (): Promise<void> => attempt(seat, () => editPlace(seat, behavior, title));
  const tip = seat.t("editPlace", { name: title, length });
  const outline = block("outline", first, level, reach);
  outline.style.setProperty("--squares", String(count));
  outline.title = tip;
  // A drag that just missed its token is no click.
  outline.onpointerdown = (start) => {
    outline.onclick = (end) => !isDrag(start, end) && edit();
  };
  const button = { type: "button", style, title: tip, "aria-label": tip, "data-table": behavior.uuid };
  return [outline, h("button.place", { ...button, onclick: edit }, ...words)];
}

export function sceneryOf(seat: Seat, { columns, places }: Section): HTMLElement[] {
  return [...columns.flatMap(blocksOf), ...places.flatMap((place) => placeOf(seat, place))];
}
