// No tap destroys work in silence.
import { readFileSync } from "node:fs";
import { EASY, IS_SITE, PERSON, WIN_IN_ONE, expect, test } from "./support/fixtures.js";

async function load(player, pgn) {
  await player.visit("/games");
  await player.page.getByLabel("Paste a game").fill(pgn);
  await player.button("Load").click();
  await expect(player.status).toBeVisible();
}

test("Undo in a finished game plays a copy", async ({ player, page, server }) => {
  await player.open({ fen: WIN_IN_ONE });
  await player.click("m6", "n2");
  await expect(player.headline).toHaveText("Red wins");
  const finished = await player.state();
  await player.button("Undo").click();
  await player.sees(0);
  await expect(page.getByRole("log")).toContainText("This is a copy");
  await player.click("i5", "h5");
  await player.sees(1);
  expect(await server.api(`games/${finished.id}`)).toEqual(finished);
});

test("a loaded game is copied, and a live one says what will go", async ({
  player,
  page,
  server,
}) => {
  await load(player, "1. c1-e5 n1-m5 2. a1-c1-e7 *");
  const loaded = await player.state();
  await player.button("First position").click();
  await player.button("Play from here").click();
  await expect(page.getByRole("dialog").locator(".shortcut b")).toHaveText([
    "Play a copy",
    "Analyse a copy",
  ]);
  await page.getByRole("button", { name: "Play a copy" }).click();
  await player.sees(0);
  await expect(player.status.locator(".detail")).toContainText("A different move drops 3 moves");
  await player.click("d4", "e9");
  await player.sees(1);
  await player.button("First position").click();
  await player.button("Play from here").click();
  await expect(page.getByRole("dialog")).toContainText("drops 1 later move for good");
  expect(await server.api(`games/${loaded.id}`)).toEqual(loaded);
});

test("the first screen leads to every unfinished game", async ({ player, page, server }) => {
  const oldest = await server.api("games", { seats: [{ ...PERSON, name: "Ann" }, EASY] });
  await server.api(IS_SITE ? "games" : "rooms", { players: 3 });
  await player.open({ players: 2 });
  await player.resign();
  await expect(player.headline).toHaveText("Blue wins");
  await player.visit("/");
  await player.button("Play").click();
  await player.sees(0);
  await player.visit("/");
  await player.button("Carry on (3)").click();
  await page.getByRole("link", { name: "Ann · Easy bot" }).click();
  expect((await player.state()).id).toBe(oldest.id);
});

test("the editor keeps its position, and plays it with a new game's choices", async ({
  player,
  page,
}) => {
  await player.visit("/");
  await page.getByLabel("Who plays Blue").selectOption("Hard bot");
  await player.visit("/setup");
  const fen = page.getByLabel("Position (FEN)");
  await expect(player.marble("a1")).toBeVisible();
  await player.click("a1");
  await expect(player.marble("a1")).toHaveCount(0);
  await player.click("i5");
  await expect(player.marble("i5")).toBeVisible();
  const work = await fen.inputValue();

  await player.button("Clear").click();
  await page.reload();
  await expect(fen).toHaveValue(/^1\/2\/3\/4\/13/);
  await player.button("Undo").click();
  await expect(fen).toHaveValue(work);
  await player.choose("6");
  await expect(page.locator(".piece")).toHaveCount(60);
  await player.button("Undo").click();
  await expect(fen).toHaveValue(work);
  await player.button("Redo").click();
  await player.choose("2");
  await expect(fen).toHaveValue(work);

  await player.button("Play").click();
  await page.getByText("Clock and house rules").click();
  await page.getByLabel("Minutes each").fill("5");
  await page.getByRole("dialog").getByRole("button", { name: "Play", exact: true }).click();
  await player.sees(0);
  expect(await player.state()).toMatchObject({
    fen: work,
    clock: { base: 300_000 },
    players: [PERSON, { level: 12 }],
  });
});

test("what version 1 of the page kept in the browser opens", async ({ player, page }) => {
  const stored = readFileSync(new URL("../data/browser-v1.json", import.meta.url), "utf8");
  await page.addInitScript((items) => Object.assign(localStorage, items), JSON.parse(stored));
  await player.visit("/setup");
  await expect(page.getByLabel("Position (FEN)")).toHaveValue(WIN_IN_ONE);
  await player.button("Undo").click();
  await expect(page.locator(".piece")).toHaveCount(30);
  await player.visit("/");
  await expect(page.getByLabel("Red's name")).toHaveValue("Zoë");
  await expect(page.getByLabel("Who plays Yellow").locator(":checked")).toHaveText("Hard bot");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a timed game against Hard comes back from its file, paused", async ({ player, page }) => {
  const seats = [
    { ...PERSON, name: "Ann" },
    { ...EASY, level: 12 },
  ];
  await player.open({ seats, clock: { base: 6e5, increment: 2000 } });
  await player.click("c1", "e7");
  await player.sees(2);
  await player.fromMenu("Pause");
  await expect(player.headline).toContainText("Paused");
  const { players, clock } = await player.state();
  const download = page.waitForEvent("download");
  await player.fromMenu("Save to a file");
  const pgn = readFileSync(await (await download).path(), "utf8");

  await load(player, pgn);
  await expect(player.headline).toHaveText("Paused on Ann’s turn");
  expect(await player.state()).toMatchObject({ players, clock });
  await player.button("Resume").click();
  await expect(player.headline).not.toContainText("Paused");
  await player.click("d4", "e9");
  await player.sees(4);

  await load(player, pgn.replace('Engine "Starhop"', 'Engine "Mine"'));
  await expect(page.locator(".prompt")).toContainText(
    "Mine Hard is an engine that is not plugged in",
  );
});
