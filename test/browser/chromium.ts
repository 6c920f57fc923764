import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

/** The headless shell comes first: it has no windows of its own to draw. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

export const NO_CHROMIUM = `No Chromium on PATH (looked for ${NAMES.join(", ")}).`;

export function findChromium(path = process.env.PATH ?? ""): string | undefined {
  const folders = path.split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  // A page lives for seconds, too short a time for optimised code to repay its compiling.
  return chromium.launch({
    executablePath,
    args: ["--js-flags=--no-maglev --no-turbofan --single-threaded-gc"],
  });
}
