/** Where to draw a hole: neighbours are 1 apart, the centre is 0, 0, and y grows downwards. */
export interface Hole {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** Its point of the star, clockwise from 0 at the bottom. */
  readonly point: number | null;
}

/** `String(move)` is its `text`. */
export class Move {
  constructor(
    /** As the protocol writes it: "a1e7", or "0000" for a pass. */
    readonly text: string,
    readonly seat: number,
    /** The holes that it visits, with both ends. A pass has none. */
    readonly route: readonly string[],
  ) {}

  toString(): string {
    return this.text;
  }
}

export interface Seat {
  /** The first seat of its team, or itself. */
  readonly side: number;
  readonly marbles: readonly string[];
  readonly home: readonly string[];
  readonly target: readonly string[];
  /** The point of the star that is its home. */
  readonly point: number;
  readonly finished: boolean;
  /** From 1, once it is decided. */
  readonly place: number | null;
}

export interface GameOptions {
  players?: 2 | 3 | 4 | 6;
  marbles?: 10 | 15;
  jumps?: "adjacent" | "long";
  restInOtherPoints?: boolean;
  targetLock?: "hop" | "move" | "off";
  winRule?: "filled" | "own";
  roundLimit?: number;
  teams?: "none" | "opposite" | "alternate";
  playOn?: "off" | "round" | "places";
  /** The first position, which gives the players and marbles itself. */
  fen?: string;
}

export interface BotOptions {
  /** From 0, for a child, to 20, the default. */
  level?: number;
  /** A rating on Starhop's own scale, in place of the level. */
  elo?: number;
  /** The engine's options, such as `{ Hash: 64, Seed: 1 }`. */
  options?: Readonly<Record<string, string | number | boolean>>;
}

export interface Cancellation {
  /** Ends the work, and rejects its promise at once with the signal's reason. */
  signal?: AbortSignal;
  /** Ends the work, which then answers with what it has. */
  stop?: AbortSignal;
}

/**
 * The first limit met ends the search. With none, a level takes what it needs and the full engine a
 * second. Times are whole milliseconds.
 */
export interface SearchOptions extends Cancellation {
  nodes?: number;
  depth?: number;
  movetime?: number;
  /** What the mover has left, and gains with each move. */
  clock?: number;
  increment?: number;
  /** With no limit, search until stopped, or until nothing is left to learn. */
  infinite?: boolean;
  /** How many of the best moves to report. */
  lines?: number;
  onProgress?: (soFar: Analysis) => void;
}

export interface ExplainOptions extends Cancellation {
  nodes?: number;
}

/** With no limit, the search ends by itself, within half a minute on a desktop. */
export interface SolveOptions extends Cancellation {
  nodes?: number;
  movetime?: number;
  /** Hears of each shorter way, and of a proof. */
  onProgress?: (better: Solution) => void;
}

/** A way home for the mover, with every other marble standing still. */
export interface Solution {
  /** Empty if no way was found. */
  readonly moves: readonly Move[];
  /** Whether there is no shorter way, or with no moves, none at all. */
  readonly proven: boolean;
}

export interface Line {
  /** The move, and then those that the search expects of every seat. */
  readonly moves: readonly Move[];
  /** The lead of the mover's side; 100 is about one move. */
  readonly score: number;
  /** The plies to a proven win, or minus those to a proven loss. */
  readonly mate: number | null;
  /** That each seat's side wins, from 0 to 1. */
  readonly chances: readonly number[];
}

export interface Analysis {
  /** The move to play. */
  readonly move: Move;
  /** Best first. */
  readonly lines: readonly Line[];
  readonly depth: number;
  readonly nodes: number;
  readonly milliseconds: number;
}

export interface Reason {
  readonly tag: string;
  /** A sentence, in which "you" is the mover. */
  readonly text: string;
  readonly holes: readonly string[];
  /** Whether the holes are a path, in order, or only a set. */
  readonly isRoute: boolean;
  /** Whether it counts against the move. */
  readonly isWarning: boolean;
}

export interface Explanation {
  readonly move: Move;
  readonly reasons: readonly Reason[];
  /** Null if the verdict is "best". */
  readonly better: Move | null;
  readonly betterReasons: readonly Reason[];
  readonly verdict: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  /** Against the best move; 100 is about one move. */
  readonly loss: number;
  readonly chancesBefore: readonly number[];
  readonly chancesAfter: readonly number[];
}

/** A bad FEN, PGN, rule, option or limit, or a file of the package that cannot be loaded. */
export class StarhopError extends Error {
  override name = "StarhopError";
}

/** A move that the rules forbid here, as any is once the game is over. */
export class IllegalMoveError extends StarhopError {
  override name = "IllegalMoveError";
}
