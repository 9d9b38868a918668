// Checks a screen in each window. With STARHOP_SCREENSHOTS set to a folder, also saves it there.
import { join as joinPath } from "node:path";
import axe from "axe-core";
import { expect } from "./fixtures.js";
import { WINDOWS, expectInSight } from "./sight.js";

const NOTICE_MS = 8000;
/** The themes in which axe-core looks, by the window's width. */
const AUDITED = { 390: ["dark"], 1366: ["light"] };
/** The least share of the window's height that the board keeps. */
const SMALLEST_BOARD = 0.38;

async function audit(page, where) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  });
  expect.soft(faults, where).toEqual([]);
}

/** `wanted` are selectors and locators of what must be in sight together. */
export async function inspect({ page }, screen, ...wanted) {
  const folder = process.env.STARHOP_SCREENSHOTS;
  const locators = wanted.map((it) => (typeof it === "string" ? page.locator(it) : it));
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    const where = `${screen}-${size.width}`;
    await expectInSight(locators, where);
    const spill = await page.locator("main").evaluate((it) => it.scrollWidth - it.clientWidth);
    expect.soft(spill, where).toBe(0);
    if (wanted.includes(".board")) {
      const { height } = await page.locator(".board").boundingBox();
      expect.soft(height / size.height, where).toBeGreaterThan(SMALLEST_BOARD);
    }
    const audited = AUDITED[size.width] ?? [];
    for (const theme of folder ? ["light", "dark"] : audited) {
      await page.emulateMedia({ colorScheme: theme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
      if (audited.includes(theme)) await audit(page, `${where}-${theme}`);
      if (folder) await page.screenshot({ path: joinPath(folder, `${where}-${theme}.png`) });
    }
  }
  await page.setViewportSize(WINDOWS[0]);
  await expectInSight(locators, screen);
}

/** From the next page on a notice stays, however long a loaded machine takes to inspect it. */
export function keepNotices({ page }) {
  return page.addInitScript((shownMs) => {
    const later = setTimeout;
    window.setTimeout = (task, ms) => (ms === shownMs ? 0 : later(task, ms));
  }, NOTICE_MS);
}

export const inGame = (player, screen, ...wanted) =>
  inspect(player, screen, ".board", ".status h1", ".toolbar button", ...wanted);
export const withPrompt = (player, screen) => inGame(player, screen, ".prompt p", ".prompt button");
