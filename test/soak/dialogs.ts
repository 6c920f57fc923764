/** The step in which a user opens a dialog, and answers it only after the table has played on. */
import { fromMetres } from "../../src/measures/index.js";
import { configure, type Client, type Loose } from "../host/index.js";
import { dialog, dialogs, fill } from "../play/dialogs.js";
import { api } from "../play/tokens.js";
import type { Name } from "./cast.js";
import { itemOf } from "./feats.js";
import type { Actions } from "./history.js";
import { put } from "./moves.js";
import { tokenOf } from "./records.js";
import type { Performers, Run } from "./run.js";

type Opener = (
  run: Run,
  client: Client,
  token: Loose,
  step: { name: Name; target: Name; height: number },
) => Promise<void>;

const OPENERS: Record<Actions["askLate"]["about"], Opener> = {
  async fall(run, client, token, { name }) {
    if (await put(run, token, name, 1, 0)) run.start(api(client).fall(token));
  },
  async drop(run, client, token, { height }) {
    run.start(api(client).dropObject({ weight: 100, size: "medium", height, targets: token, ask: true }));
  },
  async plunge(run, client, token, { name, target, height }) {
    const below = tokenOf(run.world, target);
    if (!below || target === name) return;
    const elevation = below.elevation + fromMetres(height, run.table.setup.units);
    await run.attempt(configure(token, { x: below.x, y: below.y, elevation }));
    const options = { attacker: token, item: itemOf(token, "Spear"), ask: true };
    if (run.table.isOpen(client))
      run.start(api(client).plunge({ ...options, target: run.tokenIn(client, target) }));
  },
};

export const DIALOGS: Performers<"askLate"> = {
  async askLate(run, { tab, creature: name, about, target, stepsLater }) {
    await run.rest();
    const { client, token } = run.take(tab, name);
    if (!token) return;
    const [open, height] = [dialogs(client).length, run.newHeight(false)];
    // No dialog opens where the scene says all.
    const expect = (): void =>
      void run.model.expected.push({
        name,
        client,
        causes: [about === "drop" ? "object" : "button"],
        certain: false,
      });
    expect();
    await OPENERS[about](run, client, token, { name, target, height });
    await run.rest();
    if (!run.table.isOpen(client) || dialogs(client).length === open) return;
    if (about === "fall") fill(client, { height: `${height} m` });
    const form = dialog(client);
    run.unanswered.add({
      form,
      stepsLeft: stepsLater,
      answer() {
        if (!run.table.isOpen(client)) return;
        run.clicked(client, `a late answer about a ${about}`);
        run.touch(name);
        expect();
        run.outcomes.set(client, [...(run.outcomes.get(client) ?? []), expect]);
        form.querySelector<HTMLElement>(".form-footer button")?.click();
      },
    });
  },
};

export function answerDialogs(run: Run, stepsPlayed: number): void {
  for (const late of run.unanswered) {
    late.stepsLeft -= stepsPlayed;
    if (late.stepsLeft < 0 && run.unanswered.delete(late)) late.answer();
  }
}
