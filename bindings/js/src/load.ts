// Puts the package together, for whichever system it runs on.
import { Bot } from "./bot.js";
import { Engine } from "./engine.js";
import { files } from "./files.js";
import { Game, GameCache, StoredGame } from "./game.js";
import { type ReadFile, reasonOf, type StartThread } from "./messages.js";
import { Instance } from "./module.js";
import { Pool } from "./pool.js";
import { hasSimd } from "./simd.js";
import { type BotOptions, type GameOptions, type Hole, StarhopError } from "./types.js";

export interface LoadOptions {
  /** Where a copy of the package's folder is served, for a bundler that does not carry its files. */
  base?: string | URL;
  /** Hears of a network that cannot be loaded. The search then uses the nearest that can. */
  onMissingNetwork?: (reason: string) => void;
}

export interface Starhop {
  readonly version: string;
  /** All 121, row by row from a1 to q1. */
  readonly holes: readonly Hole[];
  readonly Game: {
    new (options?: GameOptions): Game;
    /** The one game of a text, after its last move. */
    fromPgn(pgn: string): Game;
  };
  readonly Bot: new (options?: BotOptions) => Bot;
  readonly Engine: new (onLine: (line: string) => void) => Engine;
  /** Every game of a text of up to 16 MiB, each after its last move. */
  readPgn(pgn: string): Game[];
  /** Ends the bots' workers. Idle ones use no processor, and let a Node process exit. */
  close(): void;
}

async function compile(readFile: ReadFile, address: string): Promise<WebAssembly.Module> {
  if (!hasSimd()) {
    throw new StarhopError("Starhop needs WebAssembly SIMD, which this browser does not have");
  }
  try {
    return await WebAssembly.compile(await readFile(new URL(address)));
  } catch (error) {
    throw new StarhopError(`cannot load ${address}: ${reasonOf(error)}`);
  }
}

export async function assemble(
  readFile: ReadFile,
  startThread: StartThread,
  base: URL | undefined,
  onMissingNetwork: LoadOptions["onMissingNetwork"],
): Promise<Starhop> {
  const addresses = Object.fromEntries(
    Object.entries(files).map(([name, own]) => [name, String(base ? new URL(name, base) : own())]),
  );
  const code = await compile(readFile, addresses["starhop.wasm"] ?? "");
  const instance = await Instance.of(code);
  const start: StartThread = (listen) => {
    const thread = startThread((message) => {
      if (message.type === "missing" && onMissingNetwork) onMissingNetwork(message.reason);
      else listen(message);
    });
    thread.send({ type: "open", code, addresses });
    return thread;
  };
  const cache = new GameCache(instance);
  const pool = new Pool(start);

  const records = (pgn: unknown, onlyOne: boolean) =>
    instance.call("readPgn", { pgn: String(pgn), onlyOne }).map((record) => new StoredGame(record));

  class LoadedGame extends Game {
    constructor(source: GameOptions | StoredGame = {}) {
      super(cache, source);
    }

    static fromPgn(pgn: string): Game {
      return new LoadedGame(records(pgn, true)[0]);
    }
  }

  return {
    ...instance.call("about", {}),
    Game: LoadedGame,
    Bot: class extends Bot {
      constructor(options: BotOptions = {}) {
        super(instance, pool, options);
      }
    },
    Engine: class extends Engine {
      constructor(onLine: (line: string) => void) {
        super(start, onLine);
      }
    },
    readPgn: (pgn) => records(pgn, false).map((record) => new LoadedGame(record)),
    close: () => pool.close(),
  };
}

/** `base` as a folder. */
export function folderOf(base: string | URL | undefined, here: string | URL): URL | undefined {
  return base === undefined ? undefined : new URL(String(base).replace(/\/?$/, "/"), here);
}
