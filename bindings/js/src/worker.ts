// The worker's side: runs calls in its own instance of the module.
import { type FromWorker, type ReadFile, reasonOf, type ToWorker } from "./messages.js";
import { type Host, Instance } from "./module.js";

export interface Surroundings {
  send(message: FromWorker): void;
  readFile: ReadFile;
  /** Resolves once the event loop has had a turn to deliver messages. */
  nextTask(): Promise<void>;
}

/** A file that could not be fetched is not asked for again in one call before this, in ms. */
const RETRY_DELAY = 5000;

class WorkerHost implements Host {
  private input: Uint8Array[] = [];
  private onInput: (() => void) | undefined;
  private readonly failedAt = new Map<string, number>();

  constructor(
    private readonly around: Surroundings,
    private readonly addresses: Record<string, string>,
  ) {}

  startCall(): void {
    this.input = [];
    this.failedAt.clear();
  }

  receive(text: string): void {
    this.input.push(new TextEncoder().encode(text));
    this.onInput?.();
  }

  async poll(): Promise<boolean> {
    if (this.input.length === 0) await this.around.nextTask();
    return this.input.length > 0;
  }

  async read(most: number): Promise<Uint8Array> {
    for (;;) {
      const bytes = this.input.shift();
      if (bytes && bytes.length > most) this.input.unshift(bytes.subarray(most));
      if (bytes) return bytes.subarray(0, most);
      await new Promise<void>((resolve) => (this.onInput = resolve));
    }
  }

  write(text: string): void {
    this.around.send({ type: "output", text });
  }

  async fetch(name: string): Promise<Uint8Array> {
    const failedAt = this.failedAt.get(name) ?? -Infinity;
    if (performance.now() < failedAt + RETRY_DELAY) return new Uint8Array();
    try {
      const bytes = await this.around.readFile(new URL(this.addresses[name] ?? name));
      if (bytes.length === 0) this.damaged(name);
      return bytes;
    } catch (error) {
      this.miss(name, reasonOf(error));
      return new Uint8Array();
    }
  }

  damaged(name: string): void {
    this.miss(name, "it is not the file that came with the package");
  }

  private miss(name: string, why: string): void {
    this.failedAt.set(name, performance.now());
    this.around.send({
      type: "missing",
      reason: `cannot load ${this.addresses[name] ?? name}: ${why}`,
    });
  }
}

/** Returns what to call with each message from the main thread. */
export function serveCalls(around: Surroundings): (message: ToWorker) => void {
  let host: WorkerHost;
  let instance: Promise<Instance>;
  const fail = (error: unknown) => around.send({ type: "failed", reason: reasonOf(error) });

  async function run(calls: string[]) {
    let json = "";
    for (const call of calls) {
      json = await (await instance).run(call);
      if (json.startsWith('{"error"')) break;
    }
    around.send({ type: "reply", json });
  }

  return (message) => {
    if (message.type === "open") {
      host = new WorkerHost(around, message.addresses);
      instance = Instance.of(message.code, host);
      instance.catch(fail);
    } else if (message.type === "run") {
      host.startCall();
      run(message.calls).catch(fail);
    } else {
      host.receive(message.text);
    }
  };
}
