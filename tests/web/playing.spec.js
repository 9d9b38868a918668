// What surrounds a local game: its options, the coach, undo, and its end.
import { EASY, PERSON, expect, test } from "./support/fixtures.js";
import { ENGINE, FLAKY_ENGINE } from "./support/programs.js";

test("Teach me, undo, redo, stepping, resigning and a rematch", async ({ player, page }) => {
  await player.open({ seats: [PERSON, EASY] });
  await player.button("Teach me").click();
  const coach = page.getByRole("region", { name: "Coach" });
  await expect(coach.getByRole("listitem")).not.toHaveCount(0);
  const advice = await page.locator(".arrow.tone-good").getAttribute("data-route");
  await player.button("Play it").click();
  await player.sees(2);
  await expect(coach).toBeHidden();
  const played = await player.state();
  expect(played.moves[0].route).toBe(advice);

  await player.button("Undo").click();
  await player.sees(0);
  await player.button("Redo").click();
  await player.sees(2);
  await player.expectBoardToBe(played);

  await page.keyboard.press("ArrowLeft");
  await expect(player.headline).toHaveText("Move 1 of 2");
  await player.button("Teach me").click();
  await expect(coach).toContainText("Best");
  await player.button("First position").click();
  await player.playFromHere("Undo to here");
  await player.sees(0);

  await player.resign();
  await expect(player.headline).toHaveText("Easy bot wins");
  await player.button("Rematch").click();
  await player.sees(1);
  await expect(player.headline).toHaveText("Your turn");
  await expect(page.locator(".board")).toHaveAttribute("data-facing", "3");
});

test("house rules and a clock are kept, and a flag falls", async ({ player, page }) => {
  await player.visit("/");
  await page.getByText("Clock and house rules").click();
  await page.getByLabel("Marbles", { exact: true }).selectOption("15");
  await player.choose("4");
  await expect(page.getByRole("alert")).toContainText(/15/);
  await player.choose("2");
  await page.getByLabel("Minutes each").fill("0.02");
  await page.reload();
  await player.button("Play").click();
  await player.sees(0);
  await expect(page.locator(".piece")).toHaveCount(30);
  await expect(page.locator(".seat .clock")).toHaveText(["0:01.2", "0:01.2"]);
  await player.click("e7", "f7");
  await expect(player.headline).toHaveText("Easy bot wins");
  await expect(player.status).toContainText(/time/);
});

test("the board rotates to each of the people who share it", async ({ player, page }) => {
  await player.open({ players: 3 });
  await player.button("More").click();
  await page.getByLabel("Rotate to whoever").check();
  await page.keyboard.press("Escape");
  await expect(player.button("More")).toBeFocused();
  await player.click("c1", "e7");
  await expect(page.locator(".board")).toHaveAttribute("data-facing", "2");
  await player.click("m4", "m5");
  await player.sees(2);
});

test.describe("with an engine that dies and then hangs @server", () => {
  test.use({ serverOptions: { flags: ["--engine", `Flaky=${FLAKY_ENGINE}`] } });

  test("the player is told each time, and plays on", async ({ player, page }) => {
    await player.open({ seats: [PERSON, { kind: "engine", engine: "Flaky", move_time: 10 }] });
    await page.evaluate(() => {
      const box = document.querySelector(".notices");
      window.told = new Set();
      const note = () => box.querySelectorAll("p").forEach((p) => window.told.add(p.textContent));
      new MutationObserver(note).observe(box, { childList: true });
    });
    await player.click("c1", "e7");
    await player.sees(2);
    const restarted = expect.stringMatching(/^Flaky .* restarted/);
    expect(await page.evaluate(() => [...window.told])).toEqual([restarted, restarted]);

    await player.fromMenu("Players");
    await page.getByLabel("Who plays Blue").selectOption("Person");
    await player.button("Apply").click();
    await expect(player.headline).toHaveText("Red’s turn");
  });
});

test.describe("with another engine plugged in @server", () => {
  test.use({ serverOptions: { flags: ["--engine", `Guest=${ENGINE}`] } });

  test("two engines are watched with clocks and scores", async ({ player, page }) => {
    await player.visit("/");
    await page.getByLabel("Who plays Red").selectOption("Guest");
    await player.button("Red's level and options").click();
    await expect(page.getByLabel(/File/)).toHaveCount(0);
    await page.getByLabel("Search", { exact: true }).selectOption("mcts");
    await player.button("Blue's level and options").click();
    await page.getByRole("slider").last().fill("17");
    await page.getByText("Clock and house rules").click();
    await page.getByLabel("Minutes each").fill("0.5");
    await player.button("Watch").click();

    await expect(page.locator(".engine-score")).toHaveText([/\d\.\d/, /\d\.\d/]);
    await expect(page.locator(".seat .clock").first()).toHaveText(/^0:[0-2]/);
    await player.button("Pause").click();
    await expect(player.headline).toContainText("Paused");
    const { players } = await player.state();
    expect(players).toMatchObject([
      { engine: "Guest", options: { Search: "mcts" } },
      { level: 17 },
    ]);
  });
});
