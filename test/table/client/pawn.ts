import { DEMO_ROW } from "../../../src/features/setup/welcome/demo-terrain.js";
import type { Loose } from "../../host/types.js";
import { fill, h, icon } from "../dom.js";
import { percent } from "./scenery.js";
import { lengthText, statusesOf, type Seat } from "./seat.js";
import { shareOf } from "./section.js";

const PICTURES: Record<string, [picture: string, colour: string]> = {
  fighter000000000: ["shield-halved", "#2456a6"],
  goblin0000000000: ["skull", "#3d7020"],
  eagle00000000000: ["dove", "#8a5514"],
  shark00000000000: ["fish-fins", "#4d5c6b"],
};

export function placeAt(element: HTMLElement, column: number, level: number): void {
  element.style.setProperty("--at", String(column));
  element.style.bottom = percent(shareOf(level));
}

/** The token's position here is the animated one. */
export function placePawn(pawn: HTMLElement, token: Loose, columns: number): void {
  const { size, distance } = token.parent.grid;
  placeAt(pawn, Math.max(0, Math.min(token.x / size, columns - token.width)), token.elevation / distance);
}

export function paintPawn(seat: Seat, pawn: HTMLElement, token: Loose): void {
  const { client, t } = seat;
  const [picture, colour] = PICTURES[token.id] ?? ["user", "#6b3f94"];
  const { controlled, isTargeted, children } = token.object;
  const overlay = children.map(({ text }: Loose) => text).join(" ");
  const { elevation, y } = token._source;
  const effects = statusesOf(seat).filter(({ id }) => token.hasStatusEffect(id));
  const words = [token.name, lengthText(seat, elevation), ...effects.map(({ name }) => name)];
  const label = [...words, overlay, isTargeted && t("targeted"), token.hidden && t("hidden")]
    .filter(Boolean)
    .join(", ");
  pawn.title = label;
  pawn.setAttribute("aria-label", label);
  pawn.setAttribute("aria-pressed", String(controlled));
  pawn.style.setProperty("--colour", colour);
  pawn.style.setProperty("--squares", token.width);
  const isAside = Math.abs(y / token.parent.grid.size - DEMO_ROW) >= token.height;
  pawn.classList.toggle("faded", token.hidden || isAside);
  pawn.classList.toggle("aside", isAside);
  pawn.classList.toggle("owned", token.isOwner);
  pawn.classList.toggle(
    "acting",
    Boolean(client.game.combat?.started) && client.game.combat.combatant?.token === token,
  );
  fill(
    pawn,
    icon(picture),
    isTargeted && h("span.reticle", {}, icon("crosshairs")),
    effects.length > 0 && h("span.marks", {}, ...effects.map(markOf)),
    overlay && h("span.overlay", {}, overlay),
    elevation !== 0 && h("span.height", {}, lengthText(seat, elevation)),
  );
}

/** Foundry's own icons are absent: only the module's are pictures. */
function markOf({ img }: Loose): HTMLElement {
  return img?.startsWith("modules/") ? h("img", { src: img, alt: "" }) : icon("circle-exclamation");
}
