import type { Client, Loose } from "../../host/types.js";
import { lastCard, textOf, token, type World } from "../../play/index.js";
import { set } from "../falling/helpers.js";

/** The token's column and elevation. */
export function where(client: Client, id = "fighter"): number[] {
  const { x, elevation } = token(client, id)._source;
  return [x / 100, elevation];
}

export function isClimbing(client: Client, id = "fighter"): boolean {
  return token(client, id).actor.statuses.has("fdClimbing");
}

export function said(client: Client): string {
  return textOf(lastCard(client));
}

/** One drag along its row, through these waypoints: `[column, action, elevation]`. */
export async function go(world: World, client: Client, id: string, ...legs: Loose[][]): Promise<void> {
  const path = legs.map(([column, action = "walk", elevation]) => ({
    ...{ x: column * 100, action, snapped: true, explicit: true, checkpoint: true },
    ...(elevation !== undefined && { elevation }),
  }));
  void token(client, id).move(path, { method: "dragging" });
  await world.idle();
}

/** The GM types a total on the newest card. */
export function total(world: World, check: string, value: number): Promise<void> {
  return set(world, world.gm, "total", String(value), { check });
}

/** Damage from outside the module. */
export async function hit(world: World, id: string, points: number): Promise<void> {
  const { actor } = token(world.gm, id);
  const { value, offset } = actor.system.attributes.hp;
  const changes = world.options.system === "pf1" ? { offset: offset - points } : { value: value - points };
  await actor.update({ system: { attributes: { hp: changes } } });
  await world.idle();
}

/** Resolves to the result of a call that needs the world's clock to run. */
export async function called<Result>(world: World, call: Promise<Result>): Promise<Result> {
  await world.idle();
  return call;
}
