import type { Browser, Page } from "playwright-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { findChromium, launchChromium, NO_CHROMIUM } from "./chromium.js";
import { serveRelease } from "./release.js";
import { Visit, type Query } from "./visit.js";

interface Shared {
  readonly browser: Browser;
  readonly address: string;
  /** Opening a window costs Chromium as much as a test, so the next visit takes it over. */
  readonly pages: Page[];
}

/** The table's own page draws a moving token at each frame. A few frames a second run the same code. */
const FEW_FRAMES = `if (window === top) {
  requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 200);
  cancelAnimationFrame = (id) => clearTimeout(id);
}`;

const skipped = !findChromium() && !process.env.CI;

/** One Chromium and one server serve all the files that a worker runs. */
// eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
const inWorker = test.extend("shared", { scope: "worker" }, async ({}, { onCleanup }): Promise<Shared> => {
  const [browser, server] = [await launchChromium(), await serveRelease()];
  onCleanup(async () => {
    await browser.close();
    await server.close();
  });
  return { browser, address: server.address, pages: [] };
});

async function newPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage();
  await page.addInitScript(FEW_FRAMES);
  return page;
}

/**
 * Call once at the top of a test file. Without Chromium its tests are skipped, except in CI, where they fail.
 * A test also fails on any error that a page logs and the test does not take out of `visit.problems`.
 */
export function useTable(): (query?: Query, width?: number, height?: number) => Promise<Visit> {
  const visits: Visit[] = [];
  let table: Shared;

  if (skipped) console.warn(`${NO_CHROMIUM} These browser tests are skipped.`);
  else inWorker.beforeAll(({ shared }) => void (table = shared));
  beforeEach(({ skip }) => skip(skipped, NO_CHROMIUM));
  afterEach(async () => {
    const closing = visits.splice(0);
    const problems = closing.flatMap((visit) => visit.problems);
    await Promise.all(closing.map((visit) => visit.leave()));
    for (const { page } of closing) table.pages.push(page);
    expect(problems).toEqual([]);
  });

  return async (query, width = 1440, height = 900) => {
    const page = table.pages.pop() ?? (await newPage(table.browser));
    await page.setViewportSize({ width, height });
    visits.push(await Visit.on(page, table.address, query));
    return visits.at(-1)!;
  };
}
