import { describe, expect, it } from "vitest";
import { tableFor } from "../table.js";

describe("conditions on pf1", () => {
  const table = tableFor({ system: "pf1" });

  it.each([
    [16, { total: 14, flatFootedTotal: 10 }, { total: 10, flatFootedTotal: 10 }],
    [6, { total: 9, flatFootedTotal: 8 }, { total: 8, flatFootedTotal: 8 }],
  ])("takes dodge and Dexterity %i off an unbalanced creature's CMD", async (dexterity, before, after) => {
    const actor = await table.actor({ dexterity });
    const changes = [{ formula: "1", target: "ac", type: "dodge" }];
    await table.give(actor, { name: "Dodge", type: "feat", system: { changes } });
    await table.set(actor, { fdUnbalanced: true });
    expect(actor.system.attributes.cmd).toEqual(after);
    await table.set(actor, { fdUnbalanced: false });
    expect(actor.system.attributes.cmd).toEqual(before);
  });

  it.each(["in time", "late"])(
    "opens a climber's HUD, with Climbing once, if registered %s",
    async (when) => {
      const { CONFIG, canvas, pf1 } = table.gm;
      if (when === "late") {
        for (const id of ["fdClimbing", "fdNoDexToAC"]) pf1.registry.conditions.delete(id);
        CONFIG.statusEffects = CONFIG.statusEffects.filter(({ id }: { id: string }) =>
          pf1.registry.conditions.has(id),
        );
        table.adapter.setup([
          { id: "fdClimbing", name: "Climbing", img: "a.svg", losesDexToAC: true, keepsDex: () => false },
        ]);
      }
      const { actor, object } = await table.token(await table.actor());
      await table.set(actor, { fdClimbing: true });
      await canvas.hud.token.bind(object);
      const ours: HTMLElement[] = [...canvas.hud.token.element.querySelectorAll("[data-status-id^=fd]")];
      expect(ours.map(({ dataset }) => dataset.statusId)).toEqual([
        "fdFalling",
        "fdUnbalanced",
        "fdClimbing",
      ]);
      expect(canvas.hud.token.choices).toEqual(expect.arrayContaining([...actor.statuses]));
    },
  );

  it("does not take the Fly condition for the spell", async () => {
    const actor = await table.actor();
    await actor.toggleStatusEffect("fly");
    expect(table.sheet(actor)).toMatchObject({ hasFlight: true, onlyFlyingStatus: true, flightSpell: false });
  });

  it.each(["sleep", "petrified"])("leaves %s in place when it ends unconscious", async (id) => {
    const actor = await table.actor();
    await table.set(actor, { unconscious: true });
    await actor.toggleStatusEffect(id);
    await table.set(actor, { unconscious: false });
    expect(actor.effects.map(({ statuses }: { statuses: Set<string> }) => [...statuses][0])).toEqual([id]);
  });
});
