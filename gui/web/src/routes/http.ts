// The HTTP half of the API. A failure is an Error whose message is meant for the player.
import { host } from "#host";
import { browserKey } from "./identity";
import type { GamesPage, NewGame, Rules, Setup, View } from "./types";

async function call(
  method: string,
  url: string,
  body?: string | Blob,
  key = browserKey(),
): Promise<Response> {
  const headers = {
    // Authorization is left to the browser, for the password of a proxy in front.
    "Starhop-Key": key,
    ...(typeof body === "string" && { "Content-Type": "application/json" }),
  };
  const response = await host.fetch(url, { method, headers, body });
  if (response.ok) return response;
  // A proxy's own error page is not JSON.
  const failure = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Error(failure.error ?? `The server answered ${response.status}.`);
}

async function json<T>(response: Promise<Response>): Promise<T> {
  return (await (await response).json()) as T;
}

export interface PositionQuery {
  players?: number;
  rules?: Rules;
  fen?: string;
  moves?: string[];
}

export interface Copy {
  ply: number;
  /** With a person in each seat, and no clock. */
  people?: boolean;
}

export interface Restored {
  id: string;
  /** What could not be kept of its bots' settings. */
  notes: string[];
}

export const http = {
  setup: () => json<Setup>(call("GET", "setup")),
  position: (query: PositionQuery) => json<View>(call("POST", "position", JSON.stringify(query))),
  games: (limit: number, after = "") =>
    json<GamesPage>(call("GET", `games?limit=${limit}&after=${after}`)),
  unfinished: () => json<GamesPage>(call("GET", "games?unfinished=true")),
  joined: (rooms: readonly string[]) =>
    json<GamesPage>(call("GET", `joined?rooms=${rooms.join()}`)),
  /** Hands this browser's games to the owner. It fails unless `ownerKey` is the owner's. */
  claimGames: (ownerKey: string) =>
    call("POST", "claim", JSON.stringify({ key: browserKey() }), ownerKey),
  createGame: (game: NewGame) => json<{ id: string }>(call("POST", "games", JSON.stringify(game))),
  createRoom: (game: NewGame) =>
    json<{ id: string; host_secret: string }>(call("POST", "rooms", JSON.stringify(game))),
  importGame: (file: Blob, number: number) =>
    json<Restored & { games: number }>(call("POST", `import?game=${number}`, file)),
  copyGame: (id: string, copy: Copy) =>
    json<Restored>(call("POST", `games/${id}/copy`, JSON.stringify(copy))),
  pgn: async (id: string) => (await call("GET", `games/${id}/pgn`)).blob(),
  backUp: async () => (await call("GET", "backup")).blob(),
  restore: (file: Blob) => json<{ added: number; known: number }>(call("POST", "backup", file)),
  deleteGame: (id: string) => call("DELETE", `games/${id}`),
};
