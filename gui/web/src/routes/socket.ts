// A game's WebSocket, which pairs requests with replies and finds its way back after any break.
import { signal } from "@preact/signals";
import { host } from "#host";
import { UNREACHABLE, type Line } from "../hosts/host";
import { GAME_IS_GONE, GAME_IS_IN_ANOTHER_TAB } from "../hosts/messages";
import { browserKey, secretsOf } from "./identity";
import type { Message, Reply, Request } from "./types";

export class Refusal extends Error {
  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

const PING_MS = 20_000;
const PATIENCE_MS = 10_000;
const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 3000;

const isResting = () => host.restsWhenHidden && document.hidden;

export class Socket {
  readonly status = signal<"connecting" | "open" | "lost" | "gone" | "elsewhere">("connecting");

  private line: Line | undefined;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private readonly listening = new AbortController();
  private nextId = 1;
  private retryMs = FIRST_RETRY_MS;
  private retry: number | undefined;
  private silence: number | undefined;
  private readonly pulse = setInterval(() => this.line && this.check(), PING_MS);

  constructor(
    private readonly game: string,
    private readonly onMessage: (message: Message) => void,
  ) {
    // A phone that wakes up often holds a socket that looks open and is dead.
    const options = { signal: this.listening.signal };
    document.addEventListener("visibilitychange", () => this.check(), options);
    addEventListener("online", () => this.check(), options);
    this.connect();
  }

  /** Rejects with a Refusal, whose code is "lost" if the line broke first. */
  request<T = unknown>(request: Request): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.line?.isOpen) throw new Refusal(UNREACHABLE, "lost");
      const id = this.nextId++;
      this.waiting.set(id, (reply) => {
        if (reply.ok) resolve(reply as T);
        else reject(new Refusal(reply.error, reply.code));
      });
      this.line.send(JSON.stringify({ ...request, id }));
    });
  }

  close(): void {
    this.listening.abort();
    clearInterval(this.pulse);
    this.hangUp();
  }

  /** Says hello afresh, with whatever secrets the browser now holds. */
  connect(): void {
    this.hangUp();
    if (isResting()) {
      this.status.value = "connecting";
      return;
    }
    const line = host.connect(this.game, {
      onOpen: () => {
        this.request({ type: "hello", key: browserKey(), ...secretsOf(this.game) }).then(
          () => {
            this.retryMs = FIRST_RETRY_MS;
            this.status.value = "open";
          },
          (refusal: Refusal) => {
            if (this.line === line) this.lose(refusal.code === "not_found");
          },
        );
      },
      onMessage: (text) => {
        clearTimeout(this.silence);
        const message = JSON.parse(text) as Message | Reply;
        if (message.type !== "reply") return this.onMessage(message);
        this.waiting.get(message.id ?? 0)?.(message);
        this.waiting.delete(message.id ?? 0);
      },
      onClose: (code) => {
        if (code !== GAME_IS_IN_ANOTHER_TAB) return this.lose(code === GAME_IS_GONE);
        this.hangUp();
        this.status.value = "elsewhere";
      },
    });
    this.line = line;
    this.expectSound();
  }

  private check(): void {
    if (!this.line || isResting()) return this.connect();
    if (this.status.value !== "open") return;
    this.expectSound();
    this.request({ type: "ping" }).catch(() => undefined);
  }

  private expectSound(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.lose(false), PATIENCE_MS);
  }

  private lose(forGood: boolean): void {
    this.status.value = forGood ? "gone" : "lost";
    if (forGood) return this.close();
    this.hangUp();
    // The jitter keeps a restarted server from hearing every page at once.
    this.retry = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    clearTimeout(this.silence);
    this.line?.close();
    this.line = undefined;
    for (const answer of this.waiting.values()) {
      answer({ type: "reply", ok: false, error: UNREACHABLE, code: "lost" });
    }
    this.waiting.clear();
  }
}
