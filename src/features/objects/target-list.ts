import { shownName, subjectOf } from "../../cards/index.js";
import { Refusal } from "../../foundry/problems.js";
import { targetedTokens, type SceneToken } from "../../foundry/token-input.js";
import { isInSight } from "./input.js";

/** The boxes of the Drop dialog. They follow the user's targets, and keep what the user has unticked. */
export class TargetList {
  private readonly labels = new Map<SceneToken, HTMLLabelElement>();
  private targeted = targetedTokens();
  private count = 0;

  constructor(
    private readonly root: HTMLElement,
    proposed: readonly SceneToken[],
  ) {
    for (const token of [...proposed, ...this.targeted]) this.add(token, proposed.includes(token));
    this.follow();
  }

  private add(token: SceneToken, checked: boolean): void {
    if (this.labels.has(token) || !isInSight(token)) return;
    const page = this.root.ownerDocument;
    const name = `target${this.count++}`;
    const label = Object.assign(page.createElement("label"), { className: "fd-switch" });
    label.append(
      Object.assign(page.createElement("input"), { type: "checkbox", name, checked }),
      Object.assign(page.createElement("span"), { textContent: shownName(subjectOf(token)) }),
    );
    this.labels.set(token, label);
    this.root.querySelector("[data-part=targets]")?.append(label);
  }

  follow(): void {
    const [before, now] = [this.targeted, targetedTokens()];
    for (const [token, label] of this.labels) {
      if (isInSight(token) && before.includes(token) === now.includes(token)) continue;
      label.remove();
      this.labels.delete(token);
    }
    for (const token of now) if (!before.includes(token)) this.add(token, true);
    this.targeted = now;
    this.root.querySelector("[data-part=no-targets]")?.toggleAttribute("hidden", this.labels.size > 0);
  }

  ticked(): SceneToken[] {
    return [...this.labels]
      .filter(([, label]) => label.querySelector("input")?.checked)
      .map(([token]) => token);
  }

  /** For an answer that comes late: the user sees the list again if a target has gone from it. */
  confirmed(): SceneToken[] {
    const ticked = this.ticked();
    if (ticked.every(isInSight)) return ticked;
    this.follow();
    throw new Refusal("Object.Dialog.TargetGone");
  }
}
