type Searchable = Pick<ParentNode, "querySelectorAll">;

/** In the page and, on v14, in every window that was detached from it, as the chat may be. */
export function findInWindows<Found extends Element = Element>(selector: string): Found[] {
  const windows = (foundry.applications as { detached?: Searchable }).detached ?? document;
  return [...windows.querySelectorAll<Found>(selector)];
}
