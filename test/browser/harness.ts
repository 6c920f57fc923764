import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import type { TableServer } from "../table/server.js";
import { findChromium, launchChromium, NO_CHROMIUM } from "./chromium.js";
import { serveRelease } from "./release.js";
import { Visit, type Query } from "./visit.js";

/**
 * Call once at the top of a test file. Without Chromium its tests are skipped, except in CI, where they fail.
 * A test also fails on any error that a page logs and the test does not take out of `visit.problems`.
 */
export function useTable(): (query?: Query, width?: number, height?: number) => Promise<Visit> {
  const skipped = !findChromium() && !process.env.CI;
  const visits: Visit[] = [];
  // Opening a window costs Chromium as much as a test, so the next visit takes it over.
  const pages: Page[] = [];
  let browser: Browser | undefined;
  let server: TableServer | undefined;

  beforeAll(async () => {
    if (skipped) return console.warn(`${NO_CHROMIUM} These browser tests are skipped.`);
    [browser, server] = [await launchChromium(), await serveRelease()];
  });
  beforeEach(({ skip }) => skip(skipped, NO_CHROMIUM));
  afterEach(async () => {
    const closing = visits.splice(0);
    const problems = closing.flatMap((visit) => visit.problems);
    await Promise.all(closing.map((visit) => visit.leave()));
    pages.push(...closing.map(({ page }) => page));
    expect(problems).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });

  return async (query, width = 1440, height = 900) => {
    const page = pages.pop() ?? (await browser!.newPage());
    await page.setViewportSize({ width, height });
    visits.push(await Visit.on(page, server!.address, query));
    return visits.at(-1)!;
  };
}
