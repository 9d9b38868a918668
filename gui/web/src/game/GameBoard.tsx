// Joins the board to a game.
import type { JSX } from "preact";
import type { State } from "../api/types";
import { Board } from "../board/Board";
import { colourOf } from "../board/Marble";
import type { Hole } from "../board/geometry";
import type { Play } from "../board/useHand";
import { showHoleNames } from "../preferences";
import { NO_MARKS, bestLineMarks, lessonMarks, oneLineMarks, type Marks } from "../study/marks";
import { announce } from "../ui/notices";
import { legalRoutes, routeOf } from "../words";
import type { Session } from "./session";

function marksOf({ study, turn }: Session, state: State): Marks {
  if (study.lesson.value) return lessonMarks(study.lesson.value);
  const lines = study.analysis.value?.lines;
  const pointed = lines?.[study.pointedLine.value ?? -1];
  if (pointed) return oneLineMarks(pointed, turn.value, state.players.length);
  return lines ? bestLineMarks(lines) : NO_MARKS;
}

/** Why a tap on a marble did not pick it up. */
function whyNotNow(session: Session, state: State, owner: number): string | undefined {
  if (session.timeline.browsing.value)
    return "This is an earlier position. Go to the latest to move.";
  if (state.phase === "over") return undefined;
  if (state.paused) return "The game is paused.";
  if (session.you.value.seats.length === 0) return "You are watching this game.";
  const turn = colourOf(session.turn.value);
  return owner === session.turn.value
    ? `${turn} is not yours to move.`
    : `That marble is ${colourOf(owner)}’s, and it is ${turn}’s turn.`;
}

interface GameBoardProps {
  readonly session: Session;
  readonly state: State;
  readonly facing: number;
}

export function GameBoard({ session, state, facing }: GameBoardProps): JSX.Element {
  const { timeline } = session;
  const last = timeline.last.value;
  const marbles = timeline.marbles.value;

  const play: Play = {
    seat: state.turn,
    routes: legalRoutes(state),
    onMove: (route, dragged) => session.play(route, !dragged),
    onRefused: (from, to) => void session.attempt(from + to),
    onPickUp(hole, destinations) {
      const stuck = destinations.length === 0;
      session.refusal.value = stuck ? `The marble on ${hole} has no move.` : undefined;
      if (!stuck) announce(`${hole} can go to ${destinations.join(", ")}.`);
    },
  };
  const onTap = (hole: Hole) => {
    const owner = marbles.get(hole);
    session.refusal.value = owner === undefined ? undefined : whyNotNow(session, state, owner);
  };
  return (
    <Board
      label="Board"
      marbles={marbles}
      targets={state.seats.map((army) => army.target)}
      facing={facing}
      last={last && { route: routeOf(last.route), seat: last.seat }}
      animate={timeline.animate.value}
      names={showHoleNames.value}
      play={session.canMove.value ? play : undefined}
      onTap={onTap}
      {...marksOf(session, state)}
    />
  );
}
