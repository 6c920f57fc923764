import * as v from "valibot";
import { expect, it, onTestFinished, vi } from "vitest";
import { Format, VersionedFlag } from "../../src/foundry/flags.js";

const flag = new VersionedFlag(
  "rope",
  v.object({ format: Format, metres: v.number(), knots: v.number() }),
  "Newer",
  [
    (old) => Object.assign(old, { feet: old.size.feet }),
    ({ feet, knots }) => ({ metres: feet * 0.3, knots }),
  ],
);
const holding = (rope: unknown) => ({ name: "Ada", flags: { "falls-and-depths": { rope } } });
const PATH = "flags.falls-and-depths.rope";

it.each([
  { format: 1, size: { feet: 50 }, knots: 2 },
  { format: 2, feet: 50, knots: 2 },
  { format: 3, metres: 15, knots: 2 },
])("upgrades format $format by the steps that follow it, and leaves the document alone", (stored) => {
  const before = structuredClone(stored);
  expect(flag.read(holding(stored))).toEqual({ format: 3, metres: 15, knots: 2 });
  expect(stored).toEqual(before);
});

it.each([
  [undefined, "missing"],
  [null, "missing"],
  ["rope", "damaged"],
  [{ metres: 15, knots: 2 }, "damaged"],
  [{ format: 0, metres: 15, knots: 2 }, "damaged"],
  [{ format: 1, knots: 2 }, "damaged"],
  [{ format: 2, feet: 50 }, "damaged"],
  [{ format: 4, metres: 15, knots: 2 }, "newer"],
])("reads %j as %s", (stored, status) => {
  expect([flag.read(holding(stored)), flag.readOr(holding(stored), null)]).toEqual([status, null]);
});

it("writes only the change to a current flag, and all of an older one", () => {
  vi.stubGlobal("game", { i18n: { format: String } });
  onTestFinished(() => void vi.unstubAllGlobals());
  const update = (stored: unknown) => flag.update(holding(stored), { knots: 4 });
  expect(update({ format: 3, metres: 15, knots: 2 })).toEqual({ [PATH]: { format: 3, knots: 4 } });
  expect(update({ format: 2, feet: 50, knots: 2 })).toEqual({ [PATH]: { format: 3, metres: 15, knots: 4 } });
  expect(() => update({ format: 4 })).toThrow("Newer");
});
