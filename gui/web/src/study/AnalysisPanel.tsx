import type { JSX } from "preact";
import type { Line, State } from "../routes/types";
import { MarbleIcons } from "../board/Marble";
import type { Session } from "../game/session";
import { hasTeams, sidesOf } from "../sides";
import { Button } from "../ui/Button";
import { messageOf, moveName, percent, routeOf, scoreText } from "../words";
import { WayHome } from "./WayHome";

const MOVES_SHOWN = 8;

/** Partners share one chance, which the server gives for each of them. */
function Chances({ chances, state }: { chances: readonly number[]; state: State }): JSX.Element {
  const sides = sidesOf(state);
  return (
    <div class="chances" role="group" aria-label="Chances of winning">
      <div class="chance-bar">
        {sides.map((_, side) => (
          <span
            key={side}
            class={`seat-${side}`}
            style={{ flexGrow: (chances[side] ?? 0) * 100 }}
          />
        ))}
      </div>
      <ul>
        {sides.map((seats, side) => (
          <li key={side}>
            <MarbleIcons seats={seats} /> {percent(chances[side] ?? 0)}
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
  if (session.study.isSolving.value) return <WayHome session={session} />;
  if (analysis?.error) return <p class="empty">{messageOf(analysis.error)}</p>;
  if (!best)
    return <p class="empty">{analysis?.done ? "No move is left to play." : "Analysing…"}</p>;
  return (
    <div class="analysis stack">
      {best.chances && <Chances chances={best.chances} state={state} />}
      <ol aria-label="Best lines">
        {analysis.lines.map((line, rank) => (
          <LineRow key={rank} session={session} line={line} rank={rank} />
        ))}
      </ol>
      <small>
        Depth {best.depth ?? 0}
        {analysis.done ? "" : ", still thinking"}. A score is the{" "}
        {hasTeams(state) ? "moving team" : "mover"}’s lead in moves.
      </small>
      <Button
        label="Shortest way home"
        class="small"
        onClick={() => session.study.showWayHome(true)}
      />
    </div>
  );
}
