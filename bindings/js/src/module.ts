// One instance of the WebAssembly module, and the calls that native/calls.cpp answers.
import instantiate, { type Exports } from "./starhop.js";
import {
  type Analysis,
  type Explanation,
  type Hole,
  IllegalMoveError,
  Move,
  type Seat,
  type Solution,
  StarhopError,
} from "./types.js";

export type Pairs = [name: string, value: string][];

export interface GameState {
  fen: string;
  turn: number;
  round: number;
  result: string | null;
  winner: number | null;
  rules: Record<string, string>;
  seats: Seat[];
}

type Limits = Partial<
  Record<"nodes" | "depth" | "movetime" | "clock" | "increment" | "lines" | "infinite", string>
>;

/** For each call, what it takes and what it gives. */
export interface Calls {
  about: [object, { version: string; holes: Hole[] }];
  readPgn: [{ pgn: string; onlyOne: boolean }, string[]];
  start: [{ game: number; rules: Pairs; fen?: string }, null];
  restore: [{ game: number; pgn: string }, null];
  release: [{ game: number }, string];
  pgn: [{ game: number }, string];
  state: [{ game: number }, GameState];
  legalMoves: [{ game: number }, Move[]];
  history: [{ game: number }, Move[]];
  play: [{ game: number; move: string }, null];
  undo: [{ game: number }, null];
  configure: [{ isNew: boolean; options: Pairs }, null];
  analyse: [Limits & { pgn: string; reports: boolean }, Analysis];
  explain: [Limits & { pgn: string; move?: string }, Explanation];
  solve: [Limits & { pgn: string; reports: boolean }, Solution];
  serve: [object, null];
}

/** What platform/web/imports.js needs. Only a worker's calls use it. */
export interface Host {
  poll(): Promise<boolean>;
  read(most: number): Promise<Uint8Array>;
  write(text: string): void;
  /** Empty if the file cannot be had. */
  fetch(name: string): Promise<Uint8Array>;
  damaged(name: string): void;
}

export function encode<Name extends keyof Calls>(call: Name, given: Calls[Name][0]): string {
  return JSON.stringify({ ...given, call });
}

export function parse(json: string): unknown {
  return JSON.parse(json, (_key, value: unknown) => {
    if (typeof value !== "object" || value === null || !("route" in value)) return value;
    const { text, seat, route } = value as Move;
    return new Move(text, seat, route);
  });
}

/** The value in a reply, or else it throws the error. */
export function decode(json: string): unknown {
  const reply = parse(json) as { value: unknown } | { error: string; isIllegal?: boolean };
  if ("value" in reply) return reply.value;
  throw new (reply.isIllegal ? IllegalMoveError : StarhopError)(reply.error);
}

/** Leaves out those that are undefined. */
export function pairsOf(values: object): Pairs {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, String(value)]);
}

export class Instance {
  private constructor(private readonly exports: Exports) {}

  static of(code: WebAssembly.Module, host?: Host): Promise<Instance> {
    return new Promise((resolve, reject) => {
      instantiate({
        host,
        printErr: () => undefined,
        instantiateWasm(imports, done) {
          WebAssembly.instantiate(code, imports).then(done, reject);
          return {};
        },
      }).then((exports) => resolve(new Instance(exports)), reject);
    });
  }

  /** For a call that never waits for its host. */
  call<Name extends keyof Calls>(name: Name, given: Calls[Name][0]): Calls[Name][1] {
    const request = this.exports.stringToNewUTF8(encode(name, given));
    const reply = this.exports.ccall("starhop_call", "string", ["number"], [request]);
    this.exports._free(request);
    return decode(reply) as Calls[Name][1];
  }

  /** One at a time. */
  async run(encoded: string): Promise<string> {
    const request = this.exports.stringToNewUTF8(encoded);
    const reply = await this.exports.ccall("starhop_call", "string", ["number"], [request], {
      async: true,
    });
    this.exports._free(request);
    return reply;
  }
}
