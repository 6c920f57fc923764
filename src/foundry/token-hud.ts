import { isSecondClick } from "./double-click.js";
import { inBackground } from "./problems.js";

export interface HudButton {
  readonly action: string;
  readonly column: "left" | "right";
  readonly icon: string;
  readonly label: string;
  /** Shown beside the button. */
  readonly caption?: string;
  onClick(): Promise<unknown>;
}

export function addHudButton(hud: HTMLElement, spec: HudButton): void {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "control-icon",
  });
  button.dataset.fdAction = spec.action;
  button.title = spec.label;
  button.setAttribute("aria-label", spec.label);
  button.append(Object.assign(document.createElement("i"), { className: spec.icon, inert: true }));
  if (spec.caption) {
    button.append(
      Object.assign(document.createElement("span"), { className: "fd-caption", textContent: spec.caption }),
    );
  }
  button.addEventListener("click", (event) => {
    if (isSecondClick(event, button, spec.action)) return;
    // A later click, while a slow first one has had no effect yet, would do it twice.
    button.disabled = true;
    inBackground(spec.onClick().finally(() => (button.disabled = false)));
  });
  hud.querySelector(`.col.${spec.column}`)?.append(button);
}
