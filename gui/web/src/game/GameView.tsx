// A game in play or over: the board, and the panel beside it.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { turnToMover } from "../preferences";
import { LessonCard } from "../study/LessonCard";
import { isRoomy, showsGame } from "../viewport";
import { Expiry } from "./Expiry";
import { GameBoard } from "./GameBoard";
import { Dialogs } from "./Menu";
import { Places } from "./Places";
import { Prompts } from "./Prompts";
import { Record } from "./Record";
import { Seats } from "./Seats";
import { Status } from "./Status";
import { Toolbar } from "./Toolbar";
import type { GameProps } from "./session";
import type { Timeline } from "./timeline";

/** The seat whose home is at the bottom, and a way to go on to the next. */
function useViewpoint({ session, state }: GameProps): [number, () => void] {
  const seats = session.you.value.seats;
  const [turns, setTurns] = useState(0);
  const own = useRef(0);
  if (!turnToMover.value || seats.length < 2) own.current = seats[0] ?? 0;
  else if (session.canMove.value) own.current = state.turn;
  return [(own.current + turns) % state.players.length, () => setTurns(turns + 1)];
}

/** Left and right step through the game, wherever those keys have no other job. */
function useSteppingKeys(timeline: Timeline): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const taken = (event.target as Element).closest("input, select, textarea, dialog");
      if (taken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      const ply = timeline.ply.value;
      const wanted = {
        ArrowLeft: timeline.lastIndex.value,
        ArrowRight: ply + 1,
        Home: 0,
        End: Infinity,
      }[event.key];
      if (wanted === undefined) return;
      event.preventDefault();
      timeline.goTo(wanted);
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [timeline]);
}

export function GameView(game: GameProps): JSX.Element {
  const { session, state } = game;
  const { study } = session;
  const [viewpoint, rotate] = useViewpoint(game);
  useSteppingKeys(session.timeline);
  useLayoutEffect(() => {
    showsGame.value = true;
    return () => void (showsGame.value = false);
  }, []);

  // A review holds its own lesson, and names the seats itself. A phone has room for one of the three.
  const isReview = study.tab.value === "Review";
  const lesson = isReview ? undefined : study.lesson.value;
  const showsRecord = isRoomy.value || (study.showsRecord.value && !lesson);
  const places = session.timeline.atEnd.value ? state.result?.places : undefined;
  const showsSeats = isRoomy.value ? !isReview : !showsRecord && !lesson;
  return (
    <div
      class={`board-and-panel game ${showsRecord ? "with-record" : ""}`}
      data-ply={session.isLive.value ? state.ply : undefined}
    >
      <Status {...game} />
      <div class="stage">
        <GameBoard {...game} facing={state.seats[viewpoint]?.point ?? 0} />
      </div>
      <div class="panel">
        <Prompts {...game} />
        <div class="coach" aria-live="polite">
          {lesson && <LessonCard session={session} lesson={lesson} />}
        </div>
        {showsSeats && (places ? <Places {...game} places={places} /> : <Seats {...game} />)}
        {showsRecord && <Record {...game} />}
        {isRoomy.value && <Expiry phase={state.phase} expires={state.expires} />}
      </div>
      <Toolbar {...game} onRotate={rotate} />
      <Dialogs {...game} />
    </div>
  );
}
