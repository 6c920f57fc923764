import { readdirSync } from "node:fs";
import { expect, test } from "vitest";

test("no folder of the cards or the features has more than 15 files", () => {
  const files = ["src/cards", "src/features"]
    .flatMap((root) => readdirSync(root, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile());
  const folders = files.map(({ parentPath }) => parentPath);
  expect(folders.length).toBeGreaterThan(15);
  expect(
    [...new Set(folders)].filter((folder) => folders.filter((other) => other === folder).length > 15),
  ).toEqual([]);
});
