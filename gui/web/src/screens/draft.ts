// The position that is being set up, and those before it. The browser keeps them all.
import { computed } from "@preact/signals";
import type { Rules } from "../routes/types";
import { navigate } from "../router";
import { remembered } from "../storage";

export interface Draft {
  readonly players: number;
  /** Without it the board holds the start. */
  readonly fen?: string;
  /** Without them it takes those chosen for a new game. */
  readonly rules?: Rules;
}

const MOST_STEPS = 200;
const FIRST: Draft = { players: 2 };

const history = remembered<{ past?: Draft[]; now?: Draft; future?: Draft[] }>("editor", {});
/** What the last change was, if the next of that kind should join it as one step. */
let lastKind: string | undefined;

export const draft = computed(() => history.value.now ?? FIRST);
export const canUndo = computed(() => !!history.value.past?.length);
export const canRedo = computed(() => !!history.value.future?.length);

/** Changes the draft with no step to undo. */
export function amend(change: Partial<Draft>): void {
  history.value = { ...history.value, now: { ...draft.value, ...change } };
}

export function edit(change: Partial<Draft>, kind?: "typing"): void {
  const { past = [] } = history.value;
  const now = { ...draft.value, ...change };
  if (JSON.stringify(now) === JSON.stringify(draft.value)) return;
  const joins = kind !== undefined && kind === lastKind;
  history.value = { past: joins ? past : [...past, draft.value].slice(-MOST_STEPS), now };
  lastKind = kind;
}

export function undo(): void {
  const { past = [], future = [] } = history.value;
  history.value = { past: past.slice(0, -1), now: past.at(-1), future: [draft.value, ...future] };
  lastKind = undefined;
}

export function redo(): void {
  const { past = [], future: [now, ...future] = [] } = history.value;
  history.value = { past: [...past, draft.value], now, future };
  lastKind = undefined;
}

/** Each number of players comes back to the position that it last had. */
export function setPlayers(players: number): void {
  const last = history.value.past?.filter((earlier) => earlier.players === players).at(-1);
  edit({ players, fen: last?.fen });
}

/** The marbles on the board decide the rules that count them and their seats. */
export function withoutCounts(rules: Rules): Rules {
  return Object.fromEntries(
    Object.entries(rules).filter(([name]) => name !== "Players" && name !== "Marbles"),
  );
}

export function openEditor(fen: string, rules: Rules): void {
  edit({ players: Number(rules.Players), rules: withoutCounts(rules), fen });
  navigate("/setup");
}
