/** The steps that change what a fall depends on: turns, the map, sheets and tokens. */
import { idOf, MODULE_ID, type Loose } from "../host/index.js";
import { scene } from "../play/tokens.js";
import { NAMES, pointsOf, squareOf } from "./cast.js";
import type { Actions } from "./history.js";
import { actorOf, tokenOf } from "./records.js";
import { pickFrom, type Performers, type Run } from "./run.js";

export function editRegion(run: Run, tab: number, place: string, how: Actions["region"]["how"]): void {
  const client = run.gm(tab);
  const region = client && scene(client).regions.get(idOf(place));
  if (!client || !region) return;
  run.model.excuse(({ causes }) => !causes.includes("lowered"));
  run.model.count("edits of the map");
  // The ground may take these up, in a write that crosses their next move.
  for (const name of NAMES) if (tokenOf(run.world, name)?.elevation < 0) run.touch(name);
  const [behavior] = region.behaviors.contents;
  const field = place === "lake" ? "depth" : "elevation";
  if (how === "delete") run.start(region.delete());
  else if (how === "toggle") run.start(behavior.update({ disabled: !behavior.disabled }));
  else if (how === "reset") run.start(behavior.update({ "system.trap": true }));
  else run.start(behavior.update({ [`system.${field}`]: behavior.system[field] / 2 }));
}

export const CHORES: Performers<"turn" | "region" | "heal" | "ground" | "deleteToken"> = {
  turn(run, { tab, how }) {
    const client = how === "next" ? pickFrom(run.tabs, tab) : run.gm(tab);
    const combat: Loose = client?.game.combats.contents[0];
    if (!combat) return;
    // A new turn rightly moves everyone's fall on, whoever ends the last one.
    run.actedIn(null);
    run.start(combat[{ next: "nextTurn", round: "nextRound", back: "previousTurn", end: "delete" }[how]]());
  },

  region(run, { tab, place, how }) {
    editRegion(run, tab, how === "reset" ? "trap" : place, how);
  },

  /** Only at rest: a sheet writes a total, so of two writes that cross, one is lost whoever makes them. */
  async heal(run, { tab, creature, points }) {
    await run.rest();
    const { token } = run.take(tab, creature);
    const stored = actorOf(run.world, creature);
    if (!token || !stored) return;
    const path = run.table.setup.system === "generic" ? "system.health.value" : "system.attributes.hp.value";
    run.model.healing = true;
    await run.attempt(token.actor.update({ [path]: pointsOf(stored.source).hp + points }));
    run.model.healing = false;
  },

  /** The eagle is high up when it loses its flight, or gets it back. */
  async ground(run, { tab }) {
    const { client, token } = run.take(tab, "eagle");
    if (!token) return;
    await run.attempt(token.update({ ...squareOf("eagle", 1), elevation: 60 }, { method: "config" }));
    if (!run.table.isOpen(client)) return;
    const flight = token.actor.flags[MODULE_ID]?.creature?.flight === false;
    run.model.expected.push({ name: "eagle", client, causes: ["flight"], certain: false });
    run.start(token.actor.update({ [`flags.${MODULE_ID}.creature`]: { format: 1, flight } }));
  },

  deleteToken(run, { tab, creature }) {
    const client = run.gm(tab);
    run.touch(creature);
    run.start(client && run.tokenIn(client, creature)?.delete());
  },
};
