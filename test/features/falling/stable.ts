import { expect } from "vitest";
import { cards, click, hp, play, token, type NodeOptions } from "../../play/index.js";
import { lower } from "./helpers.js";

/** D35E says "dying" at any write of points below zero. */
export async function undoOnTheStable(options: NodeOptions): Promise<void> {
  const world = await play({ ...options, units: "m", players: 0 });
  const { gm } = world;
  const { actor } = token(gm, "fighter");
  const { conditions } = actor.system.attributes;
  const state = () => [
    hp(gm, "fighter"),
    ...Object.keys(conditions)
      .filter((id) => actor.system.attributes.conditions[id])
      .sort(),
  ];
  const set = async (changes: object): Promise<void> => {
    await actor.update({ system: { attributes: changes } });
    await world.idle();
  };
  world.dice.always(6, 5);
  await set({ hp: { value: -3 } });
  for (const found of [
    { stable: true },
    { stable: false, disabled: true, unconscious: false, helpless: false },
  ]) {
    await set({ conditions: { dying: false, ...found } });
    const before = state();
    await lower(world, gm, "fighter", 3);
    await click(gm, "apply");
    expect(state().filter((id) => id !== "prone")).toEqual([-8, "dying", "helpless", "unconscious"]);
    await click(gm, "undo");
    expect(state()).toEqual(before);
  }
  await set({ conditions: { disabled: false, stable: true, unconscious: true } });
  const stable = state();
  world.dice.always(6, 2);
  for (const order of [
    [-2, -1],
    [-1, -2],
  ]) {
    for (const left of [-5, -7]) {
      await lower(world, gm, "fighter", 3);
      await click(gm, "apply");
      expect(hp(gm, "fighter")).toBe(left);
    }
    for (const index of order) await click(gm, "undo", { card: cards(gm).at(index)! });
    expect(state()).toEqual(stable);
  }
}
