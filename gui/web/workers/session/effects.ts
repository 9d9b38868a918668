// The events that gui/site/site.cpp takes, and the effects that it returns.
import instantiate from "session-loader";
import type { Analysis, BotOptions, Explanation, SearchOptions, Solution } from "starhop";
import { download } from "../../../../bindings/js/src/download";
import type { FromSession } from "../../src/hosts/messages";
import type { Saved, StoredGame } from "./store";

export type Route = "setup" | "position" | "new" | "import" | "copy" | "state" | "pgn" | "check";

export type Work = { pgn: string } & (
  | { kind: "move"; bot: BotOptions; limits: SearchOptions }
  | { kind: "analysis"; limits: SearchOptions }
  | { kind: "solution"; limits: { movetime: number } }
  | { kind: "explanation"; move?: string }
);

export type News =
  | { progress: Analysis | Solution }
  | { restart: string }
  | { result: Analysis | Explanation | Solution }
  | { error: string };

export interface Call {
  route: Route;
  game?: string;
  stored?: StoredGame;
  number?: number;
}

export type SiteEvent =
  | { type: "configure"; bot_delay: number }
  | ({ type: "request"; scope: number } & Call)
  | { type: "open"; scope: number; game: string; stored?: StoredGame }
  | { type: "message" | "saved" | "end"; scope: number }
  | { type: "timer"; timer: number }
  | ({ type: "engine"; job: number } & News);

export type Effect =
  | Extract<FromSession, { scope: number }>
  | { type: "save"; scope: number; saved: Saved }
  | { type: "timer"; timer: number; delay: number }
  | { type: "search"; job: number; work: Work }
  | { type: "cancel"; job: number };

export type Module = (event: SiteEvent, body?: Uint8Array) => Effect[];

export async function loadModule(): Promise<Module> {
  const wasmBinary = await download(new URL("session.wasm", import.meta.url));
  const exports = await instantiate({ wasmBinary });
  return (event, given) => {
    const body = given ?? new Uint8Array();
    const text = new TextEncoder().encode(`${JSON.stringify(event)}\0`);
    const start = exports._malloc(text.length + body.length);
    exports.HEAPU8.set(text, start);
    exports.HEAPU8.set(body, start + text.length);
    const effects = exports._starhop_site(start, start + text.length, body.length);
    exports._free(start);
    return JSON.parse(exports.UTF8ToString(effects)) as Effect[];
  };
}
