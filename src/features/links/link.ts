import { t } from "../../foundry/i18n.js";
import { fall } from "../falling/index.js";
import { dropObject } from "../objects/index.js";
import { dropOptions, fallOptions } from "./words.js";

const ICONS = { fall: "fa-person-falling", drop: "fa-weight-hanging" };

/** A click on a link that is still at work, over a slow line, must not spring a trap twice. */
const following = new WeakSet<HTMLElement>();

/** The words are read at the click, in the units of the scene then in view, and a mistake is named then. */
export function linkFor({ groups = {} }: RegExpMatchArray): HTMLElement {
  const kind = groups.fall ? "fall" : "drop";
  const words = groups.words?.trim() ?? "";
  const title = t(kind === "fall" ? "Fall.Title" : "Object.Title");
  const icon = Object.assign(document.createElement("i"), { className: `fa-solid ${ICONS[kind]}` });
  icon.setAttribute("aria-hidden", "true");
  // Foundry disables every real button on a sheet that cannot be edited, as in a locked compendium.
  const button = Object.assign(document.createElement("a"), {
    tabIndex: 0,
    className: "fd-link",
    title: t(`Link.Hint.${kind}`),
  });
  button.setAttribute("role", "button");
  Object.assign(button.dataset, { fdLink: kind, fdWords: words });
  button.append(icon, groups.label ?? (words ? t("Link.Label", { title, words }) : title));
  return button;
}

export async function follow(button: HTMLElement): Promise<void> {
  if (following.has(button)) return;
  following.add(button);
  const { fdLink, fdWords = "" } = button.dataset;
  try {
    await (fdLink === "fall" ? fall(null, fallOptions(fdWords)) : dropObject(dropOptions(fdWords)));
  } finally {
    following.delete(button);
  }
}
