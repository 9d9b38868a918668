import { checkOptions, textOf } from "./checks.js";
import { type GameState, type Instance, pairsOf } from "./module.js";
import type { GameOptions, Move, Seat } from "./types.js";

/** A game: its number in the module while it is there, and otherwise its PGN. */
interface Entry {
  at: number | string;
}

const MOST_IN_MODULE = 256;

/**
 * Keeps the games that were used last in the module, and moves the others out as text, which the
 * garbage collector can free. Finalizers would not do: they never run inside a long loop.
 */
export class GameCache {
  private readonly inModule = new Set<Entry>();
  private lastNumber = 0;

  constructor(readonly instance: Instance) {}

  start(options: GameOptions): Entry {
    checkOptions(options, "{ players: 3 }");
    const { fen, ...rules } = options;
    const game = ++this.lastNumber;
    const given = Object.fromEntries(pairsOf({ fen }));
    this.instance.call("start", { game, rules: pairsOf(rules), ...given });
    const entry = { at: game };
    this.use(entry);
    return entry;
  }

  use(entry: Entry): { game: number } {
    if (typeof entry.at === "string") {
      this.instance.call("restore", { game: ++this.lastNumber, pgn: entry.at });
      entry.at = this.lastNumber;
    }
    const game = entry.at;
    this.inModule.delete(entry);
    this.inModule.add(entry);
    for (const oldest of this.inModule) {
      if (this.inModule.size <= MOST_IN_MODULE) break;
      oldest.at = this.instance.call("release", { game: Number(oldest.at) });
      this.inModule.delete(oldest);
    }
    return { game };
  }
}

/** A game in progress. A call that fails throws a `StarhopError`, and leaves the game as it was. */
export class Game {
  readonly #cache: GameCache;
  readonly #entry: Entry;
  #state: GameState | undefined;

  /** Programs use the `Game` that `load` gives, which takes only the options. */
  constructor(cache: GameCache, source: GameOptions | StoredGame) {
    this.#cache = cache;
    this.#entry = source instanceof StoredGame ? { at: source.pgn } : cache.start(source);
  }

  /** The position as one line. */
  get fen(): string {
    return this.#now().fen;
  }

  /** The record, with any tags and comments that it was read with. */
  get pgn(): string {
    return this.#cache.instance.call("pgn", this.#cache.use(this.#entry));
  }

  /** Every rule, by the engine's name for it. */
  get rules(): Readonly<Record<string, string>> {
    return { ...this.#now().rules };
  }

  get players(): number {
    return this.#now().seats.length;
  }

  /** The seat to move. Seats are numbered from 0, in the order of play. */
  get turn(): number {
    return this.#now().turn;
  }

  /** From 1. */
  get round(): number {
    return this.#now().round;
  }

  get seats(): readonly Seat[] {
    return structuredClone(this.#now().seats);
  }

  /** Also true of a game read from PGN with a result, such as a resignation. */
  get isOver(): boolean {
    return this.result !== null;
  }

  /** Once the game is over: "p1win" to "p6win", "draw", or from PGN, such as "p3forfeit". */
  get result(): string | null {
    return this.#now().result;
  }

  /** The seat that won, or the first seat of the team. */
  get winner(): number | null {
    return this.#now().winner;
  }

  /** Each seat's place from 1, or null while it is open. */
  get places(): (number | null)[] {
    return this.seats.map((seat) => seat.place);
  }

  /** The moves played so far. */
  get history(): Move[] {
    return this.#cache.instance.call("history", this.#cache.use(this.#entry));
  }

  /** Just the pass, "0000", for a seat that cannot move; none once the game is over. */
  legalMoves(): Move[] {
    return this.#cache.instance.call("legalMoves", this.#cache.use(this.#entry));
  }

  /** Plays a move such as "c1e5" or "a1-c1-e7", or throws an `IllegalMoveError` with the reason. */
  play(move: Move | string): void {
    this.#cache.instance.call("play", { ...this.#cache.use(this.#entry), move: textOf(move) });
    this.#state = undefined;
  }

  /** Takes back the last move. */
  undo(): void {
    this.#cache.instance.call("undo", this.#cache.use(this.#entry));
    this.#state = undefined;
  }

  /** A game with the same record, which goes its own way. */
  copy(): Game {
    return new (this.constructor as new (source: StoredGame) => Game)(new StoredGame(this.pgn));
  }

  #now(): GameState {
    return (this.#state ??= this.#cache.instance.call("state", this.#cache.use(this.#entry)));
  }
}

/** PGN that the module wrote, and so will read without fail. */
export class StoredGame {
  constructor(readonly pgn: string) {}
}
