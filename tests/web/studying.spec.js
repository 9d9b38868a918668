import { readFileSync } from "node:fs";
import { RULES, TACTICS } from "../../gui/web/src/screens/lessons.ts";
import { WIN_IN_ONE, expect, test } from "./support/fixtures.js";

test("a position is set up, checked and analysed", async ({ player, page }) => {
  await player.visit("/setup");
  const fen = page.getByLabel("Position (FEN)");
  await expect(player.marble("a1")).toBeVisible();
  await player.click("q1");
  await expect(page.getByRole("status")).toContainText(/9/);
  await expect(player.button("Analyse")).toBeDisabled();
  await player.click("i5");
  await expect(fen).toHaveValue("1/BB/BBB/BBBB/13/12/11/10/4B4/10/11/12/13/AAAA/AAA/AA/A A 1");

  await fen.fill(WIN_IN_ONE);
  await expect(player.marble("m6")).toBeVisible();
  await player.button("Analyse").click();
  await expect(page.getByRole("group", { name: "Chances of winning" })).toHaveText(/100%\s+0%/);
  await expect(page.locator(".arrow:not(.faint)")).toHaveAttribute("data-route", "m6-n2");
  await expect(page.locator(".arrow")).toHaveCount(3);
  await page.getByRole("list", { name: "Best lines" }).getByRole("button").first().click();
  await expect(player.headline).toHaveText("Red wins");
});

test("a review graphs the game and explains a missed win", async ({ player, page }) => {
  await player.open({ fen: WIN_IN_ONE });
  await player.click("i5", "h5");
  await player.sees(1);
  await player.click("e7", "e6");
  await player.sees(2);
  await player.click("m6", "n2");
  await player.button("Review game").click();
  await expect(page.getByRole("list", { name: "Accuracy" })).toContainText(/\d+%.*\d+%/);
  await expect(page.locator(".graph .band")).toHaveCount(2);
  await page.getByRole("button", { name: /i5–h5/ }).click();
  await expect(player.headline).toHaveText("Move 1 of 3");
  await expect(page.getByRole("region", { name: "Coach" })).toContainText("Better was m6–n2");
  await expect(page.locator(".arrow.tone-good")).toHaveAttribute("data-route", "m6-n2");

  await player.playFromHere("Analyse a copy");
  await expect(page.getByRole("radio", { name: "Analysis" })).toBeChecked();
  await expect(player.headline).toHaveText("Blue’s turn");
});

test("advice does not outlive its game, or hide a review's words", async ({ player, page }) => {
  const coach = page.getByRole("region", { name: "Coach" });
  await player.open({ fen: WIN_IN_ONE });
  await player.click("i5", "h5");
  await player.sees(1);
  await player.button("Teach me").click();
  await expect(player.button("Play it")).toBeVisible();
  await player.resign();
  await expect(coach).toHaveCount(0);
  await player.button("Review game").click();
  await page.getByRole("button", { name: /i5–h5/ }).click();
  await expect(coach).toContainText("Red played i5–h5");
});

test("a game is saved, loaded and deleted, and its names stay text", async ({ player, page }) => {
  const name = '<img src=x> "A" & \\';
  await player.open({
    seats: [
      { kind: "person", name },
      { kind: "person", name: "Zoë" },
    ],
  });
  await player.click("c1", "e7");
  await player.sees(1);
  const state = await player.state();
  const download = page.waitForEvent("download");
  await player.fromMenu("Save to a file");
  const pgn = readFileSync(await (await download).path(), "utf8");

  await page.getByRole("link", { name: "Study" }).click();
  const load = (text) =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await load(pgn.replace("c1-e7", "c1-i5"));
  await expect(page.getByRole("alert")).toContainText("c1-i5");
  await load(Buffer.from(pgn, "latin1"));
  await expect(page.getByRole("alert")).toContainText("UTF-8");
  await load("x".repeat(3_000_000));
  await expect(page.getByRole("alert")).toContainText("the most that can be loaded");
  await load(Buffer.from(`\ufeff${pgn.replaceAll("\n", "\r\n")}`, "utf16le"));
  await player.expectBoardToBe(state);
  await expect(page.locator(".seat .name")).toHaveText([name, "Zoë"]);

  await page.getByRole("link", { name: "Study" }).click();
  await expect(page.locator(".games li")).toHaveCount(2);
  const { games } = await player.server.api("games");
  expect(Math.abs(games[0].updated - Date.now())).toBeLessThan(3_600_000);
  const year = String(new Date(games[0].updated).getFullYear());
  await expect(page.locator(".games li").first()).toContainText(year);
  await page
    .getByRole("button", { name: /^Delete </ })
    .last()
    .click();
  await player.button("Delete").click();
  await expect(page.locator(".games li")).toHaveCount(1);
  await page.getByLabel("Paste a game").fill(WIN_IN_ONE);
  await player.button("Load").click();
  await expect(player.marble("m6")).toBeVisible();
  await player.visit(`/game/${state.id}`);
  await expect(player.headline).toHaveText("This game is not here");
});

test("every route on the page of rules is legal", async ({ player, page, server }) => {
  for (const { armies, routes = [], threat } of [...RULES, ...TACTICS]) {
    const marbles = armies.map((holes) => holes.split(" "));
    for (const [turn, moves] of [routes, threat ? [threat] : []].entries()) {
      const { steps, jumps } = await server.api("position", { marbles, turn });
      expect([...steps, ...jumps]).toEqual(expect.arrayContaining(moves));
    }
  }
  await player.visit("/learn");
  const ladder = page.getByRole("article").filter({ hasText: "Build a ladder" });
  await ladder.getByRole("button", { name: "Show me" }).click();
  await expect(ladder.locator('[data-hole="k6"]')).toBeVisible();
});
