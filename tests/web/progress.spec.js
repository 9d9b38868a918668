// Opponents for everyone: the gentle bot, styles, My level, and the way home.
import { EASY, PERSON, PHONE, expect, test } from "./support/fixtures.js";
import { inGame, inspect } from "./support/inspect.js";
import { Table, UNRATED, ratingsAfter } from "./support/simulated.js";

const botsElo = async (player) =>
  Number((await player.state()).players.find(({ kind }) => kind === "engine").options.UCI_Elo);

test("My level follows each person's results, and leaves out games with advice", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  const { page } = player;
  const news = page.locator(".rating-news");
  const begin = async (name) => {
    await player.visit("/");
    await page.getByLabel("Red's name").fill(name);
    await player.button("Play").click();
    await player.sees(0);
  };
  await player.visit("/");
  await page.getByLabel("Who plays Blue").selectOption("Gentle bot");
  await page.getByLabel("Blue's style").selectOption("Builder");
  await begin("<b>Ann");
  await expect(page.getByText("Gentle builder")).toBeVisible();

  await player.visit("/");
  await page.getByLabel("Who plays Blue").selectOption("My level");
  await begin("<b>Ann");
  expect(await botsElo(player)).toBe(UNRATED.elo);
  await player.tap("c1", "e5");
  await player.sees(2);
  await player.tap("e5", "c1");
  await player.sees(4);
  await player.resign();
  const [{ elo }] = ratingsAfter([{ score: 0, rivals: [UNRATED.elo] }]);
  expect(elo).toBeLessThan(UNRATED.elo);
  await expect(news).toContainText(`Your rating: ${elo} ±`);
  await inGame(player, "rated", ".rating-news", player.button("Rematch"));
  await player.button("Review game").click();
  await expect(page.getByRole("list", { name: "Accuracy" })).toBeVisible();
  await player.button("Back to the game").click();

  await player.button("Rematch").click();
  await player.sees(1);
  expect(await botsElo(player)).toBe(elo);
  expect((await player.state()).players[0].options.Style).toBe("builder");
  await player.button("Teach me").click();
  await player.resign();
  await expect(news).toContainText("Not rated");

  await begin("Bob");
  expect(await botsElo(player)).toBe(UNRATED.elo);
  await begin(" <B>ann ");
  expect(await botsElo(player)).toBe(elo);
  await player.resign();
  await expect(news).toContainText("down");
  await news.getByRole("link").click();
  await expect(page.getByRole("region", { name: "<B>ann" })).toContainText(
    /Won 0 of 2 rated games.*Most common fault.*in 1 review/,
  );
  await inspect(player, "progress", "h1");
});

test("the analysis shows the shortest way home", async ({ newPlayer }) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  const { page } = player;
  await player.open({ seats: [PERSON, EASY, EASY] });
  await player.button("Moves").click();
  await player.choose("Analysis");
  await player.button("Shortest way home").click();
  await expect(page.getByText(/can be home in [23]\d moves/)).toBeVisible();
  await expect(page.locator(".arrow")).toHaveCount(4);
  await inGame(player, "way-home");
  await player.button("Back to the best moves").click();
  await expect(page.getByRole("list", { name: "Best lines" })).toBeVisible();
});

test("simulated players are found within ten games @server", async () => {
  const table = new Table();
  const misses = [];
  for (let player = 0; player < 12; player++) {
    const elo = 500 + 150 * player;
    misses.push(Math.abs(ratingsAfter(await table.career(elo, 10, player)).at(-1).elo - elo));
  }
  table.quit();
  expect(misses.filter((miss) => miss <= 150).length).toBeGreaterThanOrEqual(10);
});
