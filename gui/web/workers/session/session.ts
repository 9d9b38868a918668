// Feeds the module its events, and carries out its effects.
import { reasonOf } from "../../../../bindings/js/src/messages";
import {
  GAME_IS_GONE,
  GAME_IS_IN_ANOTHER_TAB,
  type FromSession,
  type ToSession,
} from "../../src/hosts/messages";
import type { Call, Effect, Module, SiteEvent } from "./effects";
import { Engines } from "./engines";
import { answer, type Services } from "./routes";
import { Store, type Saved } from "./store";

/** What a tab tells the others, so that they stop playing a game. The store does not rely on it. */
interface Claim {
  game: string;
  code: typeof GAME_IS_GONE | typeof GAME_IS_IN_ANOTHER_TAB;
}

export class Session implements Services {
  readonly store = new Store((text) => this.send({ type: "notice", text }));
  private readonly engines = new Engines();
  private readonly tabs = new BroadcastChannel("starhop");
  /** The game of each connection. */
  private readonly lines = new Map<number, string>();
  private readonly calls = new Map<number, (ok: boolean, text: string) => void>();
  /** The page's scopes count up, and these down. */
  private lastCall = 0;

  constructor(
    private readonly module: Module,
    private readonly send: (message: FromSession) => void,
  ) {
    this.tabs.onmessage = (event: MessageEvent<Claim>) => this.giveUp(event.data);
    this.feed({ type: "configure", bot_delay: BOT_DELAY });
    // Once the first screen no longer needs the line and the processor.
    setTimeout(() => this.engines.prepare().catch(() => undefined), 700);
  }

  /** The next message waits for this one. */
  async handle(message: Exclude<ToSession, { type: "ping" }>): Promise<void> {
    const { scope } = message;
    if (message.type === "request") {
      answer(this, message).then(
        (text) => this.send({ type: "respond", scope, ok: true, text }),
        (error: unknown) => this.send({ type: "respond", scope, ok: false, text: reasonOf(error) }),
      );
    } else if (message.type === "open") {
      const { game } = message;
      this.tabs.postMessage({ game, code: GAME_IS_IN_ANOTHER_TAB } satisfies Claim);
      const stored = await this.store.take(game);
      this.lines.set(scope, game);
      this.feed({ type: "open", scope, game, stored });
    } else if (message.type === "message") {
      this.feed({ type: "message", scope }, new TextEncoder().encode(message.text));
    } else {
      this.end(scope);
    }
  }

  call(call: Call, body?: Uint8Array): Promise<string> {
    const scope = --this.lastCall;
    return new Promise<string>((resolve, reject) => {
      this.calls.set(scope, (ok, text) => (ok ? resolve(text) : reject(new Error(text))));
      this.feed({ type: "request", scope, ...call }, body);
    }).finally(() => this.end(scope));
  }

  async remove(game: string): Promise<void> {
    await this.store.remove(game);
    const claim: Claim = { game, code: GAME_IS_GONE };
    this.tabs.postMessage(claim);
    this.giveUp(claim);
  }

  private end(scope: number): void {
    this.feed({ type: "end", scope });
    this.lines.delete(scope);
    this.calls.delete(scope);
  }

  private giveUp({ game, code }: Claim): void {
    for (const [scope, line] of this.lines) {
      if (line !== game) continue;
      this.send({ type: "close", scope, code });
      this.end(scope);
    }
  }

  private feed(event: SiteEvent, body?: Uint8Array): void {
    let effects: Effect[] = [];
    try {
      effects = this.module(event, body);
    } catch {
      this.send({ type: "failed" });
    }
    for (const effect of effects) this.carryOut(effect);
  }

  private carryOut(effect: Effect): void {
    switch (effect.type) {
      case "respond":
        return this.calls.get(effect.scope)?.(effect.ok, effect.text);
      case "save":
        return void this.save(effect.scope, effect.saved);
      case "timer":
        return void setTimeout(
          () => this.feed({ type: "timer", timer: effect.timer }),
          effect.delay,
        );
      case "search":
        return void this.engines.run(effect.job, effect.work, (news) =>
          this.feed({ type: "engine", job: effect.job, ...news }),
        );
      case "cancel":
        return this.engines.cancel(effect.job);
      default:
        return this.send(effect);
    }
  }

  // Nobody hears of a change until this says that it is saved.
  private async save(scope: number, saved: Saved): Promise<void> {
    if (await this.store.save(saved)) return this.feed({ type: "saved", scope });
    this.send({ type: "close", scope, code: GAME_IS_IN_ANOTHER_TAB });
    this.end(scope);
  }
}
