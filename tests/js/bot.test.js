import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { IllegalMoveError, load } from "starhop";
import { nativeSearches } from "./native.js";

const { Game, Bot, Engine } = await load();

for (const players of [2, 3, 4, 6]) {
  test(`a whole game of ${players} has the native engine's moves and scores`, async () => {
    const [game, bot, searches] = [new Game({ players }), new Bot(), []];
    while (!game.isOver) {
      const { move, lines } = await bot.analyse(game, { nodes: 200 });
      searches.push([move.text, lines[0].mate ?? lines[0].score]);
      game.play(move);
    }
    assert.deepEqual(searches, nativeSearches(players, game.history));
  });
}

test("solve reports each shorter way home, and can be stopped", async () => {
  const [lengths, stop] = [[], new AbortController()];
  const onProgress = ({ moves }) => lengths.push(moves.length) === 3 && stop.abort();
  const { moves, proven } = await new Bot().solve(new Game({ players: 3 }), {
    onProgress,
    stop: stop.signal,
  });
  assert.deepEqual(lengths.slice(0, 3), [42, 39, 36]);
  assert.deepEqual([moves.length, moves[0].seat, proven], [lengths.at(-1), 0, false]);
  assert.deepEqual(await new Bot().solve(new Game()), { moves: [], proven: true });
});

test("stop answers with what there is, and signal rejects", async () => {
  const [game, bot] = [new Game(), new Bot()];
  const endless = (name) => {
    const controller = new AbortController();
    const onProgress = ({ depth }) => depth >= 4 && controller.abort();
    return bot.analyse(game, { infinite: true, lines: 3, onProgress, [name]: controller.signal });
  };
  await assert.rejects(endless("signal"), { name: "AbortError" });
  assert.equal((await endless("stop")).lines.length, 3);
  await assert.rejects(bot.move(game, { signal: AbortSignal.abort() }), { name: "AbortError" });
  assert.ok(await bot.move(game, { infinite: true, stop: AbortSignal.abort() }));
  const onProgress = () => assert.fail("mine");
  await assert.rejects(bot.move(game, { infinite: true, onProgress }), /mine/);
  assert.ok((await bot.analyse(game, { nodes: 5000 })).nodes >= 5000);
});

test("more bots than workers all answer, each at its own level", async () => {
  const levels = Array.from({ length: 30 }, (_, index) => (index % 2) * 15);
  const ask = (level) => new Bot({ level, options: { Seed: 1 } }).analyse(new Game());
  const nodes = (await Promise.all(levels.map(ask))).map((found) => found.nodes);
  assert.equal(new Set(nodes).size, 2);
  assert.ok(nodes[1] > 10 * nodes[0]);
});

test("bad settings are refused, and the bot goes on", async () => {
  assert.throws(() => new Bot({ level: 21 }), /level cannot be '21'/);
  assert.throws(() => new Bot({ options: { Threads: 2 } }), /Threads/);
  assert.throws(() => new Bot({ skill: 2 }), /"skill"/);
  const [game, bot] = [new Game(), new Bot()];
  await assert.rejects(new Bot({ options: { Hash: 4096 } }).move(game), /Hash cannot be 4096/);
  await assert.rejects(bot.move(game, { nodes: 1.5 }), /nodes cannot be '1.5'/);
  await assert.rejects(bot.move(game, { time: 5 }), /"time"/);
  await assert.rejects(bot.move(game, 100), /nodes: 5000/);
  await assert.rejects(bot.move(game.fen), /expected a Game/);
  await assert.rejects(bot.move(game, { stop: new AbortController() }), /AbortSignal/);
  assert.ok(await bot.explain(game, null, { nodes: 100, signal: null }));
  await assert.rejects(bot.explain(game, "e5e6"), IllegalMoveError);
  await assert.rejects(bot.move(Game.fromPgn("1. c1-e5 1-0")), /over/);
  assert.equal((await bot.move(game, { depth: 1 })).seat, 0);
});

test("the coach finds a missed win", async () => {
  const game = new Game({ fen: "A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/6B6/BB1B/BBB/BB/B A 40" });
  const said = await new Bot().explain(game, "m6m7", { nodes: 2000 });
  assert.deepEqual([said.verdict, String(said.better)], ["blunder", "m6n2"]);
  assert.equal(said.betterReasons[0].tag, "win");
});

test("a missing or damaged network is an error until it is there", async () => {
  cpSync("node_modules/starhop", "copy", { recursive: true });
  const other = await load({ base: "copy" });
  const move = () => new other.Bot().move(new other.Game(), { nodes: 200 });
  renameSync("copy/networks/2.net", "2.net");
  await assert.rejects(move(), /cannot load .*2\.net: ENOENT/);
  writeFileSync("copy/networks/2.net", "<html>");
  await assert.rejects(move(), /not the file/);
  renameSync("2.net", "copy/networks/2.net");
  assert.equal(String(await move()), nativeSearches(2, ["c1e5"])[0][0]);
  other.close();
  await assert.rejects(move(), /closed/);
});

test("the text protocol stops an endless search", async () => {
  const lines = [];
  const engine = new Engine((line) => {
    lines.push(line);
    if (line.startsWith("info depth")) engine.send("stop");
    if (line.startsWith("bestmove")) engine.send("quit");
  });
  engine.send("go infinite");
  await engine.closed;
  assert.match(lines.at(-1), /^bestmove \w+$/);
});

test("the manual's examples run, and then let Node exit", () => {
  const manual = readFileSync("node_modules/starhop/README.md", "utf8");
  const input = [...manual.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code).join("");
  const output = execFileSync(process.execPath, ["--input-type=module"], { input });
  assert.match(String(output), /^\w+\n[^]*bestmove/);
});
