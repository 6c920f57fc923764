import { expect, it } from "vitest";
import { NO_CLAIM } from "../../../src/cards/receipts/receipt.js";
import { foundEarlier, foundState, withStability } from "../../../src/cards/receipts/stable.js";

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

it("leaves unconscious a disabled creature that non-lethal damage knocks out, until Undo", () => {
  const zero = { ...points, hp: 0 };
  const implied = ["unconscious", "helpless"];
  const disabled = { ...receipt, holds: implied, found: foundState(zero, (id) => id === "disabled")! };
  const applied = withStability(disabled, { ...zero, nonlethal: 12 }, { wanted: [], implied });
  expect([applied.holds, applied.todo]).toEqual([implied, { stable: false, disabled: true, dying: false }]);
  expect(withStability(disabled, zero, { wanted: [], implied: [] }).todo.unconscious).toBe(false);
});

it("keeps a stable creature stable under non-lethal damage", () => {
  const implied = ["dying", "unconscious", "helpless"];
  const { todo } = withStability(receipt, { ...points, nonlethal: 4 }, { wanted: [], implied });
  expect(todo).toMatchObject({ stable: true, dying: false });
});

it("inherits what an earlier card found only if cards alone changed the points since", () => {
  const earlier = [-2, -1].map((hp) => ({ ...receipt, change: { hp } }));
  expect([-6, -3].map((hp) => foundEarlier({ ...points, hp }, earlier))).toEqual([found, undefined]);
});
