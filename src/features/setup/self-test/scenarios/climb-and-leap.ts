import { MODULE_ID } from "../../../../foundry/module.js";
import { DEMO_PLACES } from "../../welcome/demo-terrain.js";
import { onlyCard } from "../card.js";
import { expectHarm, expectLost, expectStatus } from "../harm.js";
import type { Scenario } from "../model.js";
import { unlessDetecting } from "../module.js";

const [CHASM, WIDTH] = DEMO_PLACES.chasm.columns;
const LAST = CHASM + WIDTH - 1;

/** The dummy has rolled by itself, so each total is typed over its result. */
export const climb: Scenario = {
  id: "climb",
  skip: () => (game.settings.get(MODULE_ID, "climbing") ? unlessDetecting() : "switchedOff"),
  async run(stage) {
    const token = await stage.token({ column: CHASM - 1, metres: 0 });
    await stage.move(token, { column: CHASM, metres: -1.5 }, "climb");
    const card = await onlyCard(stage, "climb");
    await card.enter("climb", 15);
    await stage.expectAt(token, { column: CHASM, metres: -1.5 });
    await expectStatus(token, "fdClimbing", true);

    await card.enter("climb", 10);
    await card.reopenChecks(["catch", "cushion"]);
    await expectHarm(card, token, 2);
    await stage.expectAt(token, { column: CHASM, metres: -6 });
    await expectStatus(token, "fdClimbing", false);

    await card.click("undo");
    await expectLost(token, 0);
    await stage.expectAt(token, { column: CHASM - 1, metres: 0 });
  },
};

export const leap: Scenario = {
  id: "leap",
  skip: () => (game.settings.get(MODULE_ID, "leaping") ? unlessDetecting() : "switchedOff"),
  async run(stage) {
    const token = await stage.token({ column: CHASM - 5, metres: 0 });
    await stage.move(token, { column: LAST + 1, metres: 0 }, "jump");
    const card = await onlyCard(stage, "leap");
    await card.enter("leap", 6);
    await card.enter("grab", 20);
    await stage.expectAt(token, { column: LAST, metres: -1.5 });
    await expectStatus(token, "fdClimbing", game.settings.get(MODULE_ID, "climbing"));

    await card.enter("leap", 10);
    await stage.expectAt(token, { column: LAST + 1, metres: 0 });
    await expectStatus(token, "fdClimbing", false);
    await expectLost(token, 0);
  },
};
