// Every screen, in both themes, passes axe-core and fits its window. With STARHOP_SCREENSHOTS set
// to a folder, each is also saved there.
import { join as joinPath } from "node:path";
import axe from "axe-core";
import { EASY, PERSON, PHONE, WIN_IN_ONE, expect, test } from "./support/fixtures.js";
import { hostRoom, join } from "./support/rooms.js";

const MOST_BYTES = 150_000;

async function inspect({ page }, screen) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { width } = page.viewportSize();
  for (const theme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme: theme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    const faults = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    });
    expect.soft(faults, `${screen}, ${theme}`).toEqual([]);
    const folder = process.env.STARHOP_SCREENSHOTS;
    const name = `${screen}-${width}-${theme}.png`;
    if (folder) await page.screenshot({ path: joinPath(folder, name), fullPage: true });
  }
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(width);
}

async function tourLocalScreens(player) {
  const { page } = player;
  await player.visit("/");
  await expect(player.marble("a1")).toBeVisible();
  await inspect(player, "home");
  await player.choose("6");
  await player.button("Blue's level and options").click();
  await page.getByText("Clock and house rules").click();
  await inspect(player, "options");

  await player.open({
    seats: [PERSON, ...Array(5).fill(EASY)],
    clock: { base: 6e5, increment: 0 },
  });
  await player.click("c1", "e7");
  await player.sees(6);
  await player.button("Teach me").click();
  await expect(player.button("Play it")).toBeVisible();
  await player.click("c3");
  await inspect(player, "game");
  await player.button("More").click();
  await inspect(player, "menu");

  await player.open({ fen: WIN_IN_ONE });
  await player.click("i5", "h5");
  await player.sees(1);
  await player.choose("Analysis");
  await expect(page.locator(".arrow")).toHaveCount(3);
  await inspect(player, "analysis");
  await player.resign();
  await player.button("Review game").click();
  await expect(page.getByRole("list", { name: "Accuracy" })).toBeVisible();
  await inspect(player, "review");

  for (const [path, sign] of [
    ["games", ".thumbnail"],
    ["setup", ".piece"],
    ["learn", ".target"],
  ]) {
    await player.visit(`/${path}`);
    await expect(page.locator(sign).first()).toBeVisible();
    await inspect(player, path);
  }
}

async function tourRoomScreens(host, guest) {
  await host.visit("/online");
  await expect(host.page.locator(".piece").first()).toBeVisible();
  await inspect(host, "online");
  const link = await hostRoom(host, "Ann", 3);
  await inspect(host, "lobby");
  await guest.visit(link);
  await expect(guest.button("Take a seat")).toBeVisible();
  await inspect(guest, "invited");
  await join(guest, "Wolfeschlegelsteinhausen", link);
  await host.button("Fill with bots").click();
  await host.button("Start").click();
  await host.sees(0);
  await host.click("c1", "e7");
  await host.button("Take back").click();
  await expect(guest.button("Accept")).toBeVisible();
  await inspect(guest, "room");
  await guest.visit(`/room/${"A".repeat(22)}`);
  await expect(guest.headline).toHaveText("This game is not here");
  await inspect(guest, "missing");
  await guest.visit("/games");
  await expect(guest.page.getByText("No games yet")).toBeVisible();
  await inspect(guest, "visitor");
}

for (const [device, options] of Object.entries({
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: PHONE,
})) {
  test(`every screen is accessible and fits a ${device}`, async ({ newPlayer }) => {
    const player = await newPlayer({ ...options, owner: true });
    await tourLocalScreens(player);
    await tourRoomScreens(player, await newPlayer(options));
  });
}

test("all that the page loads is under 150 KB compressed", async ({ player, page }) => {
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
