import { isSecondClick } from "../../foundry/double-click.js";
import { inBackground } from "../../foundry/problems.js";
import { follow, linkFor } from "./link.js";

/** Such as `[[/fall 9 m]]` or `[[/drop 15 kg 30 m]]{The ceiling gives way}`. */
const LINK = /\[\[\/(?:(?<fall>fall|chute)|drop|objet)(?:\s(?<words>[^\]]*))?]](?:{(?<label>[^}]+)})?/gi;

function onRender(element: HTMLElement): void {
  const link = element.querySelector("a");
  if (!link) return;
  // Assigned, not added, since Foundry calls this each time the link joins the page.
  link.onclick = (event) => {
    if (!isSecondClick(event, link, "link")) inBackground(follow(link));
  };
  link.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    // Space also pauses the game.
    event.preventDefault();
    event.stopPropagation();
    link.click();
  };
}

/** In `init`. */
export function registerLinks(): void {
  const enricher = (match: RegExpMatchArray): Promise<HTMLElement> => Promise.resolve(linkFor(match));
  // The types lack `id` and `onRender`, which came with v13.
  const config = { id: "falls-and-depths-link", pattern: LINK, enricher, onRender };
  CONFIG.TextEditor.enrichers.push(config);
}
