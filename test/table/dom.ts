import type { Loose } from "../host/types.js";

type Child = Node | string | false | null | undefined;

const DRAG_PIXELS = 5;

/** `h("button.wide", { title, onclick }, "text")`. Strings are always text, never markup. */
export function h(
  selector: string,
  attributes: Record<string, Loose> = {},
  ...children: Child[]
): HTMLElement {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length > 0) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

/** Replaces the children, and gives the keyboard back to the control with the same `data-table`. */
export function fill(element: Element, ...children: Child[]): void {
  const active = element.ownerDocument.activeElement;
  const focused = element.contains(active) && active?.getAttribute("data-table");
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  if (focused) element.querySelector<HTMLElement>(`[data-table="${CSS.escape(focused)}"]`)?.focus();
}

export function icon(classes: string): HTMLElement {
  return h("i", { class: classes.includes(" ") ? classes : `fa-solid fa-${classes}`, "aria-hidden": "true" });
}

export function iconButton(
  name: string,
  label: string,
  picture: string,
  onclick: () => unknown,
): HTMLElement {
  return h(
    "button",
    { type: "button", "data-table": name, title: label, "aria-label": label, onclick },
    icon(picture),
  );
}

export function isDrag(start: MouseEvent, now: MouseEvent): boolean {
  return Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY) >= DRAG_PIXELS;
}
