import { expect, it } from "vitest";
import { withQuickSpreads } from "../node/spreads.js";

it("keeps the meaning of a script whose spreads it rewrites", () => {
  const script = `const text = "é 🜄 {...a, b}"; const { ...rest } = { a: 1 };
    JSON.stringify([text, { ...{ ...rest, b: 2n > 1n }, c: /{...a,/.source }, { ...rest }]);`;
  expect((0, eval)(withQuickSpreads(script))).toBe((0, eval)(script));
});
