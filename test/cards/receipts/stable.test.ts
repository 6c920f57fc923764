import { expect, it } from "vitest";
import { NO_CLAIM } from "../../../src/cards/receipts/receipt.js";
import { foundState, withStability } from "../../../src/cards/receipts/stable.js";

const points = { hp: -3, temp: 0, nonlethal: 0 };
const found = foundState(points, (id) => id === "stable" || id === "unconscious")!;
const receipt = {
  ...NO_CLAIM,
  card: "card",
  actor: "actor",
  revision: 1,
  change: {},
  holds: [],
  todo: {},
  found,
};

it("ends Stable while a creature drowns, even with no change of points, and brings it back with Undo", () => {
  const drowned = withStability(receipt, points, { wanted: ["unconscious", "dying"], implied: [] });
  expect(drowned.todo).toEqual({ stable: false, disabled: false });
  const undone = withStability({ ...receipt, holds: ["dying"] }, points, { wanted: [], implied: [] });
  expect(undone).toMatchObject({ holds: [], todo: { stable: true, dying: false, unconscious: true } });
});

it("does not make stable again a creature that was healed or hurt in between", () => {
  expect(withStability(receipt, { ...points, hp: 4 }, { wanted: [], implied: [] }).todo).toEqual({});
  expect(withStability(receipt, { ...points, hp: -6 }, { wanted: [], implied: ["dying"] }).todo.stable).toBe(
    false,
  );
});
