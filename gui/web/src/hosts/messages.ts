// What passes between the site's page and its session worker. A scope is one request or connection.

export type ToSession =
  | { type: "request"; scope: number; method: string; route: string; body?: string | Blob }
  | { type: "open"; scope: number; game: string }
  | { type: "message"; scope: number; text: string }
  | { type: "end"; scope: number }
  /** Answered at once, so that the page can tell a worker that has died in silence. */
  | { type: "ping" };

export type FromSession =
  | { type: "respond"; scope: number; ok: boolean; text: string }
  | { type: "send"; scope: number; text: string }
  | { type: "close"; scope: number; code: number }
  | { type: "notice"; text: string }
  | { type: "failed" }
  | { type: "pong" };

export const GAME_IS_GONE = 4404;
export const GAME_IS_IN_ANOTHER_TAB = 4409;
