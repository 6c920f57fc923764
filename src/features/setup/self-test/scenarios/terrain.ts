import { MODULE_ID } from "../../../../foundry/module.js";
import { DEMO_PLACES, type DemoPlace } from "../../welcome/demo-terrain.js";
import { onlyCard } from "../card.js";
import { expectNow, expectSoon } from "../expect.js";
import { expectHarm, expectStatus } from "../harm.js";
import type { Scenario } from "../model.js";
import { api, unlessDetecting } from "../module.js";
import { fallCard } from "./falls.js";

function first(place: DemoPlace): number {
  return DEMO_PLACES[place].columns[0];
}

function beyond(place: DemoPlace): number {
  return first(place) + DEMO_PLACES[place].columns[1];
}

export const cliff: Scenario = {
  id: "cliff",
  skip: unlessDetecting,
  async run(stage) {
    const token = await stage.token({ column: beyond("cliff") - 1, metres: 9 });
    await stage.move(token, { column: beyond("cliff"), metres: 9 });
    await expectHarm(await fallCard(stage), token, 3);
    await stage.expectAt(token, { column: beyond("cliff"), metres: 0 });
  },
};

export const stairs: Scenario = {
  id: "stairs",
  skip: unlessDetecting,
  async run(stage) {
    const token = await stage.token({ column: first("cliff"), metres: 9 });
    await stage.move(token, { column: first("stairs") - 1, metres: 9 });
    await stage.expectAt(token, { column: first("stairs") - 1, metres: 0 });
    await stage.expectNoMessage();
  },
};

export const trap: Scenario = {
  id: "trap",
  skip: unlessDetecting,
  async run(stage) {
    const token = await stage.token({ column: first("trap") - 1, metres: 0 });
    await stage.move(token, { column: beyond("trap"), metres: 0 });
    await expectHarm(await fallCard(stage), token, 1);
    await stage.expectAt(token, { column: first("trap"), metres: -3 });
  },
};

export const lake: Scenario = {
  id: "lake",
  skip: unlessDetecting,
  async run(stage) {
    const token = await stage.token({ column: first("lake") - 1, metres: 18 });
    await stage.move(token, { column: first("lake"), metres: 18 });
    const card = await fallCard(stage);
    await expectHarm(card, token, 2, 2);
    await card.click("dived");
    await card.enter("dive", 20);
    await expectHarm(card, token, 0);
  },
};

export const bridge: Scenario = {
  id: "bridge",
  async run(stage) {
    const token = await stage.token({ column: first("bridge"), metres: 3 });
    const below = await stage.token({ column: first("bridge"), metres: -3 });
    await stage.move(token, { column: first("bridge") + 1, metres: 3 });
    await stage.expectNoMessage();
    await stage.expectAt(token, { column: first("bridge") + 1, metres: 3 });
    expectNow("api.waterState(above)", api().waterState(token), null);
    expectNow("api.waterState(below)", api().waterState(below), "unchecked");
  },
};

export const swim: Scenario = {
  id: "swim",
  skip: () => (game.settings.get(MODULE_ID, "waterChecks") ? null : "switchedOff"),
  async run(stage) {
    const token = await stage.token({ column: first("lake"), metres: 0 });
    await api().swimCheck([token]);
    const card = await onlyCard(stage, "swim");
    for (const [total, state] of [
      [10, "swimming"],
      [7, "floundering"],
    ] as const) {
      await card.enter("swim", total);
      await expectSoon("api.waterState()", () => api().waterState(token), state);
      await expectStatus(token, "fdUnbalanced", state === "floundering");
    }
    await stage.move(token, { column: beyond("lake"), metres: 0 }, "displace");
    await expectSoon("api.waterState()", () => api().waterState(token), null);
    await expectStatus(token, "fdUnbalanced", false);
  },
};
