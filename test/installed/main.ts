// npm run test:system -- <folder> [arguments for Vitest]
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { runCommand } from "../../scripts/command.js";
import { KNOWN } from "./known.js";
import { systemIdOf } from "./package.js";

runCommand(() => {
  const [given, ...rest] = process.argv.slice(2);
  if (!given) throw new Error("Name the system's folder: npm run test:system -- <folder>");
  const folder = resolve(process.env.INIT_CWD ?? "", given);
  const id = systemIdOf(folder, Object.keys(KNOWN));
  const vitest = [
    "node_modules/vitest/vitest.mjs",
    "run",
    "--config",
    "test/installed/vitest.config.ts",
    ...rest,
  ];
  const env = { ...process.env, SYSTEM_FOLDER: folder };
  if (spawnSync(process.execPath, vitest, { env, stdio: "inherit" }).status !== 0)
    throw new Error(`The checks failed on ${id} in ${folder}.`);
  return `The checks passed on ${id} in ${folder}.`;
});
