import { existsSync, readdirSync, readFileSync } from "node:fs";
import type { Source } from "../host/types.js";

/** Real actors and scenes are other people's data, so they lie beside the repository. */
const FOLDER = "../shared/fixtures";

/** Always true in CI, where a missing fixture fails its test. */
export function hasFixtures(folder: string): boolean {
  if (process.env.CI || existsSync(`${FOLDER}/${folder}`)) return true;
  process.stderr.write(`Skipping the tests on real data: ${FOLDER}/${folder} is not there.\n`);
  return false;
}

/** The names to give to `readFixture`. There are none where `hasFixtures` is false. */
export function fixtureNames(folder: string): string[] {
  const files = hasFixtures(folder) ? readdirSync(`${FOLDER}/${folder}`) : [];
  return files.filter((file) => file.endsWith(".json")).map((file) => file.replace(/\.json$/, ""));
}

export function readFixture(folder: string, name: string): Source {
  return JSON.parse(readFileSync(`${FOLDER}/${folder}/${name}.json`, "utf8"));
}
