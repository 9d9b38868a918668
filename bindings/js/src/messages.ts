// What passes between the main thread and a worker.

export type ToWorker =
  | { type: "open"; code: WebAssembly.Module; addresses: Record<string, string> }
  /** Runs the calls in turn, as far as the first that fails, and replies for the last one run. */
  | { type: "run"; calls: string[] }
  /** For the calls that are running, as their console's input. Empty text is its end. */
  | { type: "input"; text: string };

export type FromWorker =
  | { type: "output"; text: string }
  /** A network could not be loaded, so the search goes on with a weaker one. */
  | { type: "missing"; reason: string }
  | { type: "reply"; json: string }
  | { type: "failed"; reason: string };

/** A worker, as the main thread sees it. */
export interface Thread {
  send(message: ToWorker): void;
  /** Whether it keeps a Node process from exiting. */
  keepAlive(wanted: boolean): void;
  end(): void;
}

export type StartThread = (listen: (message: FromWorker) => void) => Thread;

export type ReadFile = (address: URL) => Promise<Uint8Array<ArrayBuffer>>;

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
