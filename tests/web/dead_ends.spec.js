// Each state in which a room or a game could wait for ever, and the way out of it.
import { EASY, PERSON, expect, test } from "./support/fixtures.js";
import { STUCK_ENGINE } from "./support/programs.js";
import { hostRoom, join, startRoom } from "./support/rooms.js";

test.use({ serverOptions: { flags: ["--absence", "1", "--engine", `Stuck=${STUCK_ENGINE}`] } });

const leave = ({ page }) => page.goto("about:blank");
const logOf = ({ page }) => page.getByRole("log");
const promptOf = ({ page }) => page.locator(".prompt");

test("a room goes on without its host, who then takes over again @server", async ({
  newPlayer,
}) => {
  const [ann, ben, cat] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const link = await hostRoom(ann, "Ann", 4);
  await join(ben, "Ben", link);
  await join(cat, "Cat", link);
  await leave(ann);
  await expect(logOf(cat)).toContainText("Ben acts as host");
  await expect(ben.headline).toHaveText("You act as host");
  await expect(ben.page.getByRole("button", { name: /^Free / })).toHaveCount(0);
  await ben.button("Fill with bots").click();
  await ben.button("Start").click();
  await expect(cat.headline).toHaveText("Waiting for Ann");
  await ben.button("Let a bot play").click();
  await expect(cat.headline).toHaveText("Ben’s turn");

  await ann.visit(link);
  await expect(logOf(cat)).toContainText("The host is back");
  await ann.button("Take my seat back").click();
  await leave(ben);
  await expect(promptOf(ann)).toContainText("Ben is away");
});

test("a seat moves to another device, and is given back when it is lost @server", async ({
  newPlayer,
}) => {
  const [ann, ben, phone, spare] = await Promise.all([1, 2, 3, 4].map(() => newPlayer()));
  const link = await startRoom({ Ann: ann, Ben: ben });
  await ann.click("c1", "e7");
  await ben.fromMenu("Move to another device");
  await phone.visit(await ben.page.getByLabel("Seat link").inputValue());
  await expect(phone.headline).toHaveText("Your turn");
  expect(phone.page.url()).toBe(link);
  await Promise.all([ben, phone].map(leave));

  await spare.visit(link);
  await expect(promptOf(spare)).toContainText("You are watching: the game began without you");
  await ann.fromMenu("Players");
  await ann.button("Give the seat back").click();
  await ann.button("Make a seat link").click();
  const given = await ann.page.getByLabel("Seat link").inputValue();
  await ann.button("Close").click();
  await ann.visit(given);
  await expect(ann.page.getByRole("dialog")).toContainText("This browser plays Ann");
  await ann.button("Cancel").click();
  await spare.visit(given);
  await expect(spare.headline).toHaveText("Your turn");
  await expect(ann.headline).toHaveText("Ben’s turn");

  await phone.visit(link);
  await expect(promptOf(phone)).toContainText("given a new link");
  await phone.visit(given);
  await expect(phone.headline).toHaveText("Your turn");
});

test("an offer is withdrawn, and none waits for somebody who has left @server", async ({
  newPlayer,
}) => {
  const [ann, ben] = [await newPlayer(), await newPlayer()];
  await startRoom({ Ann: ann, Ben: ben }, 3);
  await ann.click("c1", "e7");
  await ann.fromMenu("End early");
  await ann.button("Ask the others").click();
  await expect(promptOf(ben)).toContainText("Ann asks to end early");
  await ann.button("Withdraw").click();
  await expect(promptOf(ben)).toHaveCount(0);

  await leave(ben);
  await ann.fromMenu("End early");
  await ann.button("Ask the others").click();
  await expect(ann.status).toContainText("ended early. Ann wins with the least distance to go");
  await ann.button("Rematch").click();
  await expect(ann.headline).toHaveText("Your turn");
  await ben.visit(ann.page.url());
  await ben.button("Take my seat back").click();
  await ben.visit("/");
  await ben.button("Carry on (1)").click();
  await ben.page.locator("dialog li a").click();
  expect(ben.page.url()).toBe(ann.page.url());
  await expect(ben.headline).toHaveText("Ann’s turn");
});

test("the result names the last to resign, for each viewer @server", async ({ newPlayer }) => {
  const [ann, ben, cat] = [await newPlayer(), await newPlayer(), await newPlayer()];
  await startRoom({ Ann: ann, Ben: ben, Cat: cat });
  await cat.resign();
  await expect(logOf(ben)).toContainText("Cat resigns. A bot moves");
  await ben.fromMenu("Resign");
  await expect(ben.page.getByRole("dialog")).toContainText("Ann will win");
  await ben.button("Resign").click();
  for (const { status } of [ann, ben, cat]) {
    await expect(status.locator(".detail")).toHaveText("Ben resigns. Ann wins.");
    await expect(status.locator(".detail .marble")).toHaveClass([/seat-1/, /seat-0/]);
  }
  await expect(ann.headline).toHaveText("You win!");
  await expect(cat.headline).toHaveText("Ann wins");
});

test("Undo and Redo pass over a seat that has resigned", async ({ player }) => {
  await player.open({ players: 3 });
  await player.resign();
  await player.sees(1);
  await player.click("m4", "m5");
  await player.sees(2);
  await player.click("m10", "m9");
  await player.sees(4);
  const played = await player.state();
  for (const [button, ply, colour] of [
    ["Undo", 2, "Yellow"],
    ["Undo", 1, "Blue"],
    ["Undo", 0, "Red"],
    ["Redo", 1, "Blue"],
    ["Redo", 2, "Yellow"],
    ["Redo", 4, "Blue"],
  ]) {
    await player.button(button).click();
    await player.sees(ply);
    await expect(player.headline).toHaveText(`${colour}’s turn`);
  }
  expect(await player.state()).toMatchObject({ fen: played.fen, players: played.players });
});

test("an engine that hangs is replaced, and a game is ended early @server", async ({
  player,
  page,
}) => {
  const stuck = { ...EASY, engine: "Stuck", move_time: 60_000 };
  await player.open({ seats: [stuck, PERSON] });
  await expect(promptOf(player)).toContainText("is not answering");
  await player.button("Replace it").click();
  await page.getByLabel("Who plays Red").selectOption("Easy bot");
  await player.button("Apply").click();
  await player.sees(1);
  await expect(promptOf(player)).toHaveCount(0);
  await player.fromMenu("End early");
  await player.button("End early").click();
  await expect(player.headline).toHaveText("Easy bot wins");
});
