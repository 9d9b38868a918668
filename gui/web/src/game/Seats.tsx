// Who plays each colour, and how far along they are.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MarbleIcon } from "../board/Marble";
import { plain } from "../phrases";
import { hasTeams, sidesOf, teamName } from "../sides";
import { Icon } from "../ui/Button";
import { clockText, counted, placeText, scoreText } from "../words";
import type { GameProps } from "./session";

export interface SeatProps extends GameProps {
  readonly seat: number;
}

const LOW_TIME_MS = 20_000;

export function SeatClock({ session, state, seat }: SeatProps): JSX.Element | null {
  const running = state.running && state.turn === seat && session.socket.status.value === "open";
  const stored = state.players[seat]?.time_left;
  const left = (stored ?? 0) - (running ? performance.now() - session.stateTime : 0);
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!running || stored === undefined) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), left < 11_000 ? 100 : 250);
    return () => clearTimeout(timer);
  });
  if (stored === undefined) return null;
  return (
    <span
      class={`clock ${running ? "running" : ""} ${left < LOW_TIME_MS ? "low" : ""}`}
      role="timer"
      aria-label={`${plain(session.say(seat))}'s clock`}
    >
      {clockText(left)}
    </span>
  );
}

export function SeatTags({ session, state, seat }: SeatProps): JSX.Element | null {
  const player = state.players[seat];
  if (!player) return null;
  return (
    <>
      {session.isOwn(seat) && <span class="tag">you</span>}
      {player.host && <span class="tag role">host</span>}
      {seat === state.acting_host && <span class="tag role">acting host</span>}
      {player.away && <span class="tag warn">away</span>}
      {player.stand_in && <span class="tag warn">bot plays</span>}
      {player.out && (
        <span class="tag warn">{player.out === "time" ? "out of time" : "resigned"}</span>
      )}
    </>
  );
}

/** An engine's own opinion: of the move that it is looking for, or else of its last. */
function EngineScore({ session, state, seat }: SeatProps): JSX.Element | null {
  const { timeline } = session;
  const thinking = session.thinking.value;
  const isThinking =
    thinking?.seat === seat && thinking.serial === state.serial && session.isLive.value;
  const own = timeline.moves.value
    .slice(0, timeline.ply.value)
    .filter((move) => move.seat === seat);
  const { score, depth } = (isThinking ? thinking.line : own.at(-1)) ?? {};
  if (!score) return null;
  return (
    <span class="engine-score" title="The bot's lead in moves, and its depth">
      {scoreText(score)}
      {depth !== undefined && <small> /{depth}</small>}
    </span>
  );
}

function SeatRow({ session, state, seat }: SeatProps): JSX.Element | null {
  const player = state.players[seat];
  const army = (session.study.recentView.value ?? state).seats[seat];
  if (!player || !army) return null;
  const yours = session.you.value.seats;
  const result = session.timeline.atEnd.value && state.result;
  const toMove = session.turn.value === seat && !result;
  const home = `${army.in_target} of ${army.target.length} in the target`;
  return (
    <li
      class={`seat seat-${seat} ${player.away || player.out ? "absent" : ""}`}
      aria-current={toMove}
    >
      <MarbleIcon seat={seat} />
      <div class="who">
        <span class="name">{player.name}</span>
        <SeatTags session={session} state={state} seat={seat} />
        {yours.length === 0 && <EngineScore session={session} state={state} seat={seat} />}
      </div>
      {army.finished && !result ? (
        <b class="headway finished">
          <Icon name="check" />
          {player.place === undefined || session.timeline.browsing.value
            ? "Home"
            : placeText(player.place)}
        </b>
      ) : (
        <div class="headway" title={`${home}, ${counted(army.steps_left, "step")} to go`}>
          <div
            class="meter"
            role="progressbar"
            aria-label={`${plain(session.say(seat))}'s progress`}
            aria-valuenow={Math.round(army.progress * 100)}
            aria-valuetext={home}
          >
            <span style={{ width: `${Math.max(0, army.progress) * 100}%` }} />
          </div>
          <small aria-hidden="true">
            {army.in_target}/{army.target.length}
          </small>
          <SeatClock session={session} state={state} seat={seat} />
        </div>
      )}
    </li>
  );
}

export function Seats({ session, state }: GameProps): JSX.Element {
  const sides = sidesOf(state);
  const list = (seats: number[], team?: string) => (
    <ul key={team} class={`of-${state.players.length}`} aria-label={team} title={team}>
      {seats.map((seat) => (
        <SeatRow key={seat} session={session} state={state} seat={seat} />
      ))}
    </ul>
  );
  return (
    <section class="card seats" aria-label="Players">
      {hasTeams(state) ? (
        <div class={`teams teams-${sides.length}-of-${state.players.length / sides.length}`}>
          {sides.map((seats, side) => list(seats, teamName(side)))}
        </div>
      ) : (
        list([...state.players.keys()])
      )}
      {state.room && state.watchers > 0 && (
        <small class="watchers">{state.watchers} watching</small>
      )}
    </section>
  );
}
