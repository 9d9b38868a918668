// What the static site does so that no game is lost.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import config from "./playwright.config.js";
import { EASY, PERSON, PHONE, expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";
import { Server } from "./support/programs.js";

const FIXTURE = readFileSync(new URL("../data/site-games-v1.json", import.meta.url));
const CLOCK = { base: 600_000, increment: 0 };

const loadAll = (page, buffer) =>
  page
    .getByLabel("Load saved games")
    .setInputFiles({ name: "all", mimeType: "text/plain", buffer });

async function downloaded(page, action) {
  const download = page.waitForEvent("download");
  await action();
  return readFileSync(await (await download).path());
}

const workerOf = (page, name) => page.workers().findLast((worker) => worker.url().endsWith(name));

/** With an error of this name, or with none, no longer. */
const failWrites = (page, name) =>
  workerOf(page, "/session.js").evaluate((fault) => {
    globalThis.realPut ??= IDBObjectStore.prototype.put;
    const failing = () => {
      throw new DOMException("", fault);
    };
    IDBObjectStore.prototype.put = fault ? failing : globalThis.realPut;
  }, name);

test("a killed browser resumes, with its clock stopped meanwhile @site", async ({
  playwright,
  playerAt,
}) => {
  const profile = mkdtempSync(join(tmpdir(), "starhop-profile-"));
  const launch = async () => {
    const { launchOptions, contextOptions } = config.use;
    const options = { ...launchOptions, ...contextOptions };
    return playerAt(
      await (await playwright.chromium.launchPersistentContext(profile, options)).newPage(),
    );
  };
  const before = await launch();
  await before.open({ seats: [PERSON, EASY], clock: CLOCK });
  await before.click("c1", "e7");
  await before.sees(2);
  await before.click("d4", "e9");
  await before.sees(4);
  const [address, state] = [before.page.url(), await before.state()];
  const gone = before.page.context().waitForEvent("close");
  execFileSync("pkill", ["-KILL", "-f", profile]);
  await gone;

  const after = await launch();
  await after.page.goto(address);
  await after.sees(4);
  await after.expectBoardToBe(state);
  expect((await after.state()).players).toEqual(state.players);
  await after.click("d1", "e5");
  await after.sees(6);
  await after.page.context().close();
  rmSync(profile, { recursive: true });
});

test("two tabs cannot fork a game @site", async ({ newPlayer, playerAt }) => {
  const first = await newPlayer(PHONE);
  await first.open({ players: 2 });
  const second = await playerAt(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await expect(first.headline).toHaveText("This game is open in another tab");
  await inspect(first, "other-tab", "h1", first.button("Play here"));
  await second.tap("c1", "e7");
  await expect.poll(async () => (await second.state()).ply).toBe(1);
  await first.button("Play here").click();
  await first.sees(1);

  // Even a tab that never hears of the other has its move refused by the store.
  await workerOf(second.page, "/session.js").evaluate(
    () => (BroadcastChannel.prototype.postMessage = () => {}),
  );
  await second.button("Play here").click();
  await second.sees(1);
  await second.tap("o1", "m7");
  await expect.poll(async () => (await second.state()).ply).toBe(2);
  await first.tap("n1", "m5");
  await first.button("Play here").click();
  await expect(first.marble("m7")).toBeVisible();
  await expect(first.marble("m5")).toHaveCount(0);
});

for (const [name, words] of [
  ["QuotaExceededError", "storage is full"],
  ["SecurityError", "refuses storage"],
]) {
  test(`play goes on after a ${name} @site`, async ({ player, page }) => {
    await player.open({ seats: [PERSON, EASY] });
    await failWrites(page, name);
    await player.click("c1", "e7");
    await player.sees(2);
    await expect(page.locator(".notice")).toContainText(words);
    await page.getByRole("link", { name: "Study" }).click();
    const all = await downloaded(page, () => player.button("Save all games").click());
    expect(JSON.parse(all).games[0].line).toContain("c1-e7");

    await page.goBack();
    await player.sees(2);
    await player.click("d4", "e9");
    await player.sees(4);
    expect((await player.state()).ply).toBe(0);
    await failWrites(page, undefined);
    await expect.poll(async () => (await player.state()).ply).toBe(4);
    await player.click("d1", "e5");
    await player.sees(6);
  });
}

test("unsaved moves are kept beside another tab's @site", async ({ player, page, playerAt }) => {
  await player.open({ players: 2 });
  await failWrites(page, "QuotaExceededError");
  await player.click("c1", "e7");
  await expect(page.locator(".notice")).toContainText("storage is full");
  const other = await playerAt(await page.context().newPage());
  await other.page.goto(page.url());
  await other.sees(0);
  await other.click("d4", "e9");
  await expect.poll(async () => (await other.state()).ply).toBe(1);

  await failWrites(page, undefined);
  await player.button("Play here").click();
  await expect(player.marble("e9")).toBeVisible();
  const fens = async () => new Set((await player.server.api("games")).games.map(({ fen }) => fen));
  await expect.poll(async () => (await fens()).size).toBe(2);
});

test("a worker that dies is started again, and the player is told @site", async ({
  player,
  page,
}) => {
  await player.open({ seats: [PERSON, { ...EASY, level: 20, move_time: 1500 }] });
  await player.click("c1", "e7");
  await expect.poll(() => !!workerOf(page, "/browser-worker.js")).toBe(true);
  await workerOf(page, "/browser-worker.js").evaluate(() => void setTimeout(() => null.crash));
  await expect(page.locator(".notice")).toContainText("The engine stopped working");
  await player.sees(2);

  await workerOf(page, "/session.js").evaluate(() => void setTimeout(() => close()));
  await player.click("d4", "e9");
  await expect(page.locator(".notice").last()).toContainText("Starhop stopped working");
  await player.sees(4);
});

test("a hidden tab stops its bots, and goes on when it is shown @site", async ({
  player,
  page,
}) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await player.open({ seats: [PERSON, { ...EASY, level: 20, move_time: 500 }] });
  await player.click("c1", "e7");
  await setHidden(true);
  await page.waitForTimeout(2500);
  expect((await player.state()).ply).toBeLessThan(2);
  await setHidden(false);
  await player.sees(2);
});

test("all games go to one file and back, and none is replaced @site", async ({ newPlayer }) => {
  const ann = await newPlayer(PHONE);
  await ann.visit("/games");
  for (const [text, words] of [
    [FIXTURE.subarray(0, 200), "not a whole file"],
    ["1. c1-e5 *", "Save all games"],
    [String(FIXTURE).replace('"version": 1', '"version": 2'), "not version 1"],
    [String(FIXTURE).replace("c1-e7", "c1-i5"), "Game 1 of the file is damaged"],
  ]) {
    await loadAll(ann.page, Buffer.from(text));
    await expect(ann.page.getByRole("region", { name: "Backup" })).toContainText(words);
  }
  await loadAll(ann.page, FIXTURE);
  await expect(ann.page.locator(".games li")).toHaveCount(1);
  await ann.page.getByRole("link", { name: /Zoë/ }).click();
  await ann.sees(2);
  await ann.tap("d4", "e9");
  await ann.sees(4);
  await ann.visit("/games");
  await ann.button("Save all games").scrollIntoViewIfNeeded();
  await inspect(ann, "backup");
  const all = await downloaded(ann.page, () => ann.button("Save all games").click());

  const ben = await newPlayer();
  await ben.visit("/games");
  for (const [file, words] of [
    [all, "Added 1 game."],
    [FIXTURE, "Added 1 game."],
    [FIXTURE, "Added 0 games; 1 already here."],
  ]) {
    await loadAll(ben.page, file);
    await expect(ben.page.locator(".notice")).toContainText(words);
    await ben.button("Dismiss").click();
  }
  await expect(ben.page.locator(".games li")).toContainText(["4 moves", "2 moves"]);
});

test("version 1 of the browser's database opens @site", async ({ player, page, server }) => {
  await page.goto(`${server.url}/${server.releaseName}/app.css`);
  await page.evaluate(async ([game]) => {
    const opening = indexedDB.open("starhop", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("games", { keyPath: "id" }).put(game);
      opening.result.createObjectStore("summaries", { keyPath: "id" });
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, JSON.parse(FIXTURE).games);
  await player.visit(`/game/${JSON.parse(FIXTURE).games[0].id}`);
  await player.sees(2);
  await expect(page.locator(".seat .name")).toHaveText(["Zoë", "Easy bot"]);
});

test("a PGN from either host loads in the other @site", async ({ player, page, server: site }) => {
  const server = new Server([]);
  await server.start();
  try {
    const seats = [
      { ...PERSON, name: "Zo\u200be\u0308 \u3164👩‍🚀" },
      EASY,
      EASY,
      { ...EASY, options: { Hash: "8" } },
    ];
    const game = { seats, clock: CLOCK, rules: { Teams: "opposite" } };
    await player.open(game);
    await player.click("c1", "e7");
    await player.sees(4);
    await player.fromMenu("Pause");
    await expect(player.headline).toContainText("Paused");
    const { players, moves, clock, rules } = await player.state();
    const made = await server.api(`games/${(await server.api("games", game)).id}`);
    expect(players[0].name).toBe(made.players[0].name);

    const { id } = await server.api(
      "import",
      String(await downloaded(page, () => player.fromMenu("Save to a file"))),
    );
    expect(await server.api(`games/${id}`)).toMatchObject({ players, moves, clock, rules });
    const headers = { Authorization: `Bearer ${server.key}` };
    const back = await site.api(
      "import",
      await (await fetch(`${server.url}/api/games/${id}/pgn`, { headers })).text(),
    );
    expect(await site.api(`games/${back.id}`)).toMatchObject({ players, moves, clock, rules });
  } finally {
    await server.remove();
  }
});
