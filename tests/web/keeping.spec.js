// Whose games a browser sees, and for how long they are kept.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, test } from "./support/fixtures.js";
import { hostRoom, join } from "./support/rooms.js";

const rowsOf = ({ page }) => page.locator(".games li");
const noteOf = ({ page }) => page.getByText("You are a visitor here");

test("a visitor is told so, and loses no game by becoming the owner @server", async ({
  newPlayer,
  server,
}) => {
  const { id } = await server.api("games", { players: 3 });
  const ann = await newPlayer();
  await ann.visit(`/game/${id}`);
  await expect(ann.headline).toHaveText("This game is not here");
  await expect(noteOf(ann)).toBeVisible();
  await ann.visit("/");
  await ann.button("Play").click();
  await ann.sees(0);

  await ann.visit(`/games#owner=${"x".repeat(22)}`);
  await expect(ann.page.locator(".notice")).toContainText("not the key of this server");
  await expect(rowsOf(ann)).toHaveCount(1);
  await ann.visit(`/games#owner=${server.key}`);
  await expect(rowsOf(ann)).toHaveCount(2);
  await expect(noteOf(ann)).toHaveCount(0);
  expect(ann.page.url()).toBe(`${server.url}/games`);
});

test("the list goes on to the oldest game", async ({ player, page, server }) => {
  for (let n = 1; n <= 101; n++) {
    await server.api("games", {
      seats: [{ kind: "person", name: `Number ${n}` }, { kind: "person" }],
    });
  }
  await player.visit("/games/");
  await expect(page.getByText("Every game is kept")).toBeVisible();
  for (const count of [50, 100]) {
    await expect(rowsOf(player)).toHaveCount(count);
    await player.button("Show older games").click();
  }
  await expect(rowsOf(player)).toHaveCount(101);
  await expect(player.button("Show older games")).toHaveCount(0);
  await expect(page.locator(".expiry")).toHaveCount(0);
  await player.button("Delete Number 1 · Blue").click();
  await player.button("Delete").click();
  await expect(rowsOf(player)).toHaveCount(100);
});

test.describe("with --keep-days @server", () => {
  test.use({ serverOptions: { flags: ["--keep-days", "400"] } });

  test("the page says when a room will go", async ({ player: ann, newPlayer }) => {
    const link = await hostRoom(ann, "Ann", 2);
    await expect(ann.page.locator(".expiry")).toContainText("unless it starts");
    const ben = await newPlayer();
    await join(ben, "Ben", `${link}/`);
    await ann.button("Start").click();
    await ann.sees(0);
    const { expires } = await ann.state();
    expect(Math.round((expires - Date.now()) / 86_400_000)).toBe(400);
    const words = new RegExp(
      `deleted on .*${new Date(expires).getFullYear()}.*unless play goes on`,
    );
    await ben.visit(`${link}).`);
    await expect(ben.page.locator(".game .expiry")).toHaveText(words);
    await ann.visit("/games");
    await expect(rowsOf(ann).locator(".expiry")).toHaveText(words);
    await expect(ann.page.locator(".intro")).toContainText("for 400 days");
  });
});

test("the page works behind a proxy that wants a password @server", async ({ browser, server }) => {
  const { id } = await server.api("games", { players: 2 });
  const proxy = createServer((asked, answer) => {
    if (asked.headers.authorization !== `Basic ${btoa("ann:secret")}`) {
      return answer.writeHead(401, { "WWW-Authenticate": "Basic" }).end();
    }
    const { method, headers } = asked;
    const relay = (reply) => reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
    asked.pipe(request(server.url + asked.url, { method, headers }, relay));
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const page = await browser.newPage({ httpCredentials: { username: "ann", password: "secret" } });
  try {
    await page.goto(`http://127.0.0.1:${proxy.address().port}/games#owner=${server.key}`);
    await expect(page.locator(".games a")).toHaveAttribute("href", `/game/${id}`);
  } finally {
    await page.close();
    proxy.close();
  }
});
