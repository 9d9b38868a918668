// The feel of the board, and the words that it says.
import { EASY, PERSON, PHONE, WIN_IN_ONE, expect, test } from "./support/fixtures.js";

const attributes = (all, name) =>
  all.evaluateAll((items, key) => items.map((it) => it.getAttribute(key)).sort(), name);

test("a marble shows its steps, jumps and routes, and a refusal says why", async ({
  player,
  page,
}) => {
  await player.open({ players: 2 });
  await player.click("d2", "d2");
  await expect(page.locator(".destination")).toHaveCount(0);
  await player.click("d1", "e6");
  await player.sees(1);
  await player.click("n1", "m6");
  await player.sees(2);
  await expect(page.getByRole("log")).toContainText(/n1.*m6/);
  await expect(page.locator(".trail")).toHaveAttribute("data-route", "n1-m6");

  await player.click("b1");
  await expect(page.locator(".destination.jump")).not.toHaveCount(0);
  expect(await attributes(page.locator(".destination.jump"), "data-to")).toEqual(["d1", "f6"]);
  await page.mouse.move(...(await player.pixels("f6"))[0]);
  await expect(page.locator(".arrow")).toHaveAttribute("data-route", "b1-d1-f6");
  await player.click("d4");
  expect(await attributes(page.locator(".destination.step"), "data-to")).toEqual(["e8", "e9"]);

  await player.click("i5");
  await expect(page.getByRole("alert")).toContainText("i5");
  await page.keyboard.press("Escape");
  await player.click("n2");
  await expect(page.getByRole("alert")).toHaveText("It is Red’s turn.");
  expect((await player.state()).ply).toBe(2);
});

test("the target's lock and a win round a rival's marble are told", async ({ player, page }) => {
  await player.open({ fen: WIN_IN_ONE });
  await player.drag("n4", "m9");
  await expect(page.getByRole("alert")).toContainText(/target/);
  await player.drag("m6", "n2");
  await expect(player.headline).toHaveText("Red wins");
  await expect(player.status).toContainText(/marble/);
});

test("a forced pass and the round limit are told", async ({ player, page }) => {
  const walledIn = "1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A C 11";
  await player.open({ fen: walledIn, rules: { RoundLimit: "12" } });
  await expect(player.status).toContainText(/round/);
  await player.click("i1", "j1");
  await expect(page.locator(".notice")).toContainText(/pass/);
  await player.sees(2);
  await player.click("i2", "j2");
  await player.sees(3);
  await player.click("i9", "j10");
  await expect(player.button("Rematch")).toBeVisible();
  await expect(player.status).toContainText(/12 rounds/);
});

test("a move hops along its route unless motion is reduced", async ({ player, page }) => {
  await player.open({ players: 2 });
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.trips = [];
    Element.prototype.animate = function (frames, options) {
      window.trips.push([this.parentElement.dataset.hole, frames.length]);
      return animate.call(this, frames, options);
    };
  });
  await player.click("d1", "e6");
  await player.sees(1);
  await player.click("n1", "m6");
  await player.sees(2);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.click("b1", "f6");
  await player.sees(3);
  // Three landings, and the top of each of two hops.
  expect(await page.evaluate(() => window.trips)).toEqual([["f6", 5]]);
});

test("a move shows at once, and outlives a server that never heard it @server", async ({
  player,
  page,
  server,
}) => {
  await player.open({ seats: [PERSON, EASY] });
  await server.kill("SIGKILL");
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await player.click("c1", "e7");
  await expect(player.marble("e7")).toBeVisible();
  await server.start();
  await player.sees(2);
  const state = await player.state();
  expect(state.moves[0].route).toBe("c1-e7");
  await page.reload();
  await player.expectBoardToBe(state);
});

test("a finger drags a marble on the first screen, which starts a game", async ({ newPlayer }) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  await player.visit("/");
  const touch = await player.page.context().newCDPSession(player.page);
  const send = (type, at) =>
    touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: at ? [{ x: at[0], y: at[1] }] : [],
    });
  await expect(player.marble("c1")).toBeVisible();
  const [from, over, to] = await player.pixels("c1", "d2", "e7");
  await send("touchStart", from);
  await send("touchMove", over);
  await send("touchMove", to);
  await send("touchEnd");
  await player.sees(2);
  expect((await player.state()).moves[0].route).toBe("c1-e7");
});

test("arrow keys follow a turned board, and a move can be typed", async ({ player, page }) => {
  await player.open({ players: 2 });
  await player.button("Rotate").click();
  await player.board.focus();
  for (let row = 0; row < 5; row++) await page.keyboard.press("ArrowUp");
  expect(await player.cursor()).toBe("d2, Red marble, in Blue's target");
  for (const key of ["ArrowRight", "Enter", "ArrowDown"]) await page.keyboard.press(key);
  expect(await player.cursor()).toBe("e5, empty, reached by a step");
  await page.keyboard.press("Space");
  await player.sees(1);

  await page.getByLabel("Type a move").fill(" N1 m6");
  await page.keyboard.press("Enter");
  await player.sees(2);
  expect((await player.state()).moves.map(({ route }) => route)).toEqual(["d1-e5", "n1-m6"]);
});
