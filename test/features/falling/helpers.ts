import type { Client, Loose } from "../../host/types.js";
import {
  button,
  lastCard,
  place,
  scene,
  textOf,
  token,
  type ButtonChoice,
  type World,
} from "../../play/index.js";

export function elevation(client: Client, id: string): number {
  return token(client, id)._source.elevation;
}

export function cardText(client: Client, kind = "fall"): string {
  return textOf(lastCard(client, kind));
}

/** The faces on the newest card. */
export function dice(client: Client, kind: "lethal" | "nonlethal" | "surplus"): number[] {
  return [...lastCard(client).querySelectorAll(`[data-dice=${kind}] .fd-die`)].map((die) =>
    Number(textOf(die)),
  );
}

/** Raises a token, then lowers it, as typing in its HUD does. */
export async function lower(world: World, client: Client, id: string, from: number, to = 0): Promise<void> {
  await token(client, id).update({ elevation: from });
  await world.idle();
  await token(client, id).update({ elevation: to });
  await world.idle();
}

export async function set(
  world: World,
  client: Client,
  action: string,
  value: string,
  choice?: ButtonChoice,
) {
  const field: Loose = button(client, action, choice);
  field.value = value;
  field.dispatchEvent(new client.Event("change", { bubbles: true }));
  await world.idle();
}

/** A square in the rows where nothing is drawn. */
export function square(column: number, row = 30): { x: number; y: number } {
  return { x: column * 100, y: row * 100 };
}

/** Draws a region over some columns of rows 28 to 33. */
export async function draw(
  world: World,
  type: string,
  [first, last]: number[],
  system: object,
): Promise<Loose> {
  const shape = { type: "rectangle", ...square(first, 28), width: (last - first + 1) * 100, height: 600 };
  const behaviors = [
    { type: ["ground", "water"].includes(type) ? `falls-and-depths.${type}` : type, system },
  ];
  const [region] = await scene(world.gm).createEmbeddedDocuments("Region", [
    { name: type, shapes: [shape], behaviors },
  ]);
  await world.idle();
  return region;
}

export function notices(world: World): string[] {
  return world.notifications.map(({ text }) => text);
}

export function isFalling(client: Client, id: string): boolean {
  return token(client, id).actor.statuses.has("fdFalling");
}

export async function nextTurns(world: World, combat: Loose, count: number): Promise<void> {
  for (let turn = 0; turn < count; turn++) {
    await combat.nextTurn();
    await world.idle();
  }
}

export { HOSTS, TABLES, TWO_HOSTS, VERSIONS } from "../../play/hosts.js";

/** A flying mount with the fighter on its back. */
export async function mountGriffon(world: World, height: number): Promise<void> {
  const griffon = {
    name: "Griffon",
    type: "npc",
    hp: 200,
    size: "large",
    speeds: { land: 30, fly: 80 },
  } as const;
  await world.createActor(griffon, { token: { ...square(5), elevation: height, width: 2, height: 2 } });
  await place(world.gm, "fighter", { ...square(5), elevation: height });
}
