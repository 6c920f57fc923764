import type { Locator } from "playwright-core";
import { COLUMNS, FIGHTER, GOBLIN, type Query, type Screen, type Visit } from "./visit.js";

export type Show = (name: string, subject: Locator) => Promise<void>;

/** A short game that brings some of the module's cards and dialogs on screen. */
export interface Tour {
  readonly query?: Query;
  play(visit: Visit, show: Show): Promise<void>;
}

/** Shows the dialog on top, then closes it. */
async function showDialog(screen: Screen, show: Show, name: string): Promise<void> {
  const dialog = screen.frame.locator("dialog").last();
  await show(name, dialog);
  await screen.click(dialog.locator(".header-control"));
}

export const TOURS: Record<string, Tour> = {
  falls: {
    async play({ gm, player }, show) {
      await gm.pressInHud(FIGHTER, "fall");
      await showDialog(gm, show, "dialog-fall");
      await gm.drag(FIGHTER, COLUMNS.cliff);
      await gm.drag(FIGHTER, COLUMNS.foot);
      await show("fall", gm.lastMessage());
      await player.press(player.cards("fall"), "jumped");
      await gm.click(gm.lastMessage().locator("summary"));
      await show("fall-details", gm.lastMessage());
      await gm.drag(FIGHTER, COLUMNS.tower);
      await player.drag(FIGHTER, COLUMNS.lake);
      await player.press(player.cards("fall").last(), "dived");
      await show("dive", player.lastMessage("fall"));
    },
  },

  rounds: {
    async play({ gm }, show) {
      await gm.click('[data-table="startCombat"]');
      await gm.typeElevation(FIGHTER, 150);
      await gm.pressInHud(FIGHTER, "fall");
      await gm.passRound();
      await show("falling", gm.lastMessage());
    },
  },

  climbing: {
    async play(visit, show) {
      const { gm, player } = visit;
      await player.click(player.pawn(FIGHTER));
      for (const name of ["Climb", "Leap"]) {
        await player.runMacro(`fd${name}`);
        await showDialog(player, show, `dialog-${name.toLowerCase()}`);
      }
      await player.drag(FIGHTER, COLUMNS.tower);
      await visit.forceDice(20, 12, 16, 3);
      for (let count = 0; count < 2; count++) await player.press(player.cards("climb"), "check", "climb");
      await show("climb", player.lastMessage("climb"));
      await player.press(player.cards("climb"), "check", "climb");
      await show("climb-fall", gm.lastMessage("climb"));
      await gm.drag(FIGHTER, COLUMNS.bridge, 2);
      await player.leapTheChasm(FIGHTER);
      await visit.forceDice(20, 1, 18);
      for (const check of ["leap", "grab"]) await player.press(player.cards("leap"), "check", check);
      await show("leap", player.lastMessage("leap"));
      await gm.click(gm.lastMessage("leap").locator("summary"));
      await show("leap-details", gm.lastMessage("leap"));
    },
  },

  pits: {
    async play(visit, show) {
      const { gm, player } = visit;
      await gm.drag(GOBLIN, (await gm.position(FIGHTER)).column - 1);
      await visit.forceDice(20, 20);
      await gm.run(`const { x, y } = canvas.tokens.get("${GOBLIN}").document;
        const system = { elevation: -6, reflexDC: 20, spikeAttack: 10 };
        await canvas.scene.createEmbeddedDocuments("Region", [{
          name: "Pit",
          shapes: [{ type: "rectangle", x, y, width: 200, height: 100 }],
          behaviors: [{ type: "falls-and-depths.ground", system }],
        }])`);
      await show("pit-opens", player.lastMessage());
      await visit.forceDice(20, 3, 12, 1, 17);
      await visit.forceDice(4, 3);
      await player.press(player.cards("fall"), "check", "reflex");
      await player.press(player.cards("fall"), "featherFall");
      await show("pit-spikes", gm.lastMessage("fall"));

      await gm.run(`const { actor } = canvas.tokens.get("${FIGHTER}");
        await actor.createEmbeddedDocuments("Item", [{ name: "Fly", type: "buff", system: { active: true } }])`);
      await gm.typeElevation(FIGHTER, 54);
      await gm.click('[data-table="startCombat"]');
      await visit.forceDice(6, 2);
      await gm.run(
        `await canvas.tokens.get("${FIGHTER}").actor.items.find(({ name }) => name === "Fly").delete()`,
      );
      await show("flight-ends", gm.lastMessage());
      await gm.press(gm.cards("fall").last(), "apply");
      await show("floating", player.lastMessage());
    },
  },

  objects: {
    async play({ gm }, show) {
      await gm.run(`canvas.tokens.setTargets(["${FIGHTER}", "${GOBLIN}"])`);
      await gm.runMacro("fdDrop");
      const dialog = gm.frame.locator("dialog");
      await dialog.locator('[name="common"]').selectOption("statue");
      await dialog.locator('[name="height"]').fill("9 m");
      await dialog.locator('[name="dc"]').fill("15");
      await show("dialog-object", dialog);
      await gm.click(dialog.locator('[data-action="confirm"]'));
      await show("object", gm.lastMessage());
      await gm.click(gm.lastMessage().locator("summary"));
      await show("object-details", gm.lastMessage());
    },
  },

  plunge: {
    async play(visit, show) {
      const { gm, player } = visit;
      await gm.drag(GOBLIN, COLUMNS.foot);
      await player.drag(FIGHTER, COLUMNS.foot - 1);
      await player.click(player.pawn(GOBLIN));
      await player.runMacro("fdPlunge");
      const dialog = player.frame.locator("dialog");
      await show("dialog-plunge", dialog);
      await visit.forceDice(20, 14);
      await player.click(dialog.locator('[data-action="confirm"]'));
      await show("plunge", gm.lastMessage("plunge"));
      await gm.press(gm.cards("plunge"), "applyBlow");
      await show("plunge-applied", gm.lastMessage("plunge"));
      await gm.press(gm.cards("plunge"), "undo");
      await gm.drag(FIGHTER, COLUMNS.foot);
      await show("crush", gm.lastMessage("fall"));
      await gm.press(gm.cards("fall"), "crush");
      await show("crush-applied", gm.lastMessage("fall"));
    },
  },

  water: {
    async play(visit, show) {
      const { gm, player } = visit;
      await gm.enterLake(FIGHTER);
      await show("swim-unchecked", player.lastMessage("swim"));
      await visit.forceDice(20, 2);
      await player.press(player.cards("swim"), "check", "swim");
      await show("swim", gm.lastMessage("swim"));
      await gm.click(gm.lastMessage("swim").locator(".fd-corrections summary"));
      await show("swim-details", gm.lastMessage("swim"));
      await gm.enterLake(GOBLIN);
      await gm.click(gm.frame.locator(".mini-sheet").getByRole("button", { name: /Javelin/ }));
      await show("stopped", gm.lastMessage("stopped"));
      await gm.press(gm.cards("stopped"), "editItem");
      await showDialog(gm, show, "dialog-weapon");
    },
  },

  places: {
    async play({ gm }, show) {
      await gm.click(gm.place("lake"));
      await showDialog(gm, show, "form-water");
      await gm.click(gm.place("trap"));
      const form = gm.frame.locator("dialog");
      await show("form-ground", form);
      await form.locator('[name="spikes"]').fill("99");
      await gm.click('[data-action="save"]');
      await show("form-refused", form);
    },
  },

  setup: {
    query: { welcome: 1 },
    async play({ gm }, show) {
      await show("welcome", gm.lastMessage());
      await gm.pressInHud(FIGHTER, "creatureForm");
      await showDialog(gm, show, "dialog-creature");
      await gm.click('[data-tool="fdScene"]');
      await showDialog(gm, show, "dialog-scene");
      await gm.click('[data-table="settings"]');
      await show("settings", gm.frame.locator("#settings-config"));
      for (const menu of ["checkup", "manual", "selfTest", "water"]) {
        await gm.click(`[data-key="falls-and-depths.${menu}"]`);
        await showDialog(gm, show, menu);
      }
    },
  },
};
