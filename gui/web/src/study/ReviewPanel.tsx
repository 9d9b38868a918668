// A finished game: how the chances went, how well each seat played, and where it went wrong.
import type { JSX, TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Explanation, Review, State, Verdict } from "../routes/types";
import { MarbleIcon } from "../board/Marble";
import type { GameProps, Session } from "../game/session";
import { sidesOf } from "../sides";
import { messageOf, moveName, percent } from "../words";
import { LessonCard, VerdictTag } from "./LessonCard";

const WIDTH = 360;
const HEIGHT = 72;
/** A longer list of faults leaves out the inaccuracies. */
const SHORT_LIST = 10;

export function isFault(verdict: Verdict | undefined): verdict is Verdict {
  return verdict === "inaccuracy" || verdict === "mistake" || verdict === "blunder";
}
const isSerious = ({ verdict }: Explanation) => verdict === "mistake" || verdict === "blunder";

/** Each side's chance is a band, stacked from the first side's at the bottom. */
function Graph({ session, state, review }: GameProps & { review: Review }): JSX.Element {
  const { timeline } = session;
  const sides = sidesOf(state).length;
  const chances = [
    review.moves[0]?.chances_before ?? [],
    ...review.moves.map((m) => m.chances_after),
  ].map((bySeat) => bySeat.slice(0, sides));
  const x = (ply: number) => (ply / Math.max(review.total, 1)) * WIDTH;
  const top = (ply: number, seat: number) => {
    const shares = chances[ply] ?? [];
    const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
    return HEIGHT * (1 - sum(shares.slice(0, seat + 1)) / (sum(shares) || 1));
  };
  const band = (seat: number) =>
    `M0 ${HEIGHT}${chances.map((_, ply) => `L${x(ply)} ${top(ply, seat)}`).join("")}V${HEIGHT}Z`;
  const seek = (event: TargetedPointerEvent<SVGSVGElement>) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    if (event.buttons === 1)
      session.study.pick(Math.round(((event.clientX - left) / width) * review.total));
  };
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Each side's chance of winning, move by move"
      preserveAspectRatio="none"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        seek(event);
      }}
      onPointerMove={seek}
    >
      {chances[0]
        ?.map((_, seat) => <path key={seat} class={`band seat-${seat}`} d={band(seat)} />)
        .reverse()}
      <path class="half" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
      <path class="now" d={`M${x(timeline.ply.value)} 0V${HEIGHT}`} />
      {review.moves.map((move, index) => {
        const mover = state.seats[timeline.moves.value[index]?.seat ?? 0];
        const seat = Math.min(mover?.side ?? 0, sides - 2);
        const y = Math.max(4, Math.min(top(index + 1, seat), HEIGHT - 4));
        return isSerious(move) && <path key={index} class="fault" d={`M${x(index + 1)} ${y}h0`} />;
      })}
    </svg>
  );
}

/** The words on the move that is on the board. The panel scrolls to keep them in sight. */
function ReviewLesson({ session }: { session: Session }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const lesson = session.study.lesson.value;
  const shown = lesson?.explanation && session.timeline.key.value;
  const picks = session.study.picks.value;
  useLayoutEffect(() => {
    const [words, body] = [box.current, box.current?.closest(".record-body")];
    if (!shown || !words || !body) return;
    const reveal = () => {
      const hidden = words.offsetTop + words.offsetHeight - body.clientHeight;
      body.scrollTop = Math.min(words.offsetTop, Math.max(hidden + 1, 0));
    };
    // It calls at once, and again when the phone is turned.
    const observer = new ResizeObserver(reveal);
    observer.observe(body);
    return () => observer.disconnect();
  }, [shown, picks]);
  return (
    <div class="coach" aria-live="polite" ref={box}>
      {lesson && <LessonCard session={session} lesson={lesson} />}
    </div>
  );
}

export function ReviewPanel({ session, state }: { session: Session; state: State }): JSX.Element {
  const { timeline, study } = session;
  const review = study.review.value;
  if (!review) return <p class="empty">Reviewing…</p>;

  const turningPoints = review.seats?.map((seat) => seat.turning_point) ?? [];
  const all = [...review.moves.entries()].filter(([, move]) => isFault(move.verdict));
  const faults = all.filter(
    ([index, move]) => all.length <= SHORT_LIST || isSerious(move) || turningPoints.includes(index),
  );
  return (
    <div class="review stack">
      <Graph session={session} state={state} review={review} />
      <ReviewLesson session={session} />
      {review.error && <p class="error">{messageOf(review.error)}</p>}
      {!review.seats && !review.error && (
        <progress aria-label="Moves reviewed" value={review.done} max={review.total} />
      )}
      {review.seats && (
        <ul class="accuracy" aria-label="Accuracy">
          {review.seats.map(({ accuracy }, seat) => (
            <li key={seat}>
              <MarbleIcon seat={seat} />
              <span class="name">{state.players[seat]?.name}</span>
              <b>{accuracy === undefined ? "–" : percent(accuracy / 100)}</b>
            </li>
          ))}
        </ul>
      )}
      {review.seats && faults.length === 0 && <p class="empty">The coach found no mistake.</p>}
      <ol class="faults" aria-label="Mistakes">
        {faults.map(([index, move]) => (
          <li key={index}>
            <button
              type="button"
              class="line"
              aria-current={timeline.lastIndex.value === index}
              onClick={() => study.pick(index + 1)}
            >
              <MarbleIcon seat={timeline.moves.value[index]?.seat ?? 0} />
              <span class="continuation">
                <b>{moveName(move.route)}</b> move {index + 1}
                {turningPoints.includes(index) && ", a turning point"}
              </span>
              <VerdictTag verdict={move.verdict} />
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
