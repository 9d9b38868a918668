import type { StartThread, Thread } from "./messages.js";
import { encode } from "./module.js";

/** The text protocol, in a worker of its own. */
export class Engine {
  /** Resolves when it has ended: by `quit`, `end` or `close`, or after saying that it failed. */
  readonly closed: Promise<void>;
  readonly #thread: Thread;
  #onClosed: (() => void) | undefined;

  /** Programs use the `Engine` that `load` gives, which takes only `onLine`. */
  constructor(start: StartThread, onLine: (line: string) => void) {
    this.closed = new Promise((resolve) => (this.#onClosed = resolve));
    this.#thread = start((message) => {
      if (message.type === "output") {
        for (const line of message.text.split("\n").slice(0, -1)) onLine(line);
        return;
      }
      if (message.type !== "reply") onLine(`info string error: ${message.reason}`);
      if (message.type !== "missing") this.close();
    });
    this.#thread.send({ type: "run", calls: [encode("serve", {})] });
  }

  /** Sends a command, or several on lines of their own. */
  send(command: string): void {
    this.#thread.send({ type: "input", text: `${command}\n` });
  }

  /** Ends its input. It closes once the commands sent have been carried out. */
  end(): void {
    this.#thread.send({ type: "input", text: "" });
  }

  /** Ends it at once. In Node it keeps the process alive until it has closed. */
  close(): void {
    this.#thread.end();
    this.#onClosed?.();
  }
}
