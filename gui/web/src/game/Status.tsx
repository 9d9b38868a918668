// The line above everything: whose turn it is, and the latest thing worth saying.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { State } from "../api/types";
import { MarbleIcon, colourOf } from "../board/Marble";
import { inColours, moveName } from "../words";
import { SeatClock } from "./Seats";
import type { Session } from "./session";

function headline(session: Session, state: State): string {
  const { timeline, turn, you } = session;
  if (timeline.browsing.value) {
    const ply = timeline.ply.value;
    return ply === 0 ? "The start" : `Move ${ply} of ${timeline.moves.value.length}`;
  }
  if (state.result && timeline.atEnd.value) {
    const { winner } = state.result;
    if (winner === undefined) return "Game over";
    return you.value.seats.join() === `${winner}` ? "You win!" : `${colourOf(winner)} wins`;
  }
  if (state.paused) return "Paused";
  const seat = state.players[turn.value];
  if (seat?.kind === "engine" || seat?.stand_in || seat?.out)
    return `${colourOf(turn.value)} is thinking…`;
  if (you.value.seats.join() === `${turn.value}`) return "Your move";
  return state.room ? `${seat?.name ?? ""} to move` : `${colourOf(turn.value)} to move`;
}

function detail(session: Session, state: State): string {
  const { timeline } = session;
  const last = timeline.last.value;
  if (state.result && timeline.atEnd.value) return inColours(state.result.text);
  if (state.warning && !timeline.browsing.value) return inColours(state.warning);
  if (!last) return session.canMove.value ? "Tap a marble and then a hole, or drag it." : "";
  const move = moveName(last.route);
  const played = move === "pass" ? "had no move, and passed" : `played ${move}`;
  return `${colourOf(last.seat)} ${played}. ${last.comment ?? ""}`;
}

export function Status({ session, state }: { session: Session; state: State }): JSX.Element {
  const title = headline(session, state);
  useEffect(() => {
    document.title = `${title} · Starhop`;
  }, [title]);

  const isOver = state.result && session.timeline.atEnd.value;
  const seat = isOver ? state.result?.winner : session.turn.value;
  const lost = session.socket.status.value === "lost";
  const trouble = lost ? "The connection is lost. Reconnecting…" : session.refusal.value;
  // Moves are announced as they land, so only a person's turn and the end are news.
  const isNews = isOver ?? session.canMove.value;
  return (
    <div class={`status card seat-${seat ?? "none"} ${isNews ? "lit" : ""}`}>
      {seat !== undefined && <MarbleIcon seat={seat} />}
      <div>
        <h1>{title}</h1>
        <p class="detail" hidden={!!trouble}>
          {detail(session, state)}
        </p>
        <p class="error" role="alert">
          {trouble}
        </p>
        <p class="unseen" role="status">
          {isNews && `${title}. ${isOver || state.warning ? detail(session, state) : ""}`}
        </p>
      </div>
      {state.phase === "playing" && <SeatClock session={session} state={state} seat={state.turn} />}
    </div>
  );
}
