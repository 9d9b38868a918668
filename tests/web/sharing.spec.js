import { deflateSync } from "node:zlib";
import { PERSON, PHONE, WIN_IN_ONE, expect, test } from "./support/fixtures.js";
import { inspect } from "./support/inspect.js";

const fragmentOf = (pgn) => `#open=1.${deflateSync(pgn).toString("base64url")}`;

test("a finished game and a position travel in links, and stay text", async ({ newPlayer }) => {
  const name = '<img src=x> "A"';
  const ann = await newPlayer({ ...PHONE, owner: true });
  await ann.open({
    fen: WIN_IN_ONE,
    rules: { Jumps: "long" },
    seats: [{ ...PERSON, name }, PERSON],
  });
  await ann.tap("m6", "n2");
  await expect(ann.headline).toContainText("wins");
  await ann.fromMenu("Share a link");
  await inspect(ann, "share", "dialog label", "dialog .joined button");
  const game = await ann.page.getByLabel("The whole game").inputValue();
  await ann.button("Close").click();
  await ann.fromMenu("Set up from here");
  await ann.page.getByLabel("Position (FEN)").fill(WIN_IN_ONE);
  await expect(ann.marble("m6")).toBeVisible();
  await ann.button("Share a link").click();
  const position = await ann.page.getByLabel("This position").inputValue();

  const ben = await newPlayer();
  await ben.page.goto(game);
  await expect(ben.headline).toHaveText(`${name} wins`);
  await ben.page.goto(position);
  await expect(ben.marble("m6")).toBeVisible();
  await ben.page.reload();
  await ben.button("More").click();
  await expect(ben.page.getByRole("dialog")).toContainText(/long/i);
  await ben.visit("/games");
  await expect(ben.page.locator(".games li")).toHaveCount(2);
});

test("a link of version 1 opens, and a bad one says why", async ({ player, page, server }) => {
  await player.visit("/");
  const open = (fragment) => page.goto(`${server.url}/${fragment}`);
  for (const [fragment, words] of [
    [fragmentOf("1. c1-e5 o1-m7 *").slice(0, -4), "cut short"],
    [fragmentOf("1. c1-i5 *"), "c1-i5"],
    [fragmentOf(" ".repeat(1e7)), "damaged"],
    ["#open=2.AAAA", "newer Starhop"],
    [`#open=1.${"A".repeat(16_000)}`, "16,000 characters"],
  ]) {
    await open(fragment);
    await expect(page.locator(".notice").last()).toContainText(words);
  }
  await open("#open=1.eJwz1FNINtRNNVXIN9TNNVfQAgAfdgO2");
  await player.sees(2);
});
