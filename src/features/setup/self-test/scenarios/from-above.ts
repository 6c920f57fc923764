import { presetName } from "../../../../foundry/settings.js";
import { arm, HP, keeps } from "../actors.js";
import { onlyCard } from "../card.js";
import { expectNow, expectSoon } from "../expect.js";
import { expectHarm, expectLost } from "../harm.js";
import type { Scenario } from "../model.js";
import { api } from "../module.js";

export const object: Scenario = {
  id: "object",
  async run(stage) {
    const target = await stage.token({ column: 1, metres: 0 });
    // The Pathfinder rules go by size, and the others by weight.
    await api().dropObject({ weight: "200 kg", size: "large", height: "30 m", dc: null, targets: [target] });
    const card = await onlyCard(stage, "object");
    await expectHarm(card, target, presetName() === "pf1" ? 4 : 11);
    await card.click("undo");
    await expectLost(target, 0);
  },
};

export const plunge: Scenario = {
  id: "plunge",
  async run(stage) {
    const attacker = await stage.token({ column: 1, metres: 12 });
    const target = await stage.token({ column: 1, metres: 0 });
    const item = await arm(attacker);
    await api().plunge({ attacker, target, item, weight: "90 kg", ending: "onTarget" });
    const card = await onlyCard(stage, "plunge");
    if (item !== null) {
      const others = (): string[] =>
        stage
          .messages()
          .flatMap((message) => (message === card.message ? [] : JSON.stringify(message.toObject())));
      await expectSoon('attack.includes("2d6")', () => others().map((text) => text.includes("2d6")), [true]);
    }
    const fall = card.part("[data-row]");
    await fall.reopenChecks();
    await expectHarm(fall, attacker, 3, 1);
    const [landed, stood] = [attacker.toObject(), target.toObject()];
    expectNow("attacker.elevation", landed.elevation, 0);
    const apart = Math.max(Math.abs(landed.x - stood.x), Math.abs(landed.y - stood.y));
    expectNow("attacker.distance", apart, stage.scene.grid.size);
    await card.click("hit");
    await card.click("applyBlow");
    if (keeps("hp")) await expectSoon("target.hurt", () => (api().creature(target)?.hp ?? HP) < HP, true);
    await card.click("undo");
    await expectLost(target, 0);
  },
};
