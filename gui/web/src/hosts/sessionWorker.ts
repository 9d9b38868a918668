// The page's end of workers/session/, which it starts again if it dies.
import { notify } from "../ui/notices";
import type { Line, LineListener } from "./host";
import type { FromSession, ToSession } from "./messages";

const PATIENCE_MS = 5000;
const LOST = 1006;
const NOT_LOADED = "Starhop could not be loaded. Check the connection.";
const RESTARTED =
  "Starhop stopped working and was started again. Games go on from the last saved move.";

export class SessionWorker {
  private worker: Worker | undefined;
  private hasAnswered = false;
  private silence: number | undefined;
  private lastScope = 0;
  private readonly requests = new Map<number, (ok: boolean, text: string) => void>();
  private readonly lines = new Map<number, LineListener>();

  constructor(private readonly address: URL) {
    this.send({ type: "ping" });
  }

  request(method: string, route: string, body?: string | Blob): Promise<Response> {
    const scope = ++this.lastScope;
    this.send({ type: "request", scope, method, route, body });
    return new Promise((resolve, reject) => {
      this.requests.set(scope, (ok, text) =>
        ok ? resolve(new Response(text)) : reject(new Error(text)),
      );
    });
  }

  connect(game: string, listener: LineListener): Line {
    const [scope, lines] = [++this.lastScope, this.lines];
    lines.set(scope, listener);
    this.send({ type: "open", scope, game });
    queueMicrotask(() => lines.get(scope)?.onOpen());
    return {
      get isOpen() {
        return lines.has(scope);
      },
      send: (text) => this.send({ type: "message", scope, text }),
      close: () => lines.delete(scope) && this.send({ type: "end", scope }),
    };
  }

  private send(message: ToSession): void {
    if (!this.worker) {
      this.worker = new Worker(this.address, { type: "module" });
      this.worker.onmessage = (event: MessageEvent<FromSession>) => this.receive(event.data);
      this.worker.onerror = (event) => {
        event.preventDefault();
        this.fail();
      };
    }
    this.worker.postMessage(message);
    if (this.hasAnswered && this.silence === undefined) this.watch(2);
  }

  // It gets a second chance, since the device may only have been asleep.
  private watch(chances: number): void {
    this.worker?.postMessage({ type: "ping" } satisfies ToSession);
    const next = () => (chances > 1 ? this.watch(chances - 1) : this.fail());
    this.silence = setTimeout(next, PATIENCE_MS / 2);
  }

  private receive(message: FromSession): void {
    clearTimeout(this.silence);
    this.silence = undefined;
    if (message.type === "failed") return this.fail();
    this.hasAnswered ||= message.type !== "pong";
    if (message.type === "notice") notify([message.text], true);
    if (message.type === "send") this.lines.get(message.scope)?.onMessage(message.text);
    if (message.type === "close") this.lines.get(message.scope)?.onClose(message.code);
    if (message.type !== "respond") return;
    this.requests.get(message.scope)?.(message.ok, message.text);
    this.requests.delete(message.scope);
  }

  private fail(): void {
    const why = this.hasAnswered ? RESTARTED : NOT_LOADED;
    if (this.hasAnswered) notify([why], true);
    this.worker?.terminate();
    clearTimeout(this.silence);
    this.worker = this.silence = undefined;
    this.hasAnswered = false;
    const [requests, lines] = [[...this.requests.values()], [...this.lines.values()]];
    this.requests.clear();
    this.lines.clear();
    for (const answer of requests) answer(false, why);
    for (const listener of lines) listener.onClose(LOST);
  }
}
