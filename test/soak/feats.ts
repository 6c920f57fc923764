/** The steps of the other features: water, falling objects and plunging attacks. */
import { fromMetres } from "../../src/measures/index.js";
import { drag, undoMove, type Loose } from "../host/index.js";
import { api } from "../play/tokens.js";
import { NAMES, squareOf } from "./cast.js";
import { put } from "./moves.js";
import { isGM, isUnseen, tokenOf } from "./records.js";
import type { Performers } from "./run.js";
import { swimOf } from "./water.js";

const [SHORE, LAKE] = [18, 17];

export function itemOf({ actor }: Loose, name: string): Loose {
  return actor.items.find((item: Loose) => item.name === name);
}

export const FEATS: Performers<"swim" | "stayUnder" | "drop" | "plunge"> = {
  async swim(run, { tab, creature: name, how }) {
    const { client, token } = run.take(tab, name);
    if (!token) return;
    // The system announces a throw from the sheet, whoever makes it.
    const mayBeHidden = name === "twin" || isUnseen(run.world, name);
    const isWet = api(client).waterState(token) !== null;
    if (!isWet && !(await put(run, token, name, SHORE, 0))) return;
    if (isWet && how === "check") run.start(api(client).swimCheck(token));
    else if (isWet && how === "throw" && !mayBeHidden)
      run.start(run.world.system.useItem(token.actor, itemOf(token, "Javelin")));
    else if (isWet && how === "leave")
      run.start(drag(token, { ...squareOf(name, SHORE), elevation: 0, action: "swim" }));
    else {
      const elevation = fromMetres(how === "enter" ? 0 : -3, run.table.setup.units);
      run.start(drag(token, { ...squareOf(name, LAKE), elevation, action: "swim" }));
    }
  },

  /** It dives first, if it is dry. */
  async stayUnder(run, { tab, creature: name, how }) {
    if (!swimOf(run.world, name)) {
      await FEATS.swim(run, { tab, creature: name, how: "dive" });
      await run.rest();
    }
    const { client, token } = run.take(tab, name);
    if (!token || !swimOf(run.world, name)) return;
    if (how === "surface") run.start(drag(token, { elevation: 0, action: "swim" }));
    else if (how === "mistake") {
      await run.rest();
      const [before, upsets] = [swimOf(run.world, name), run.upsets];
      run.take(tab, name);
      const hasMoved = await run.attempt(
        drag(token, { ...squareOf(name, SHORE), elevation: 0, action: "swim" }),
      );
      await run.rest();
      if (!hasMoved || !run.table.isOpen(client)) return;
      run.take(tab, name);
      await run.attempt(undoMove(token));
      await run.rest();
      const after = swimOf(run.world, name);
      const isDeepAgain = before?.holdsBreath && after?.holdsBreath && run.isCalmSince(upsets);
      if (isDeepAgain && after.held < before.held)
        run.model.fail("breath", `Ctrl+Z gave ${name} back its breath`);
    } else {
      const keeper = api(run.gm(tab) ?? client);
      run.start(how === "hold" ? keeper.holdUp(token.uuid) : keeper.passRounds(how === "wait" ? 1 : 4));
    }
  },

  drop(run, { tab, creature, withOthers }) {
    const { client } = run.take(tab, creature);
    if (!client) return;
    const names = withOthers && isGM(client.name) ? NAMES : [creature];
    const height = run.newHeight(false);
    for (const name of names)
      run.model.expected.push({ name, client, causes: ["object"], height, certain: false });
    const targets = names.flatMap((name) => run.tokenIn(client, name) ?? []);
    run.start(api(client).dropObject({ weight: 100, size: "medium", height, targets }));
  },

  async plunge(run, { tab, creature: name, target: victim, high }) {
    const { client, token } = run.take(tab, name);
    const stored = tokenOf(run.world, victim);
    if (!token || !stored || name === victim) return;
    const elevation = stored.elevation + fromMetres(run.newHeight(high), run.table.setup.units);
    await run.attempt(token.update({ x: stored.x, y: stored.y, elevation }, { method: "config" }));
    if (!run.table.isOpen(client)) return;
    run.model.expected.push({ name, client, causes: ["button"], certain: false });
    run.start(
      api(client).plunge({
        attacker: token,
        target: run.tokenIn(client, victim),
        item: itemOf(token, "Spear"),
      }),
    );
  },
};
