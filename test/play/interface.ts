import { tabOf } from "../host/client/tab.js";
import { MODULE_ID } from "../host/content/new-world.js";
import type { Client, Loose, Source } from "../host/types.js";
import { mustFind, press, settle } from "./page.js";
import { select, token } from "./tokens.js";

/** Holds a key, given by its code or by the module's keybinding. Returns what lets it go. */
export function holdKey(client: Client, keyOrAction: string): () => void {
  const bound = client.game.keybindings.bindings.get(`${MODULE_ID}.${keyOrAction}`);
  if (bound?.length === 0) throw new Error(`No key is bound to ${keyOrAction}.`);
  const { key, modifiers = [] } = bound?.[0] ?? { key: keyOrAction };
  const codes: string[] = [...modifiers.map((modifier: string) => `${modifier}Left`), key];
  const send = (type: string) => (code: string) =>
    client.document.body.dispatchEvent(new client.KeyboardEvent(type, { code, bubbles: true }));
  codes.forEach(send("keydown"));
  return () => codes.toReversed().forEach(send("keyup"));
}

export async function openHud(client: Client, id: string): Promise<HTMLElement> {
  const { object } = token(client, id);
  if (!object.controlled) select(client, id);
  await client.canvas.tokens.hud.bind(object);
  await settle(client);
  return client.canvas.tokens.hud.element;
}

export async function clickHud(client: Client, id: string, action: string): Promise<void> {
  press(client, mustFind(await openHud(client, id), `[data-fd-action="${action}"]`));
  await settle(client);
}

/** The token controls that this user sees, by name. */
export function tools(client: Client): Source {
  const all = Object.entries<Source>(client.ui.controls.controls.tokens.tools);
  return Object.fromEntries(all.filter(([, { visible }]) => visible !== false));
}

export function clickTool(client: Client, name: string): Promise<void> {
  const tool = tools(client)[name];
  if (!tool) throw new Error(`No tool ${name} among ${Object.keys(tools(client)).join(", ")}.`);
  if (tool.toggle) tool.active = !tool.active;
  tabOf(client).guard(() => tool.onChange(new client.Event("click"), tool.active ?? true));
  return settle(client);
}

export function openMenu(client: Client, key: string): Promise<void> {
  const { type } = client.game.settings.menus.get(`${MODULE_ID}.${key}`);
  tabOf(client).guard(() => new type().render({ force: true }));
  return settle(client);
}

export async function setSetting(client: Client, key: string, value: Loose): Promise<void> {
  await client.game.settings.set(MODULE_ID, key, value);
  await settle(client);
}

export function clipboard(client: Client): string {
  return tabOf(client).clipboard;
}

/** Moves the chat log to a window of its own. On v14 only. */
export function detachChat({ foundry, ui }: Client): void {
  foundry.applications.detached._detach(ui.chat.element);
}
