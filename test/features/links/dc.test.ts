import { expect, onTestFinished, test, vi } from "vitest";
import { dropOptions, fallOptions } from "../../../src/features/links/words.js";

test.each([
  "6 m DC 20",
  "6 m DD 20",
  "6 m dc20",
  "6 m, DC: 20",
  "6 m DD\u00a0=\u00a020",
  "DC 20 6 m",
  "DC 20, 6 m",
  "6 m (DC 20)",
  "6 m - DC 20.",
  "6 m; Reflex DC 20",
  "6 m, Ref 20",
  "6 m Réflexes 20",
  "6 m Reflex 20 negates",
  "6 m / DD 20 !",
  "6 m, un jet de Réflexes DD 20 permet d’éviter",
  "6 m (a DC 20 Reflex save avoids)",
  "6 m, Reflex save DC 20 negates",
  "de 6 m, jet de Réflexes DD 20 pour annuler",
  "6 m JdS Réf. DD de 20",
  "6 m Re\u0301flexes DD 20",
])("a fall of “%s” is 6 m, at DC 20", (words) => {
  expect(fallOptions(words)).toEqual({ height: "6 m", dc: 20 });
});

test("a DC leaves the other words their meaning", () => {
  expect(fallOptions("15 m DD 20 eau 1 m 50")).toEqual({
    height: "15 m",
    depth: "1 m 50",
    surface: "water",
    dc: 20,
  });
  expect(fallOptions("20 DC 15 soft")).toEqual({ height: "20", surface: "soft", dc: 15 });
  expect(fallOptions("DC 0")).toEqual({ dc: 0 });
  expect(dropOptions("15 kg 30 m (Reflex DC: 18 for half)")).toEqual({
    weight: "15 kg",
    height: "30 m",
    dc: 18,
  });
});

test("a save that does something else is not read as the link's own", () => {
  expect(dropOptions("15 kg 30 m Réf 18 pour moitié")).toEqual({ weight: "15 kg", height: "30 m", dc: 18 });
  expect(() => dropOptions("15 kg 30 m DC 18 negates")).toThrow("negates");
  // The depth is then refused, as any that is no length.
  expect(fallOptions("6 m DC 20 for half").depth).toBe("for half");
});

test.each(["6 m DC", "6 m DC hard", "6 m DC -2", "6 m DD 12,5", "6 m DC 20 DC 15"])(
  "“%s” is refused",
  (words) => {
    vi.stubGlobal("game", { i18n: { localize: String, format: String } });
    onTestFinished(() => void vi.unstubAllGlobals());
    expect(() => fallOptions(words)).toThrow(expect.objectContaining({ key: "Link.BadDC" }));
  },
);
