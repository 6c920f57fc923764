import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { expect, onTestFinished } from "vitest";

export type Change = [file: string, before: string, after: string];

/** Builds the module with changes to files of src/, into a folder that lasts for one test. */
export async function buildWith(...changes: Change[]): Promise<string> {
  const outDir = mkdtempSync(join(tmpdir(), "changed-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  cpSync("dist", outDir, { recursive: true });
  const left = new Set(changes);
  const transform = (code: string, id: string): string => {
    for (const change of changes) {
      const [file, before, after] = change;
      if (!id.endsWith(`src/${file}`) || !code.includes(before)) continue;
      code = code.replace(before, after);
      left.delete(change);
    }
    return code;
  };
  await build({
    logLevel: "error",
    plugins: [{ name: "change", enforce: "pre", transform }],
    build: { outDir, sourcemap: false },
  });
  expect([...left]).toEqual([]);
  return outDir;
}
