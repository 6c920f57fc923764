import type { Client } from "../types.js";

/** `foundry.applications.detached`, on v14 only (#13128). Each window is a document of its own. */
export class DetachedWindows {
  readonly #documents: Document[];

  constructor({ document }: Client) {
    this.#documents = [document];
  }

  /** In the page and in every detached window (5e applications/chat-log). */
  querySelectorAll(selector: string): Element[] {
    return this.#documents.flatMap((document) => [...document.querySelectorAll(selector)]);
  }

  /** What the Detach control of a window's header does. */
  _detach(element: HTMLElement): void {
    const detached = this.#documents[0].implementation.createHTMLDocument();
    this.#documents.push(detached);
    detached.body.append(detached.adoptNode(element));
  }
}
