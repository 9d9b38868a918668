// Rooms, with each person in a browser context of their own.
import { PHONE, expect, test } from "./support/fixtures.js";
import { hostRoom, join } from "./support/rooms.js";

const seatOf = (player, name) => player.page.locator(".seat").filter({ hasText: name });

test("three people and a bot play through a reload and a kill -9 @server", async ({
  newPlayer,
  server,
  adviser,
}) => {
  const people = [await newPlayer(), await newPlayer(PHONE), await newPlayer()];
  const [ann, ben, cat] = people;
  const link = await hostRoom(ann, "Ann", 4);
  await join(ben, "Ben", link);
  await join(cat, "Cat", link);
  await ann.page.getByLabel("Who plays Green").selectOption("Easy bot");
  await ann.button("Start").click();

  const interruptions = {
    5: () => ben.page.reload(),
    10: async () => {
      const { moves } = await ann.state();
      await server.kill("SIGKILL");
      for (const { status } of people) await expect(status).toContainText("Reconnecting");
      await server.start();
      for (const { status } of people) await expect(status).not.toContainText("Reconnecting");
      expect((await ann.state()).moves).toEqual(moves);
    },
  };
  // Every fourth move is the bot's, and Ann is next after it.
  const nextPerson = (ply) => people[ply % 4] ?? ann;
  for (let ply = 0; await nextPerson(ply).awaitTurn(ply);) {
    await interruptions[ply]?.();
    const mover = nextPerson(ply);
    await mover.awaitTurn(ply);
    ply = await mover.playAdvised(adviser, mover === ben ? "tap" : "click");
  }

  const state = await ann.state();
  expect(state.result.cause).toBe("target");
  for (const person of people) {
    await person.expectBoardToBe(state);
    await expect(person.button("Review game")).toBeVisible();
  }
});

test("a room watches, undoes, allows help and plays again @server", async ({ newPlayer }) => {
  const ann = await newPlayer({ permissions: ["clipboard-read", "clipboard-write"] });
  const [ben, watcher] = [await newPlayer(), await newPlayer()];
  const link = await hostRoom(ann, "Ann", 2);
  await ann.button("Copy").click();
  await expect(ann.button("Copied")).toBeVisible();
  expect(await ann.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expect(ann.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(ann.page.locator("code")).toContainText("--host");
  await expect(ann.button("Start")).toBeDisabled();
  await join(ben, "<b>Ben</b>", link);
  await ann.button("Start").click();
  await ann.sees(0);

  await watcher.visit(link);
  await expect(ann.page.getByText("1 watching")).toBeVisible();
  await watcher.sees(0);
  await watcher.click("c1");
  await expect(watcher.status).toContainText("You are only watching");
  await ben.click("n1");
  await expect(ben.status).toContainText("It is Ann’s turn");

  await ann.click("c1", "e7");
  await expect(watcher.headline).toHaveText("<b>Ben</b>’s turn");
  await ann.button("Undo").click();
  await ben.button("Decline").click();
  await expect(ann.page.locator(".notice")).toContainText("Ben");
  await ann.button("Undo").click();
  await ben.button("Accept").click();
  await watcher.sees(0);

  await expect(ben.button("Teach me")).toHaveCount(0);
  await ann.button("More").click();
  await ann.page.getByLabel("Allow Teach me").click();
  await ben.button("Teach me").click();
  await expect(ben.page.locator(".arrow.tone-good")).toBeVisible();

  await ben.resign();
  await ben.button("Rematch").click();
  await ann.button("Close").click();
  await ann.button("Accept").click();
  await expect(ben.headline).toHaveText("Your turn");
  await expect(watcher.headline).toHaveText("<b>Ben</b>’s turn");
  expect(ann.page.url()).not.toBe(link);
});

test("the host hands an absent seat to a bot until its person is back @server", async ({
  player: ann,
  newPlayer,
}) => {
  const ben = await newPlayer();
  const link = await hostRoom(ann, "Ann", 3);
  await join(ben, "Ben", link);
  await ann.button("Fill with bots").click();
  await ann.button("Start").click();
  await ben.sees(0);
  await ben.page.goto("about:blank");
  await expect(seatOf(ann, "Ben")).toContainText("away");

  await ann.click("c1", "e7");
  await ann.button("Let a bot play").click();
  await expect(seatOf(ann, "Ben")).toContainText("bot plays");
  await ann.sees(3);
  await ben.visit(link);
  await ben.button("Take my seat back").click();
  await expect(seatOf(ann, "Ben")).not.toContainText(/away|bot plays/);
  await ann.click("d4", "e9");
  await expect(ben.headline).toHaveText("Your turn");
});
