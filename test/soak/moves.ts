/** The steps in which a user moves a token or calls the API. */
import { fromMetres } from "../../src/measures/index.js";
import { configure, drag, keyStep, paste, teleport, typeElevation, type Loose } from "../host/index.js";
import { api } from "../play/tokens.js";
import { NAMES, squareOf, type Name } from "./cast.js";
import { mayControl } from "./invariants.js";
import { hasGate } from "./records.js";
import type { Performers, Run } from "./run.js";

const SQUARE = 1.5;
/** Where each walk starts, how high that is in metres, and where it ends. */
const EDGES = { cliff: [5, 9, 6], tower: [11, 18, 12], trap: [9, 0, 10], bridge: [15, 3, 14] } as const;

/** Through the config sheet. False if that was refused, or the tab has closed. */
export async function put(
  run: Run,
  token: Loose,
  name: Name,
  column: number,
  metres: number,
): Promise<boolean> {
  const spot = { ...squareOf(name, column), elevation: fromMetres(metres, run.table.setup.units) };
  await run.attempt(configure(token, spot));
  return (
    run.table.isOpen(token.client) &&
    Object.entries(spot).every(([key, value]) => token._source[key] === value)
  );
}

export const MOVES: Performers<"lower" | "ladder" | "stepOff" | "wiggle" | "walk" | "harmless" | "fall"> = {
  async lower(run, { tab, creature: name, gesture, high }) {
    const { client, token, isFree } = run.take(tab, name);
    if (!token) return;
    const height = run.newHeight(high && gesture !== "keys");
    const before = [token._source.x, token._source.elevation];
    if (!(await put(run, token, name, 1, height))) return;
    if (gesture === "keys") {
      // Another step may cut the descent in two.
      run.model.expected.push({ name, client, causes: ["lowered"], certain: false });
      for (let left = height; left > 0; left -= SQUARE) await run.attempt(keyStep(token, { dz: -1 }));
      return;
    }
    const mayHaveWalked = before[0] === token._source.x && before[1] === token._source.elevation;
    // The gate's script may be what lowers a token that has just left it. The HUD may count as code.
    const isDoubtful = gesture !== "drag" && (hasGate(run.world) || mayHaveWalked) ? undefined : false;
    // Another card's move may cut a drag short.
    const whole = (isFree || gesture !== "drag") && { height };
    run.model.expected.push({ name, client, causes: ["lowered"], ...whole, certain: isFree, isDoubtful });
    if (gesture === "hud") run.start(typeElevation(token, 0));
    else if (gesture === "update") run.start(token.update({ elevation: 0 }));
    else run.start(drag(token, { elevation: fromMetres(SQUARE, run.table.setup.units) }, { elevation: 0 }));
  },

  /** As another module's ladder does: code lowers a token that has just walked onto it. */
  async ladder(run, { tab, creature: name, after }) {
    const { client, token, isFree } = run.take(tab, name);
    const height = run.newHeight(false);
    if (!token || !(await put(run, token, name, 0, height))) return;
    const hasWalked = await run.attempt(drag(token, squareOf(name, 1)));
    await run.world.advance(after);
    if (!run.table.isOpen(client)) return;
    // Another card may have moved it meanwhile.
    const isUp = token._source.elevation === fromMetres(height, run.table.setup.units);
    const certain = isFree && isUp && hasWalked === true;
    run.model.expected.push({
      name,
      client,
      causes: ["lowered"],
      ...(isUp && { height }),
      certain,
      isDoubtful: true,
    });
    run.start(token.update({ elevation: 0 }));
  },

  async stepOff(run, { tab, creature: name, from }) {
    const { client, token, isFree } = run.take(tab, name);
    if (!token) return;
    const [column, metres, next] = EDGES[from];
    if (!(await put(run, token, name, column, metres))) return;
    const certain = isFree && from === "cliff" && !run.hasDone("edits of the map");
    run.model.expected.push({ name, client, causes: ["ledge", "trap"], certain, isDoubtful: false });
    run.start(drag(token, squareOf(name, next)));
  },

  /** Quick key presses along an edge. */
  async wiggle(run, { tab, creature: name, from, steps, every }) {
    const { client, token } = run.take(tab, name);
    const [column, metres, next] = EDGES[from];
    if (!token || !(await put(run, token, name, column, metres))) return;
    for (const step of [1, ...steps]) {
      if (!run.table.isOpen(client)) return;
      run.model.expected.push({ name, client, causes: ["ledge", "trap"], certain: false });
      await run.attempt(keyStep(token, { dx: step * (next - column) }));
      await run.world.advance(every);
    }
  },

  walk(run, { tab, creature: name, column }) {
    const { client, token } = run.take(tab, name);
    if (!token) return;
    run.model.expected.push({ name, client, causes: ["ledge", "trap"], certain: false });
    run.start(drag(token, squareOf(name, column)));
  },

  async harmless(run, { tab, creature: name, gesture }) {
    const { token } = run.take(tab, name);
    if (!token) return;
    if (!(await put(run, token, name, 1, run.newHeight(false)))) return;
    const down = { elevation: 0 };
    run.start(
      gesture === "fly"
        ? drag(token, { ...down, action: "fly" })
        : { teleport, configure, paste }[gesture](token, down),
    );
  },

  async fall(run, { tab, creature, high, withOthers }) {
    const { client, token } = run.take(tab, creature);
    if (!token) return;
    const names = withOthers ? NAMES.filter((name) => mayControl(client, name)) : [creature];
    const height = run.newHeight(high);
    const tokens = [];
    for (const name of names) {
      const mine = run.tokenIn(client, name);
      if (!mine) continue;
      if (name !== creature) run.touch(name);
      if (!(await put(run, mine, name, 1, height))) continue;
      run.model.expected.push({ name, client, causes: ["button"], height, certain: false });
      tokens.push(mine);
    }
    if (tokens.length > 0 && run.table.isOpen(client)) run.start(api(client).fall(tokens, { height }));
  },
};
