import assert from "node:assert/strict";
import { test } from "node:test";
import { IllegalMoveError, load, StarhopError } from "starhop";

const starhop = await load();
const { Game } = starhop;
const LAST_ROUND = "A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/6B6/BB1B/BBB/BB/B A 40";

test("moves have routes, and can be taken back", () => {
  const game = new Game();
  game.play("c1e5");
  game.play("o1m7");
  const copy = game.copy();
  const chain = game.legalMoves().find((move) => move.text === "a1e7");
  assert.deepEqual(chain.route, ["a1", "c1", "e7"]);
  game.play(structuredClone(chain));
  assert.equal(game.history.join(" "), "c1e5 o1m7 a1e7");
  assert.ok(game.seats[0].marbles.includes("e7") && !copy.seats[0].marbles.includes("e7"));
  game.undo();
  assert.equal(game.fen, copy.fen);
  assert.deepEqual(starhop.holes[60], { name: "i5", x: 0, y: 0, point: null });
});

test("a refusal says why, and changes nothing", () => {
  const game = new Game();
  assert.throws(() => game.play("e5e6"), IllegalMoveError);
  assert.throws(() => game.play("e5e6"), /e5 is empty/);
  for (const junk of [undefined, null, 7, {}, "\ud800", "c1\0e5"]) {
    assert.throws(() => game.play(junk), StarhopError);
    assert.throws(() => Game.fromPgn(junk), StarhopError);
    assert.throws(() => new Game({ fen: junk ?? "" }), StarhopError);
  }
  assert.throws(() => game.undo(), /no move/);
  assert.equal(game.pgn, new Game().pgn);
  assert.throws(() => new Game({ players: 5 }), /2, 3, 4 or 6/);
  assert.throws(() => new Game({ colour: "red" }), /not a rule/);
  assert.throws(() => new Game(3), /players: 3/);
  assert.throws(() => starhop.readPgn(" ".repeat(2 ** 24 + 1)), /16 MiB/);
});

test("sides, places and results", () => {
  const sides = new Game({ players: 4, teams: "opposite" }).seats.map((seat) => seat.side);
  assert.deepEqual(sides, [0, 1, 0, 1]);
  const game = new Game({ fen: LAST_ROUND, playOn: "round" });
  game.play("m6n2");
  assert.deepEqual([game.places, game.result], [[1, null], null]);
  game.play("e7e8");
  assert.deepEqual([game.places, game.result, game.winner], [[1, 2], "p1win", 0]);
});

test("a record outlasts thousands of games made after it", () => {
  const [, game] = starhop.readPgn('1. d1-e6 1-0\n\n[White "Zoë"] 1. c1-e5 {good} *');
  game.play("o1m7");
  for (let i = 0; i < 3000; i++) new Game().play("d1e6");
  game.undo();
  assert.match(game.pgn, /Zoë[^]*c1-e5 \{good\} \*/);
});
