import type { JSX } from "preact";
import type { Line, State } from "../routes/types";
import { MarbleIcon } from "../board/Marble";
import type { Session } from "../game/session";
import { messageOf, moveName, percent, routeOf, scoreText } from "../words";

const MOVES_SHOWN = 8;

function Chances({ chances }: { chances: readonly number[] }): JSX.Element {
  return (
    <div class="chances" role="group" aria-label="Chances of winning">
      <div class="chance-bar">
        {chances.map((chance, seat) => (
          <span key={seat} class={`seat-${seat}`} style={{ flexGrow: chance * 100 }} />
        ))}
      </div>
      <ul>
        {chances.map((chance, seat) => (
          <li key={seat}>
            <MarbleIcon seat={seat} /> {percent(chance)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function LineRow(props: { session: Session; line: Line; rank: number }): JSX.Element {
  const { session, line, rank } = props;
  const [first = "", ...rest] = line.routes.slice(0, MOVES_SHOWN);
  const point = (at?: number) => () => (session.study.pointedLine.value = at);
  return (
    <li>
      <button
        type="button"
        class="line"
        title={session.canMove.value ? `Play ${moveName(first)}` : undefined}
        onClick={() => session.play(routeOf(first))}
        onPointerEnter={point(rank)}
        onPointerLeave={point()}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && point(rank)()}
        onBlur={point()}
      >
        <span class="rank">{rank + 1}</span>
        {line.score && <span class="score">{scoreText(line.score)}</span>}
        <span class="continuation">
          <b>{moveName(first)}</b> {rest.map(moveName).join(" ")}
        </span>
      </button>
    </li>
  );
}

export function AnalysisPanel({ session, state }: { session: Session; state: State }): JSX.Element {
  const analysis = session.study.analysis.value;
  const best = analysis?.lines[0];
  if (!state.assist)
    return <p class="empty">Analysis is off until the game ends, unless the host allows it.</p>;
  if (analysis?.error) return <p class="empty">{messageOf(analysis.error)}</p>;
  if (!best)
    return <p class="empty">{analysis?.done ? "No move is left to play." : "Analysing…"}</p>;
  return (
    <div class="analysis stack">
      {best.chances && <Chances chances={best.chances} />}
      <ol aria-label="Best lines">
        {analysis.lines.map((line, rank) => (
          <LineRow key={rank} session={session} line={line} rank={rank} />
        ))}
      </ol>
      <small>
        Depth {best.depth ?? 0}
        {analysis.done ? "" : ", still thinking"}. A score is the mover’s lead in moves.
      </small>
    </div>
  );
}
