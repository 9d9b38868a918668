// Every screen shows what matters in each window, and passes axe-core in both themes.
import { EASY, IS_SITE, PERSON, PHONE, WIN_IN_ONE, expect, test } from "./support/fixtures.js";
import { inGame, inspect, keepNotices, withPrompt } from "./support/inspect.js";
import { STUCK_ENGINE } from "./support/programs.js";
import { hostRoom, join } from "./support/rooms.js";

const LONG_NAMES = ["Wolfeschlegelsteinhausenbergerdo", "Maria de los Ángeles Fernández W"];
const CLOCK = { base: 36e5, increment: 0 };

test.use({ serverOptions: { flags: ["--engine", `Stuck=${STUCK_ENGINE}`, "--absence", "600"] } });

/** From the next page on, a review gives three long reasons wherever it gives any. */
function makeReviewsLong({ page }) {
  const text =
    "It clears the way up a ladder: unless that is blocked, your marble on b2 can jump four rows next turn.";
  const lengthen = (key, value) =>
    key === "reasons" ? ["a", "b", "c"].map((tag) => ({ tag, text, holes: [] })) : value;
  return page.routeWebSocket(/socket$/, (socket) => {
    socket
      .connectToServer()
      .onMessage((message) => socket.send(JSON.stringify(JSON.parse(message, lengthen))));
  });
}

test("the screens around a game", async ({ newPlayer, server }) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  const { page } = player;
  await server.api("games", { seats: LONG_NAMES.map((name) => ({ ...PERSON, name })) });
  await player.visit("/");
  await player.choose("6");
  await expect(page.locator(".piece")).toHaveCount(60);
  await inspect(player, "home", ".board", player.button("Play"), player.button("Carry on (1)"));
  await player.button("Carry on (1)").click();
  await inspect(player, "unfinished", "dialog li");
  await player.button("Close").click();
  await player.button("Blue's level and options").click();
  await page.getByText("Clock and house rules").click();
  await inspect(player, "options");

  await player.visit("/setup");
  await player.choose("6");
  await expect(page.locator(".piece")).toHaveCount(60);
  await page.reload();
  await player.button("Play").click();
  await inspect(player, "editor-play", "dialog .primary");
  await player.button("Close").click();
  await player.tap("a1");
  await inspect(
    player,
    "editor",
    ".board",
    ".palette .segments",
    ".palette .error",
    ".toolbar button",
  );

  await keepNotices(player);
  await player.visit(`/games#owner=${"x".repeat(22)}`);
  await expect(page.locator(".thumbnail")).toBeVisible();
  await inspect(player, "study", "h1", ...(IS_SITE ? [] : [".notice"]));
  await player.visit("/learn");
  await expect(page.locator(".target").first()).toBeVisible();
  await inspect(player, "learn", "h1");
  await player.visit(`/room/${"A".repeat(22)}`);
  await inspect(player, "missing", page.getByRole("link", { name: "New game" }));
});

test("a local game", async ({ newPlayer }) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  await player.open({
    seats: [{ ...PERSON, name: LONG_NAMES[0] }, ...Array(5).fill(EASY)],
    clock: CLOCK,
  });
  await player.tap("c1", "e7");
  await player.sees(6);
  await player.tap("c3");
  await inGame(player, "game", ".seat", ".status .clock");
  await player.button("Teach me").click();
  await inGame(player, "advice", ".lesson", player.button("Play it"));
  await player.button("Moves").click();
  await player.button("Previous move").click();
  await inGame(player, "moves", ".moves [aria-current=true]");
  await player.button("Play from here").click();
  await inspect(player, "branch", "dialog button");
  await player.button("Close").click();
  await player.button("Back to the game").click();
  await player.button("More").click();
  await inspect(player, "menu", ".menu button");
  await player.button("Pause").click();
  await withPrompt(player, "paused");

  if (IS_SITE) return;
  await player.open({ seats: [{ kind: "engine", engine: "Stuck", move_time: 60_000 }, PERSON] });
  await withPrompt(player, "stalled");
});

test("the study of a game", async ({ newPlayer, server }) => {
  const player = await newPlayer({ ...PHONE, owner: true });
  const { page } = player;
  await player.open({ fen: WIN_IN_ONE, seats: LONG_NAMES.map((name) => ({ ...PERSON, name })) });
  await player.tap("i5", "h5");
  await player.sees(1);
  await player.button("Moves").click();
  await player.choose("Analysis");
  await expect(page.locator(".arrow")).toHaveCount(3);
  await inGame(player, "analysis", ".chances", page.locator(".line").first());
  await player.button("Back to the game").click();
  await player.tap("e7", "e6");
  await player.sees(2);
  await player.tap("m6", "n2");
  await inGame(
    player,
    "result",
    ".status .detail",
    player.button("Review game"),
    player.button("Rematch"),
  );
  await player.button("Review game").click();
  await inGame(player, "review", ".graph", ".accuracy");
  await page.getByRole("button", { name: /i5–h5/ }).click();
  await inGame(player, "review-move", ".lesson");

  if (IS_SITE) return;
  await makeReviewsLong(player);
  const { id } = await server.api("import", "1. c1-e7 n1-m5 2. e7-c1 1-0");
  await player.visit(`/game/${id}`);
  await player.button("Review game").click();
  await page.getByRole("button", { name: /e7–c1/ }).click();
  await inGame(player, "review-long", ".lesson");
  await player.button("4 more reasons").click();
  await expect(page.locator(".reasons li")).toHaveCount(6);
});

test("a room @server", async ({ newPlayer }) => {
  const [host, guest, watcher] = [
    await newPlayer(PHONE),
    await newPlayer(PHONE),
    await newPlayer(PHONE),
  ];
  await host.visit("/online");
  await inspect(host, "online", host.button("Make a room"));
  const link = await hostRoom(host, LONG_NAMES[0], 6);
  await guest.visit(link);
  await inspect(guest, "invited", guest.button("Take a seat"));
  await join(guest, LONG_NAMES[1], link);
  await inspect(host, "lobby", ".lobby-actions button");
  await host.button("Fill with bots").click();
  await host.button("Start").click();
  await host.sees(0);
  await watcher.visit(link);
  await withPrompt(watcher, "watching");

  await host.tap("c1", "e7");
  await host.button("Undo").click();
  await withPrompt(guest, "offer");
  await withPrompt(host, "offered");
  await host.button("Withdraw").click();
  await guest.fromMenu("Move to another device");
  await inspect(guest, "seat-link", guest.button("Copy"));
  await guest.page.goto("about:blank");
  await withPrompt(host, "away");
  await host.button("Players").click();
  await inspect(host, "players", host.button("Give the seat back"));
  await host.page.getByRole("dialog").getByText("Let a bot play").click();
  await host.sees(6);

  await keepNotices(guest);
  await guest.visit(link);
  await withPrompt(guest, "stand-in");
  await guest.button("Take my seat back").click();
  await inGame(guest, "notice", ".notice");
});
