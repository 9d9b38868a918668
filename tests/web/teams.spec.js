// Teams and playing on for places, on one phone and in a room.
import { FOUR_FOR_PLACES, TWO_PAIRS } from "./support/endgames.js";
import { EASY, PERSON, PHONE, expect, test } from "./support/fixtures.js";
import { hostRoom, join } from "./support/rooms.js";

/** Four colours, each with about ten moves to go. */
const LATE =
  "A/1A/AA1/2A1/8AB1BB/4D3B3/4C2B3/3A4BB/7B1/1D1CA1A3/3BDDA4/DD1DD7/1D1D1CCC5/CC1C/BC1/C1/1 A 35";

const placesOn = ({ page }) => page.getByRole("list", { name: "Places" }).getByRole("listitem");

/** Each person plays the seats that the server gives their name, until only bots are left. */
async function playInRoom(people, adviser) {
  const [first] = Object.values(people);
  for (;;) {
    const { result, only_bots, players, turn, ply } = await first.state();
    if (result || only_bots) return;
    const mover = people[players[turn].name];
    if (!mover) continue;
    await mover.awaitTurn(ply);
    await mover.playAdvised(adviser, "click");
  }
}

test("a person and a bot play as a team on a phone", async ({ newPlayer, adviser }) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  await player.visit("/");
  await player.choose("4");
  await player.page.getByLabel("Teams").selectOption("Two teams of two");
  await player.page.getByLabel("Who plays Yellow").selectOption("Medium bot");
  await player.button("Play").tap();
  await expect(player.page.getByRole("list", { name: "Team 1" }).locator(".name")).toHaveText([
    "Red",
    "Medium bot",
  ]);
  const { result } = await player.playToTheEnd(adviser, "tap");
  await expect(player.headline).toHaveText(["Your team wins!", "Team 2 wins"][result.winner]);
  await expect(placesOn(player).nth(result.winner)).toContainText("Red, Medium bot");
});

test("three play for places on a phone", async ({ newPlayer, adviser }) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  await player.visit("/");
  await player.choose("3");
  await player.page.getByLabel("Play on").selectOption("Until all have a place");
  await player.button("Play").tap();
  const { result, moves } = await player.playToTheEnd(adviser, "tap");
  expect([...result.places].sort()).toEqual([1, 2, 3]);
  expect(moves.filter(({ finishes }) => finishes !== undefined)).toHaveLength(2);
  await expect(placesOn(player).nth(result.places[2] - 1)).toContainText("Easy bot");
  await expect(player.page.getByRole("log")).not.toContainText("passed");
});

test("two people hold two colours each in a room @server", async ({
  newPlayer,
  server,
  adviser,
}) => {
  const people = { Ann: await newPlayer(), Ben: await newPlayer(PHONE) };
  const { Ann: ann, Ben: ben } = people;
  const { link, host_secret } = await server.api("rooms", {
    fen: LATE,
    rules: { Teams: "opposite" },
  });
  await join(ann, "Ann", `${link}#host=${host_secret}`);
  await join(ben, "Ben", link);
  await ben.button("Join team 1").click();
  await ben.button("Join team 2").click();
  await ben.button("Also play Green").click();
  await ann.button("Also play Yellow").click();
  await expect(ann.button("Start")).toBeEnabled();
  await ann.button("Start").click();
  await ben.sees(0);
  await playInRoom(people, adviser);

  const { winner } = (await ann.state()).result;
  await expect([ann, ben][winner].headline).toHaveText("You win!");
  await expect([ben, ann][winner].headline).toContainText(["Ann", "Ben"][winner]);
  await ann.button("Rematch").click();
  await ben.button("Accept").click();
  await expect(ben.headline).toHaveText("Your turn");
});

test("two people and two bots play for places in a room @server", async ({
  newPlayer,
  adviser,
}) => {
  const people = { Ann: await newPlayer(PHONE), Ben: await newPlayer() };
  const { Ann: ann, Ben: ben } = people;
  await join(ben, "Ben", await hostRoom(ann, "Ann", 4, { "Play on": "Until all have a place" }));
  for (const colour of ["Yellow", "Green"]) {
    await ann.page.getByLabel(`Who plays ${colour}`).selectOption("Easy bot");
  }
  await expect(ann.button("Start")).toBeEnabled();
  await ann.button("Start").click();
  await ben.sees(0);
  await playInRoom(people, adviser);
  for (const person of [ann, ben]) await expect(placesOn(person)).toHaveCount(4);
  const { places } = (await ann.state()).result;
  await expect(placesOn(ben).nth(places[1] - 1)).toContainText("Benyou");
});

test("a finish is celebrated, and its passes need no tap or step", async ({ player, page }) => {
  const { rules, fen, move } = FOUR_FOR_PLACES;
  await player.open({ rules, fen, seats: [PERSON, PERSON, EASY, EASY] });
  await player.click(...move);
  await expect(page.locator(".notice")).toHaveText("Red is home, in 1st place!");
  await expect(page.locator(".seat").first()).toContainText("1st");
  await player.click("k9", "l9");
  await player.sees(5);
  await expect(player.headline).toHaveText("Blue’s turn");
  await expect(player.status).not.toContainText("pass");

  await player.button("Previous move").click();
  await expect(page.locator(".seat[aria-current=true] .marble-icon")).toHaveAccessibleName("Green");
  await player.button("Latest position").click();
  await player.resign();
  await expect(placesOn(player)).toHaveCount(4);
  await expect(placesOn(player).last()).toContainText("4thBlue");
});

test("one person holds a team's colours, and its analysis and review are the team's", async ({
  player,
  page,
  adviser,
}) => {
  await player.visit("/");
  await player.choose("6");
  await page.getByLabel("Teams").selectOption("Two teams of three");
  await page.getByLabel("One player holds all of a team’s colours").check();
  await page.getByLabel("Red's name").fill("Ann");
  await player.button("Play").click();
  await expect(player.headline).toHaveText("Your turn");
  await expect(page.getByRole("list", { name: "Team 1" }).locator(".name")).toHaveText([
    "Ann",
    "Ann",
    "Ann",
  ]);

  const { rules, fen } = TWO_PAIRS;
  await player.open({ rules, fen, seats: [PERSON, EASY, PERSON, EASY] });
  await player.choose("Analysis");
  await expect(page.locator(".chances li")).toHaveCount(2);
  await player.playToTheEnd(adviser, "click");
  await player.button("Review game").click();
  await expect(page.locator(".accuracy li")).toHaveCount(4);
  await expect(page.locator(".graph .band")).toHaveCount(2);
});

test("teams that were chosen for another number of players are left out", async ({
  player,
  page,
}) => {
  await player.visit("/");
  await player.choose("6");
  await page.getByLabel("Teams").selectOption("Two teams of three");
  await player.choose("4");
  await expect(page.getByLabel("Teams")).toHaveValue("none");
  await player.button("Play").click();
  await player.sees(0);
  expect((await player.state()).rules.Teams).toBe("none");
});
