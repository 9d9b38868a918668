// What the coach and the analysis draw on the board.
import type { Line, Reason } from "../routes/types";
import type { Arrow, Ring, Tone } from "../board/Overlay";
import { routeOf } from "../words";
import type { Lesson } from "./lesson";

export interface Marks {
  readonly arrows: readonly Arrow[];
  readonly rings: readonly Ring[];
}

export const NO_MARKS: Marks = { arrows: [], rings: [] };
const MOVES_OF_A_LINE = 4;

export function toneOf(reason: Reason): Tone {
  return reason.is_warning ? "bad" : "note";
}

export function lessonMarks({ isHint, explanation }: Lesson): Marks {
  if (!explanation) return NO_MARKS;
  const advised = isHint ? explanation : explanation.better;
  const drawn = [explanation.route, advised?.route];
  const { reasons } = explanation;
  return {
    arrows: [
      ...(advised ? [{ route: routeOf(advised.route), tone: "good" } as const] : []),
      ...reasons
        .filter((reason) => reason.is_route && !drawn.includes(reason.holes.join("-")))
        .map((reason) => ({ route: reason.holes, tone: toneOf(reason), faint: true })),
    ],
    rings: reasons
      .filter((reason) => !reason.is_route)
      .flatMap((reason) => reason.holes.map((hole) => ({ hole, tone: toneOf(reason) }))),
  };
}

/** The first move of each line, ranked. */
export function bestLineMarks(lines: readonly Line[]): Marks {
  const arrows = lines.flatMap(({ routes: [first] }, rank): Arrow[] =>
    first ? [{ route: routeOf(first), tone: "good", faint: rank > 0, label: `${rank + 1}` }] : [],
  );
  return { arrows, rings: [] };
}

/** How one line goes on, in its movers' colours. */
export function oneLineMarks(line: Line, moverAt: (ply: number) => number): Marks {
  const arrows = line.routes.slice(0, MOVES_OF_A_LINE).map((route, ply): Arrow => ({
    route: routeOf(route),
    tone: "seat",
    seat: moverAt(ply),
    faint: ply > 0,
    label: `${ply + 1}`,
  }));
  return { arrows, rings: [] };
}
