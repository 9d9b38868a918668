import { expect, test } from "./support/fixtures.js";

const MOST_BYTES = 150_000;

test("all that the page loads is under 150 KB compressed @server", async ({ player, page }) => {
  await player.visit("/");
  await expect(player.marble("a1")).toBeVisible();
  const sizes = await page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .map(({ name, encodedBodySize }) => [new URL(name).pathname, encodedBodySize]),
  );
  expect(Object.fromEntries(sizes)["/app.js"]).toBeGreaterThan(0);
  expect(sizes.reduce((sum, [, bytes]) => sum + bytes, 0)).toBeLessThan(MOST_BYTES);
});

test("the chosen theme is kept, and each seat has its own symbol", async ({ player, page }) => {
  await player.open({ players: 6 });
  await player.button("Dark theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.sees(0);
  const symbols = await page
    .locator(".piece .symbol")
    .evaluateAll((all) => all.map((symbol) => symbol.getAttribute("d")));
  expect(new Set(symbols).size).toBe(6);
});
