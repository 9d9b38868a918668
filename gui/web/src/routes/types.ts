// The shapes of docs/routes.md.

export interface Clock {
  base: number;
  increment: number;
}

export interface EnginePlayer {
  kind: "engine";
  engine?: string;
  level?: number;
  options?: Record<string, string>;
  move_time?: number;
  /** The page's own, for My level. It gives way to a rating before the game is made. */
  matched?: true;
}
export type Player = { kind: "open" } | { kind: "person"; name?: string } | EnginePlayer;

export type Rules = Record<string, string>;

export interface NewGame {
  players?: number;
  seats?: Player[];
  rules?: Rules;
  fen?: string;
  clock?: Clock;
  assist?: boolean;
}

export interface EngineOption {
  name: string;
  type: "check" | "spin" | "combo";
  default: string;
  min?: number;
  max?: number;
  choices?: string[];
}

export interface Engine {
  name: string;
  max_level?: number;
  options: EngineOption[];
}

export interface Setup {
  version: string;
  owner: boolean;
  rules: { name: string; help: string; values: string[]; default: string }[];
  levels: { name: string; level: number; elo: number }[];
  scale: { least: number; least_name: string; most: number };
  engines: Engine[];
  /** Absent where there are no rooms. */
  share?: { open: boolean; base: string; command?: string };
  limits: {
    name_length: number;
    body_bytes: number;
    max_move_time: number;
    max_lines: number;
    absence: number;
    keep_days?: number;
    /** Present where all the games can be saved as one file. */
    backup_bytes?: number;
  };
}

export type Phase = "lobby" | "playing" | "over";

/** A sentence in which each number is a seat. */
export type Parts = (string | number)[];

export interface RatedGame {
  name: string;
  date: number;
  score: number;
  rivals: number[];
  margin?: number;
}

export interface Summary {
  id: string;
  room: boolean;
  phase: Phase;
  names: string[];
  plies: number;
  fen: string;
  result?: string;
  result_parts?: Parts;
  rematch?: string;
  updated: number;
  rated?: RatedGame;
  reviewed?: { name: string; faults: Record<string, number> }[];
  expires?: number;
}

export interface GamesPage {
  games: Summary[];
  next?: string;
}

export interface Army {
  marbles: string[];
  target: string[];
  point: number;
  side: number;
  finished: boolean;
  in_target: number;
  steps_left: number;
  progress: number;
}

export interface View {
  fen: string;
  turn: number;
  round: number;
  seats: Army[];
  steps: string[];
  jumps: string[];
}

export interface Seat extends Omit<EnginePlayer, "kind"> {
  kind: Player["kind"];
  name: string;
  away: boolean;
  host: boolean;
  stand_in: boolean;
  out?: "resignation" | "time";
  place?: number;
  time_left?: number;
}

export type Score = { cp: number } | { mate: number };

export interface Played {
  seat: number;
  route: string;
  finishes?: number;
  idle?: true;
  score?: Score;
  depth?: number;
  comment?: string;
}

export interface Offer {
  kind: "takeback" | "rematch" | "end";
  by: number;
  ply: number;
  waiting: number[];
}

export interface State extends View {
  type: "state";
  id: string;
  room: boolean;
  phase: Phase;
  serial: number;
  rules: Rules;
  start_fen: string;
  players: Seat[];
  ply: number;
  moves_from: number;
  moves: Played[];
  redo: number;
  undo_to?: number;
  loaded: number;
  clock?: Clock;
  running: boolean;
  paused: boolean;
  assist: boolean;
  rated?: "yes" | "undo" | "advice" | "new_player" | "ended_early";
  watchers: number;
  warning?: string;
  stalled?: { seat: number; parts: Parts };
  acting_host?: number;
  only_bots?: "playing" | "playing_out";
  result?: { winner?: number; places?: number[]; parts: Parts; pgn: string };
  offer?: Offer;
  rematch?: string;
  expires?: number;
}

export interface You {
  type: "you";
  seats: number[];
  host: boolean;
}

export interface Line {
  routes: string[];
  depth?: number;
  score?: Score;
  chances?: number[];
}

export interface Thinking {
  type: "thinking";
  seat: number;
  serial: number;
  line: Line;
}

export interface Analysis {
  type: "analysis";
  ply: number;
  fen: string;
  lines: Line[];
  done: boolean;
  error?: string;
}

export interface Solution {
  type: "solution";
  ply: number;
  fen: string;
  routes: string[];
  proven: boolean;
  done: boolean;
  error?: string;
}

export interface Reason {
  tag: string;
  text: string;
  holes: string[];
  is_route: boolean;
  is_warning: boolean;
}

export interface Reasoned {
  route: string;
  reasons: Reason[];
}

export type Verdict = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface Explanation extends Reasoned {
  verdict: Verdict;
  loss: number;
  better?: Reasoned;
  chances_before: number[];
  chances_after: number[];
}

export interface Review {
  type: "review";
  done: number;
  total: number;
  error?: string;
  moves_from: number;
  moves: Explanation[];
  seats?: { accuracy?: number; turning_point?: number }[];
}

export interface Notice {
  type: "notice";
  text: string;
  parts?: Parts;
}

export type Message = State | You | Thinking | Analysis | Solution | Review | Notice;

export type Reply = { type: "reply"; id?: number } & (
  { ok: true } | { ok: false; error: string; code: string }
);

export type Request =
  | { type: "hello"; key: string; secret?: string; host_secret?: string }
  | { type: "ping" | "rematch" | "play_out" | "start" | "reclaim" | "takeback" | "end" }
  | { type: "review" | "stop" | "advised" }
  | { type: "reissue"; seat: number }
  | { type: "move"; serial: number; move: string }
  | { type: "view" | "solve"; ply: number }
  | { type: "resign" | "stand"; seat?: number }
  | { type: "undo" | "redo"; ply?: number }
  | { type: "pause"; paused: boolean }
  | { type: "seat"; seat: number; player: Player }
  | { type: "sit"; name: string; seat?: number; also?: boolean }
  | { type: "allow"; assist: boolean }
  | { type: "answer"; accept: boolean }
  | { type: "teach"; ply: number; move?: string }
  | { type: "analyse"; ply: number; lines: number };
