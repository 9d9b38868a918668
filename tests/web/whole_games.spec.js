// Games from the first screen to a full target, by each way of moving.
import { PHONE, expect, test } from "./support/fixtures.js";

test("one person plays two bots by tapping on a phone", async ({ newPlayer, adviser }) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  await player.visit("/");
  await player.choose("3");
  await player.button("Play").tap();
  const { players, result } = await player.playToTheEnd(adviser, "tap");
  expect(players.map(({ kind }) => kind)).toEqual(["person", "engine", "engine"]);
  await expect(player.headline).toHaveText(
    ["You win!", "Easy bot (Blue) wins", "Easy bot (Yellow) wins"][result.winner],
  );
});

test("one click starts a game, which is played by dragging", async ({ player, adviser }) => {
  await player.visit("/");
  await player.button("Play").click();
  const { result } = await player.playToTheEnd(adviser, "drag");
  await expect(player.headline).toHaveText(["You win!", "Easy bot wins"][result.winner]);
});

test("a game is started and played by keyboard alone", async ({ player, page, adviser }) => {
  const tabTo = async (control) => {
    await expect(control).toBeVisible();
    while (!(await control.evaluate((it) => it === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
  };
  await player.visit("/");
  await tabTo(player.button("Play"));
  await page.keyboard.press("Enter");
  await player.sees(0);
  await tabTo(player.board);
  const { result } = await player.playToTheEnd(adviser, "type");
  await expect(page.getByRole("status")).toContainText(
    ["You win!", "Easy bot wins"][result.winner],
  );
});
