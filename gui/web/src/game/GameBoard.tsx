// Joins the board to a game.
import type { JSX } from "preact";
import type { State } from "../routes/types";
import { Board } from "../board/Board";
import type { Hole } from "../board/geometry";
import type { Play } from "../board/useHand";
import { showHoleNames } from "../preferences";
import { NO_MARKS, bestLineMarks, lessonMarks, oneLineMarks, type Marks } from "../study/marks";
import { announce } from "../ui/notices";
import { legalRoutes, routeOf } from "../words";
import type { GameProps, Session } from "./session";
import { whyNotNow } from "./statusLines";

function marksOf({ study, turn }: Session, state: State): Marks {
  if (study.lesson.value) return lessonMarks(study.lesson.value);
  if (study.solution.value) return oneLineMarks(study.solution.value, () => turn.value);
  const lines = study.analysis.value?.lines;
  const pointed = lines?.[study.pointedLine.value ?? -1];
  if (pointed) return oneLineMarks(pointed, (ply) => (turn.value + ply) % state.players.length);
  return lines ? bestLineMarks(lines) : NO_MARKS;
}

export function GameBoard({ session, state, facing }: GameProps & { facing: number }): JSX.Element {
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
      session.refusal.value = stuck ? [`The marble on ${hole} has no move.`] : undefined;
      if (!stuck) announce(`${hole} can go to ${destinations.join(", ")}.`);
    },
  };
  const onTap = (hole: Hole) => {
    const owner = marbles.get(hole);
    const why = owner === undefined ? [] : whyNotNow({ session, state }, owner);
    session.refusal.value = why.length === 0 ? undefined : session.say(...why);
  };
  return (
    <Board
      label="Board"
      marbles={marbles}
      targets={state.seats.map((army) => army.target)}
      facing={facing}
      last={last && { route: routeOf(last.route), seat: last.seat, finishes: last.finishes }}
      cheers={!timeline.browsing.value}
      animate={timeline.animate.value}
      names={showHoleNames.value}
      play={session.canMove.value ? play : undefined}
      onTap={onTap}
      {...marksOf(session, state)}
    />
  );
}
