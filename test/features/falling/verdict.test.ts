import { expect, test } from "vitest";
import { verdictOn, type Circumstances } from "../../../src/features/falling/detect/verdict.js";

const verdict = (known: Partial<Circumstances>) => verdictOn({ carrier: null, ...known } as Circumstances);

const DOUBTS = [
  ["parked", { isByCode: true, isParked: true }],
  ["trigger", { isByCode: true, isOnTrigger: true }],
  ["walking", { isByCode: true, hasJustWalked: true }],
  ["forced", { isForcedOffStairs: true }],
  ["hole", { isOverHole: true }],
  ["undone", { wasLeftInAir: true }],
] as const;

test("a person's lowering is sure wherever it is made, and so is a plain macro's", () => {
  expect(verdict({ isParked: true, isOnTrigger: true, hasJustWalked: true })).toBe("sure");
  expect(verdict({ isByCode: true })).toBe("sure");
});

test.each(DOUBTS)("the doubt %s is named, and gives way to whatever is no fall", (doubt, known) => {
  expect(verdict(known)).toBe(doubt);
  for (const excuse of [
    { staysAloft: true },
    { isThing: true },
    { entersGround: true },
    { carrier: "none" },
  ] as const)
    expect(verdict({ ...known, ...excuse })).toBe("none");
  expect(verdict({ ...known, isGentle: true })).toBe("rest");
});

test("a passenger falls as surely as its carrier does", () => {
  expect(verdict({ carrier: "sure", isByCode: true, hasJustWalked: true })).toBe("sure");
  expect(verdict({ carrier: "trigger" })).toBe("trigger");
});
