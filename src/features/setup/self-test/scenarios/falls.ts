import { presetName } from "../../../../foundry/settings.js";
import { onlyCard, type Card } from "../card.js";
import { expectNow, waitFor } from "../expect.js";
import { expectHarm, expectLost, expectStatus } from "../harm.js";
import type { Scenario } from "../model.js";
import { api, unlessDetecting } from "../module.js";
import type { Stage } from "../stage.js";

const HIGH = { column: 1, metres: 9 };
const GROUND = { column: 1, metres: 0 };

/** The one fall card, with no check rolled. */
export async function fallCard(stage: Stage): Promise<Card> {
  const card = await onlyCard(stage, "fall");
  await card.reopenChecks();
  return card;
}

export const lowering: Scenario = {
  id: "lowering",
  skip: unlessDetecting,
  async run(stage) {
    const token = await stage.token(HIGH);
    await stage.move(token, GROUND);
    const card = await fallCard(stage);
    const drawn = await expectHarm(card, token, 3);
    await card.click("jumped");
    await card.reopenChecks();
    expectNow("card.dice", await expectHarm(card, token, 2, 1), drawn);
    await card.enter("jump", 15);
    expectNow("card.dice", await expectHarm(card, token, 1, 1), drawn.slice(0, 2));
    await card.click("undo");
    await expectLost(token, 0);
  },
};

export const check: Scenario = {
  id: "check",
  async run(stage) {
    const token = await stage.token(HIGH);
    await api().fall(token, { manner: "jump" });
    const card = await fallCard(stage);
    await expectHarm(card, token, 2, 1);
    await card.click("check", "jump");
    const roll = await waitFor("message.rolls", () =>
      stage.messages().find((message) => message !== card.message),
    );
    expectNow("message.speaker.actor", roll.speaker.actor, token.actorId);
    await expectHarm(card, token, (await card.passed()) ? 1 : 2, 1);
  },
};

export const unlinked: Scenario = {
  id: "unlinked",
  async run(stage) {
    const actor = await stage.actor();
    const faller = await stage.token(HIGH, { actorLink: false }, actor);
    const twin = await stage.token({ column: 0, metres: 0 }, { actorLink: false }, actor);
    const original = await stage.token({ column: 2, metres: 0 }, {}, actor);
    await api().fall(faller);
    await expectHarm(await fallCard(stage), faller, 3);
    await expectLost(twin, 0);
    await expectLost(original, 0);
  },
};

export const hidden: Scenario = {
  id: "hidden",
  async run(stage) {
    await api().fall(await stage.token(HIGH, { hidden: true }));
    const { message } = await onlyCard(stage, "fall");
    const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
    expectNow("message.whisper", message.whisper.toSorted(), gms.toSorted());
    expectNow("message.rolls", message.rolls.length, 0);
    expectNow("messages", stage.messages().length, 1);
  },
};

export const falseFalls: Scenario = {
  id: "falseFalls",
  skip: unlessDetecting,
  async run(stage) {
    const token = await stage.token(GROUND);
    for (const action of ["fly", "climb", "displace"]) {
      await stage.move(token, HIGH);
      await stage.move(token, GROUND, action);
    }
    await stage.move(token, HIGH);
    await stage.move(token, { ...HIGH, column: 0 });
    await stage.expectNoMessage();
    // A true fall shows that the silence was not deafness.
    await stage.move(token, { ...GROUND, column: 0 });
    await expectHarm(await fallCard(stage), token, 3);
  },
};

export const rounds: Scenario = {
  id: "rounds",
  async run(stage) {
    const height = 200;
    const token = await stage.token({ column: 1, metres: height });
    const combat = await stage.combat(token);
    await api().fall(token);
    const descents = api().rules.fallSchedule({ preset: presetName(), height, manner: "fall" });
    let metres = height;
    for (const [turn, descent] of descents.entries()) {
      // `nextTurn` would move the world's clock, and end the buffs of the table's own characters.
      if (turn > 0) await combat.update({ round: combat.round + 1 });
      metres -= descent;
      await stage.expectAt(token, { column: 1, metres });
      await expectStatus(token, "fdFalling", metres > 0);
      if (metres > 0) await expectLost(token, 0);
    }
    await expectHarm(await fallCard(stage), token, 20);
  },
};
