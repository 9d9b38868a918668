import type { FromWorker, StartThread, Thread } from "./messages.js";
import { StarhopError } from "./types.js";

/** One for each seat of the largest game, and two for hints and analysis. */
const MOST_WORKERS = 8;

/** A worker, which holds the memory of the last bot that used it. */
export class Worker {
  owner: object | undefined;
  listen: ((message: FromWorker) => void) | undefined;
  hasFailed = false;
  readonly thread: Thread;

  constructor(start: StartThread) {
    this.thread = start((message) => {
      if (message.type === "failed") {
        this.hasFailed = true;
        this.thread.end();
      }
      this.listen?.(message);
    });
  }
}

/** Lends workers to bots, so that any number of bots can be made and forgotten. */
export class Pool {
  /** The one that was used last comes last. */
  private idle: Worker[] = [];
  private readonly busy = new Set<Worker>();
  private readonly waiting: (() => void)[] = [];
  private isClosed = false;

  constructor(private readonly start: StartThread) {}

  async borrow(owner: object): Promise<Worker> {
    while (this.busy.size >= MOST_WORKERS) {
      await new Promise<void>((resolve) => this.waiting.push(resolve));
    }
    if (this.isClosed) throw new StarhopError("the engine has been closed");
    this.idle = this.idle.filter((worker) => !worker.hasFailed);
    const isFull = this.idle.length + this.busy.size >= MOST_WORKERS;
    const worker =
      this.idle.find((idle) => idle.owner === owner) ??
      this.idle.find((idle) => isFull || !idle.owner) ??
      new Worker(this.start);
    this.idle = this.idle.filter((idle) => idle !== worker);
    this.busy.add(worker);
    worker.thread.keepAlive(true);
    return worker;
  }

  giveBack(worker: Worker): void {
    worker.listen = undefined;
    worker.thread.keepAlive(false);
    this.busy.delete(worker);
    this.idle.push(worker);
    for (const wake of this.waiting.splice(0)) wake();
  }

  close(): void {
    this.isClosed = true;
    for (const worker of [...this.idle, ...this.busy]) {
      worker.thread.end();
      worker.listen?.({ type: "failed", reason: "it has been closed" });
    }
  }
}
