import { expect, test } from "./support/fixtures.js";

const COLOURS = ["Red", "Blue", "Yellow", "Green", "Purple", "White"];
const NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Flo"];

test("six people pass one device round for a whole game", async ({ player, page, adviser }) => {
  await player.visit("/");
  await player.choose("6");
  for (const [seat, colour] of COLOURS.entries()) {
    await page.getByLabel(`Who plays ${colour}`).selectOption("Person");
    await page.getByLabel(`${colour}'s name`).fill(NAMES[seat]);
  }
  await player.button("Play").click();
  await expect(page.locator(".seat .name")).toHaveText(NAMES);

  const { result } = await player.playToTheEnd(adviser, "click");
  await expect(player.headline).toHaveText(`${NAMES[result.winner]} wins`);
  await expect(player.status).toContainText(NAMES[result.winner]);
});
