import { checkOptions, refuseOthers, signalOf, textOf } from "./checks.js";
import { Game } from "./game.js";
import { type Calls, decode, encode, type Instance, type Pairs, pairsOf, parse } from "./module.js";
import type { Pool, Worker } from "./pool.js";
import {
  type Analysis,
  type BotOptions,
  type Cancellation,
  type ExplainOptions,
  type Explanation,
  type Move,
  type SearchOptions,
  type Solution,
  type SolveOptions,
  StarhopError,
} from "./types.js";

interface Task extends Cancellation {
  call: string;
  onOutput?: (text: string) => void;
}

function pgnOf(game: unknown): string {
  if (game instanceof Game) return game.pgn;
  throw new StarhopError("expected a Game");
}

/** An engine, which may play in any game. It searches in a worker, one request after another. */
export class Bot {
  readonly #pool: Pool;
  readonly #settings: Pairs;
  /** Stands for what it has learned, which stays in the worker that it used last. */
  #memory = {};
  #lastTask: Promise<unknown> = Promise.resolve();

  /** Programs use the `Bot` that `load` gives, which takes only the options. */
  constructor(instance: Instance, pool: Pool, given: BotOptions) {
    checkOptions(given, "{ level: 6 }");
    const { level, elo, options, ...others } = given;
    refuseOthers(others, "a setting of a bot; expected level, elo or options");
    if (level !== undefined && elo !== undefined) {
      throw new StarhopError("give a level or an elo, not both");
    }
    this.#pool = pool;
    this.#settings = pairsOf({ level, elo, ...options });
    // Checked here so that a mistake throws at once. Only the worker allocates the hash table.
    const cheap = this.#settings.filter(([name]) => name.toLowerCase() !== "hash");
    if (cheap.length > 0) instance.call("configure", { isNew: false, options: cheap });
  }

  /** Forgets what earlier searches learned, so that the same searches repeat exactly. */
  newGame(): void {
    this.#memory = {};
  }

  /** Chooses a move, but does not play it. */
  async move(game: Game, options: SearchOptions = {}): Promise<Move> {
    return (await this.analyse(game, options)).move;
  }

  /** Searches the game as it stands now, for the best `lines` moves. */
  async analyse(game: Game, options: SearchOptions = {}): Promise<Analysis> {
    checkOptions(options, "{ nodes: 5000 }");
    const { signal, stop, onProgress, ...limits } = options;
    const { nodes, depth, movetime, clock, increment, infinite, lines, ...others } = limits;
    refuseOthers(others, "an option of a search");
    const texts = pairsOf({ nodes, depth, movetime, clock, increment, infinite, lines });
    const given = { ...Object.fromEntries(texts), pgn: pgnOf(game), reports: Boolean(onProgress) };
    const onOutput = (text: string) => onProgress?.(parse(text) as Analysis);
    const call = encode("analyse", given);
    return (await this.#queue({ call, onOutput, signal, stop })) as Calls["analyse"][1];
  }

  /** Judges a legal move, or else the best one, at full strength whatever the level. */
  async explain(
    game: Game,
    move?: Move | string | null,
    options: ExplainOptions = {},
  ): Promise<Explanation> {
    checkOptions(options, "{ nodes: 5000 }");
    const { signal, stop, nodes, ...others } = options;
    refuseOthers(others, "an option of an explanation");
    const call = encode("explain", {
      ...Object.fromEntries(
        pairsOf({ move: move === null || move === undefined ? undefined : textOf(move), nodes }),
      ),
      pgn: pgnOf(game),
    });
    return (await this.#queue({ call, signal, stop })) as Calls["explain"][1];
  }

  /** Looks for the mover's fewest moves home. */
  async solve(game: Game, options: SolveOptions = {}): Promise<Solution> {
    checkOptions(options, "{ movetime: 1000 }");
    const { signal, stop, onProgress, nodes, movetime, ...others } = options;
    refuseOthers(others, "an option of solve");
    const limits = Object.fromEntries(pairsOf({ nodes, movetime }));
    const call = encode("solve", { ...limits, pgn: pgnOf(game), reports: Boolean(onProgress) });
    const onOutput = (text: string) => onProgress?.(parse(text) as Solution);
    return (await this.#queue({ call, onOutput, signal, stop })) as Calls["solve"][1];
  }

  #queue(given: Task): Promise<unknown> {
    const signal = signalOf("signal", given.signal);
    const task = { ...given, signal, stop: signalOf("stop", given.stop) };
    signal?.throwIfAborted();
    const memory = this.#memory;
    const done = this.#lastTask.then(async () => {
      const worker = await this.#pool.borrow(memory);
      try {
        signal?.throwIfAborted();
        const setup = encode("configure", { isNew: true, options: this.#settings });
        const calls = worker.owner === memory ? [task.call] : [setup, task.call];
        // After a failure the worker may not be set up, so the next task does that again.
        worker.owner = undefined;
        const value = decode(await run(worker, calls, task));
        worker.owner = memory;
        return value;
      } finally {
        this.#pool.giveBack(worker);
      }
    });
    this.#lastTask = done.catch(() => undefined);
    return signal ? unlessAborted(done, signal) : done;
  }
}

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason as Error);
    signal.addEventListener("abort", abort);
    work.finally(() => signal.removeEventListener("abort", abort)).then(resolve, reject);
  });
}

/** Settles only once the worker is free again. */
function run(worker: Worker, calls: string[], { signal, stop, onOutput }: Task): Promise<string> {
  const halt = () => worker.thread.send({ type: "input", text: "stop" });
  const signals = [signal, stop].filter((given) => given !== undefined);
  let failure: Error | undefined;
  const fail = (error: Error) => {
    failure ??= error;
    halt();
  };
  return new Promise<string>((resolve, reject) => {
    worker.listen = (message) => {
      if (message.type === "failed") {
        reject(new StarhopError(`the engine's worker stopped: ${message.reason}`));
      } else if (message.type === "missing") {
        fail(new StarhopError(message.reason));
      } else if (message.type === "reply") {
        if (failure) reject(failure);
        else resolve(message.json);
      } else if (!failure && !signal?.aborted) {
        try {
          onOutput?.(message.text);
        } catch (error) {
          fail(error as Error);
        }
      }
    };
    worker.thread.send({ type: "run", calls });
    if (stop?.aborted) halt();
    for (const given of signals) given.addEventListener("abort", halt);
  }).finally(() => {
    for (const given of signals) given.removeEventListener("abort", halt);
  });
}
