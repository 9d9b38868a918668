// Installing the static site, playing it with no network, and updating it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PHONE, expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";

test.use({ serviceWorkers: "allow" });

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) => page.locator("script").getAttribute("src");

test("after one visit, whole games are played offline @site", async ({
  newPlayer,
  server,
  adviser,
}) => {
  const player = await newPlayer({ ...PHONE, serviceWorkers: "allow" });
  const { page } = player;
  await player.visit("/");
  await installed(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  await server.host.close();

  // The page of the first visit, and then a new one.
  await player.button("Play").click();
  await player.sees(0);
  await player.playAdvised(adviser, "tap");
  await player.sees(2);
  await page.reload();
  await player.playToTheEnd(adviser, "tap");

  const full = { kind: "engine", level: 20, move_time: 10 };
  for (const [players, rules] of [[3], [4], [6], [2, { Jumps: "long" }]]) {
    await player.open({ rules, seats: [{ kind: "person" }, ...Array(players - 1).fill(full)] });
    await player.tap("c1", "e7");
    await player.sees(players);
  }
  await player.button("Teach me").click();
  await expect(player.button("Play it")).toBeVisible();
  await page.goBack();
  await player.sees(6);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("an update waits for the game, and mixes no files @site", async ({ player, page, server }) => {
  await player.visit("/");
  await installed(page);
  await player.button("Play").click();
  await player.click("c1", "e7");
  await player.sees(2);
  const old = await releaseOf(page);

  server.release(1);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  const isWaiting = () =>
    page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
  await expect.poll(isWaiting).toBe(true);
  // Another tab must not bring the update in under this one, whose files the host no longer has.
  const other = await page.context().newPage();
  await other.goto(server.addressOf("/learn"));
  await expect(other.locator(".target").first()).toBeVisible();
  expect(await releaseOf(other)).toBe(old);
  await player.button("Teach me").click();
  await player.button("Play it").click();
  await player.sees(4);
  expect([await releaseOf(page), await isWaiting()]).toEqual([old, true]);

  for (const tab of page.context().pages()) if (tab !== page) await tab.close();
  await page.reload();
  await expect(page.locator("script")).toHaveAttribute("src", `${server.releaseName}/app.js`);
  await player.sees(4);
  expect(await page.evaluate(() => caches.keys())).toEqual([
    expect.stringContaining(server.releaseName),
  ]);
});

test("the site is under 3 MB compressed, without its networks @site", ({ server }) => {
  const sizes = readdirSync(server.host.folder, { recursive: true })
    .filter((name) => /\.(?!net$)/.test(name))
    .map((name) => gzipSync(readFileSync(join(server.host.folder, name))).length);
  expect(sizes.length).toBeGreaterThan(10);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(3_000_000);
});

test("Online, and a browser without SIMD, say what they need @site", async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  await player.visit("/online");
  await expect(player.headline).toHaveText("Online play needs a server");
  await inspect(player, "no-rooms", "h1", ".blank a");
  await player.page.addInitScript(() => (WebAssembly.validate = () => false));
  await player.page.reload();
  await expect(player.headline).toContainText("needs WebAssembly SIMD");
  await inspect(player, "no-simd", "h1");
});
