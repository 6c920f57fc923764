/** The steps in which one creature exists twice: linked tokens, copies and exports. */
import { fromMetres } from "../../src/measures/index.js";
import { MODULE_ID, type Loose } from "../host/index.js";
import { api, scene } from "../play/tokens.js";
import { pointsOf, squareOf } from "./cast.js";
import { put } from "./moves.js";
import { actorOf } from "./records.js";
import type { Performers } from "./run.js";

function hasOurs({ flags, statuses }: Loose): boolean {
  const receipts = Object.keys(flags[MODULE_ID]?.receipts?.cards ?? {});
  return receipts.length > 0 || ["fdFalling", "fdUnbalanced", "fdClimbing"].some((id) => statuses.has(id));
}

export const COPIES: Performers<"twins" | "copy" | "restore"> = {
  /** A second token of the rogue is lowered with it, from less high. */
  async twins(run, { tab }) {
    await run.rest();
    const client = run.gm(tab);
    const token = client && run.tokenIn(client, "rogue");
    const height = run.newHeight(false) + 3;
    run.touch("rogue");
    if (!client || !token || !(await put(run, token, "rogue", 1, height))) return;
    const elevation = fromMetres(3, run.table.setup.units);
    const source = {
      name: "Double",
      actorId: token.actorId,
      actorLink: true,
      ...squareOf("rogue", 0),
      elevation,
    };
    const [double] = (await run.attempt(scene(client).createEmbeddedDocuments("Token", [source]))) ?? [];
    if (!double || !run.table.isOpen(client)) return;
    run.model.expected.push({ name: "rogue", client, causes: ["lowered"], height, certain: false });
    run.model.doubles.add(double.uuid);
    const lowered = [token, double].map(({ id }) => ({ _id: id, elevation: 0 }));
    run.start(scene(client).updateEmbeddedDocuments("Token", lowered));
  },

  async copy(run, { tab }) {
    const client = run.gm(tab);
    const [actor, upsets] = [client && run.tokenIn(client, "fighter")?.actor, run.upsets];
    const copy = actor && (await run.attempt(client!.Actor.create(actor.toObject())));
    await run.rest();
    if (!copy || !run.isCalmSince(upsets) || !run.table.isOpen(client!)) return;
    run.model.count("copies of an actor");
    // A tab that has closed may still hold the lease.
    if (upsets === 0 && hasOurs(copy)) run.model.fail("cause", "A copy keeps a receipt or a status");
  },

  /** The fighter is exported, falls and is restored. Then someone logs in. */
  async restore(run, { tab }) {
    await run.rest();
    const client = run.gm(tab);
    const token = client && run.tokenIn(client, "fighter");
    if (!client || !token || run.upsets > 0 || token.actor.statuses.has("fdFalling")) return;
    const { _id, system, flags, effects } = token.actor.toObject();
    const height = run.newHeight(false);
    run.touch("fighter");
    run.model.expected.push({ name: "fighter", client, causes: ["button"], certain: false });
    run.start(api(client).fall(token, { height }));
    await run.rest();
    if (run.upsets > 0) return;
    const options = { diff: false, recursive: false, noHook: true };
    await run.attempt(client.Actor.updateDocuments([{ _id, system, flags, effects }], options));
    await run.rest();
    const points = (): string => JSON.stringify(pointsOf(actorOf(run.world, "fighter")!.source));
    const restored = points();
    run.world.disconnect(await run.world.connect("player2"));
    await run.rest();
    run.model.count("restores");
    if (run.upsets === 0 && points() !== restored)
      run.model.fail("points", "A restored actor was hurt again");
  },
};
