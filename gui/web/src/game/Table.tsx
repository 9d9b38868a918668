// A game in play or over: the board, and the panel beside it.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { State } from "../api/types";
import { turnToMover } from "../preferences";
import { AnalysisPanel } from "../study/AnalysisPanel";
import { LessonCard } from "../study/LessonCard";
import { ReviewPanel } from "../study/ReviewPanel";
import type { Tab } from "../study/study";
import { IconButton } from "../ui/Button";
import { Segments } from "../ui/fields";
import { Branch, Prompts, Toolbar } from "./Actions";
import { Expiry } from "./Expiry";
import { GameBoard } from "./GameBoard";
import { Menu } from "./Menu";
import { MoveList } from "./MoveList";
import { Seats } from "./Seats";
import { Status } from "./Status";
import type { Session } from "./session";
import type { Timeline } from "./timeline";

interface TableProps {
  readonly session: Session;
  readonly state: State;
}

/** The seat whose home is at the bottom, and a way to go on to the next. */
function useViewpoint({ session, state }: TableProps): [number, () => void] {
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
      const wanted = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: Infinity }[event.key];
      if (wanted === undefined) return;
      event.preventDefault();
      timeline.goTo(wanted);
    };
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [timeline]);
}

function Record({ session, state }: TableProps): JSX.Element {
  const { timeline, study } = session;
  const tabs: Tab[] = ["Moves", "Analysis", ...(state.phase === "over" ? ["Review" as const] : [])];
  const tab = study.tab.value;
  const ply = timeline.ply.value;
  const atEnd = timeline.atEnd.value;
  return (
    <section class="card record" aria-label="Record">
      <Segments
        label="Show"
        hideLabel
        values={tabs}
        value={tab}
        onChange={(to) => (study.tab.value = to)}
      />
      <div class="record-body" role="group" aria-label={tab} tabIndex={0}>
        {tab === "Moves" && <MoveList session={session} players={state.players.length} />}
        {tab === "Analysis" && <AnalysisPanel session={session} state={state} />}
        {tab === "Review" && <ReviewPanel session={session} state={state} />}
      </div>
      <div class="stepper">
        <IconButton
          icon="first"
          label="First position"
          disabled={ply === 0}
          onClick={() => timeline.goTo(0)}
        />
        <IconButton
          icon="back"
          label="Previous move"
          disabled={ply === 0}
          onClick={() => timeline.goTo(ply - 1)}
        />
        <IconButton
          icon="next"
          label="Next move"
          disabled={atEnd}
          onClick={() => timeline.goTo(ply + 1)}
        />
        <IconButton
          icon="last"
          label="Latest position"
          disabled={atEnd}
          onClick={() => timeline.goTo(Infinity)}
        />
        <Branch session={session} state={state} />
      </div>
    </section>
  );
}

export function Table(game: TableProps): JSX.Element {
  const { session, state } = game;
  const [viewpoint, turn] = useViewpoint(game);
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  useSteppingKeys(session.timeline);
  const lesson = session.study.lesson.value;
  return (
    <div class="table game" data-ply={session.isLive.value ? state.ply : undefined}>
      <Status {...game} />
      <div class="stage">
        <GameBoard {...game} facing={state.seats[viewpoint]?.point ?? 0} />
      </div>
      <div class="panel">
        <Toolbar {...game} onTurn={turn} onMenu={() => setMenuIsOpen(true)} />
        <Prompts {...game} />
        <Seats {...game} />
        <Record {...game} />
        <Expiry phase={state.phase} expires={state.expires} />
        <div class="coach" aria-live="polite">
          {lesson && <LessonCard session={session} lesson={lesson} />}
        </div>
      </div>
      {menuIsOpen && <Menu {...game} onClose={() => setMenuIsOpen(false)} />}
    </div>
  );
}
